extends: screen
portrait: {spread: [0.73, 1.25]}
nodes:
  Name: {position: [0, 2.55], text: {bold: true, width: 15.4}, portrait: {width: 8}}
  Author: {position: [0, 1.05], text: {size: 0.36, width: 15.4}, portrait: {width: 8}}
  Bubbles:
    position: [0, 4.45]
    portrait: {spread: [1.37, 1]}
    children:
      A: {position: [-3.5, 0], color: red}
      B: {position: [-2.5, 0], color: orange}
      C: {position: [-1.5, 0], color: yellow}
      D: {position: [-0.5, 0], color: green}
      E: {position: [0.5, 0], color: cyan}
      F: {position: [1.5, 0], color: blue}
      G: {position: [2.5, 0], color: purple}
      H: {position: [3.5, 0], color: white}
  Play: {position: [-2.8, 0.5], button: {text: Play, width: 5.4}}
  Levels: {position: [-2.8, -0.6], button: {text: Levels, width: 5.4}}
  More: {position: [-2.8, -1.7], button: {text: Endless and more, width: 5.4}}
  Settings: {position: [-2.8, -2.8], button: {text: Settings, width: 5.4}}
  Quit: {position: [-2.8, -3.9], button: {text: Quit, width: 5.4}}
  MyLevels: {position: [2.8, 0.5], button: {text: My levels, width: 5.4}}
  Packs: {position: [2.8, -0.6], button: {text: Packs, width: 5.4}}
  Replays: {position: [2.8, -1.7], button: {text: Replays, width: 5.4}}
  Open: {position: [2.8, -2.8], button: {text: Open a file…, width: 5.4}}
  Make: {position: [2.8, -3.9], button: {text: Make a level, width: 5.4}}
  Stars: {position: [0, -5.2], text: {size: 0.28, tint: theme.note}}
