# The screen adds a row of buttons for each thing on the page.
extends: screen
nodes:
  Levels: {position: [-5.55, 5.15], button: {text: My levels, width: 3.5}}
  Packs: {position: [-1.85, 5.15], button: {text: Packs, width: 3.5}}
  Replays: {position: [1.85, 5.15], button: {text: Replays, width: 3.5}}
  Removed: {position: [5.55, 5.15], button: {text: Removed, width: 3.5}}
  Rows: {}
  Empty: {position: [0, 0.6], text: {size: 0.36, width: 12}}
  Back: {position: [-6.3, -5.15], button: {text: Back, width: 2}}
  Previous: {position: [-4.4, -5.15], button: {text: "←", width: 1}}
  Page: {position: [-2.7, -5.15], text: {size: 0.3}}
  Next: {position: [-1, -5.15], button: {text: "→", width: 1}}
  Make: {position: [1.85, -5.15], button: {text: Make a level, width: 3.5}}
  Open: {position: [5.55, -5.15], button: {text: Open a file…, width: 3.5}}
