# The buttons at one height share a row, and the screen gives each an equal part of it.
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
  Play: {position: [0, 0.35], button: {text: Play, height: 1.15}}
  Levels: {position: [0, -0.85], button: {text: Levels}}
  Daily: {position: [0, -0.85], button: {text: Daily level}}
  Endless: {position: [0, -1.9], button: {text: Endless}}
  Puzzles: {position: [0, -1.9], button: {text: Puzzles}}
  Versus: {position: [0, -1.9], button: {text: Versus}}
  Library: {position: [0, -3.25], button: {text: Library, height: 0.8}}
  Examples: {position: [0, -3.25], button: {text: Engine examples, height: 0.8}}
  Settings: {position: [0, -4.2], button: {text: Settings, height: 0.8}}
  Quit: {position: [0, -4.2], button: {text: Quit, height: 0.8}}
  Stars: {position: [0, -5.2], text: {size: 0.28, tint: theme.note, width: 11}}
