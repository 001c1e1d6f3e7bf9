# The screen adds a row of buttons for each thing on the page.
extends: screen
portrait: {spread: [1, 1.24]}
nodes:
  Levels:
    position: [-5.55, 5.15]
    button: {text: My levels, width: 3.5}
    portrait: {x: -2.95, y: -0.7, edge: top, height: 1, width: 2.3}
  Packs:
    position: [-1.85, 5.15]
    button: {text: Packs, width: 3.5}
    portrait: {x: -0.92, y: -0.7, edge: top, height: 1, width: 1.55}
  Replays:
    position: [1.85, 5.15]
    button: {text: Replays, width: 3.5}
    portrait: {x: 0.88, y: -0.7, edge: top, height: 1, width: 1.9}
  Removed:
    position: [5.55, 5.15]
    button: {text: Removed, width: 3.5}
    portrait: {x: 3.02, y: -0.7, edge: top, height: 1, width: 2.2}
  Rows: {position: [0, 0], portrait: {y: 0.35}}
  Empty: {position: [0, 0.6], text: {size: 0.36, width: 12}, portrait: {width: 7.6}}
  Back:
    position: [-6.3, -5.15]
    button: {text: Back, width: 2}
    portrait: {x: -3.05, y: 0.7, edge: bottom, height: 1}
  Previous:
    position: [-4.4, -5.15]
    button: {text: "←", width: 1}
    portrait: {x: -0.7, y: 0.7, edge: bottom, height: 1, width: 1.4}
  Page: {position: [-2.7, -5.15], text: {size: 0.3}, portrait: {x: 1.33, y: 0.7, edge: bottom}}
  Next:
    position: [-1, -5.15]
    button: {text: "→", width: 1}
    portrait: {x: 3.35, y: 0.7, edge: bottom, height: 1, width: 1.4}
  Make:
    position: [1.85, -5.15]
    button: {text: Make a level, width: 3.5}
    portrait: {x: -2.07, y: 1.85, edge: bottom, height: 1, width: 3.95}
  Open:
    position: [5.55, -5.15]
    button: {text: Open a file…, width: 3.5}
    portrait: {x: 2.07, y: 1.85, edge: bottom, height: 1, width: 3.95}
