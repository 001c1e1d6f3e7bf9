# Beside the board, or under it in a tall window.
extends: screen-dialog
with: {width: 8, height: 8.8, top: 3.5}
position: [3.85, 0]
portrait: {x: 0, y: 4.75, edge: bottom, spread: [1.01, 1.06]}
nodes:
  Reason: {position: [0, 2.6], text: {size: 0.28, tint: theme.dim, width: 7.2}}
  Stars: {position: [0, 1.45]}
  Score: {position: [0, 0.15], text: {size: 0.5, bold: true, tint: theme.accent}}
  Medal:
    position: [3.1, 1.6]
    sprite: {image: medal, size: 1.2}
    children:
      Caption: {position: [0, -1], text: {value: "No hints,\nno undo", size: 0.24, tint: theme.accent}}
  Best: {position: [0, -0.5], text: {size: 0.28, tint: theme.dim}}
  Next: {position: [-1.8, -1.45], button: {text: Next level, width: 3.4}}
  Retry: {position: [-1.8, -2.5], button: {text: Retry, width: 3.4}}
  Undo: {position: [1.8, -2.5], button: {text: Undo, width: 3.4}}
  SaveReplay: {position: [-1.8, -3.55], button: {text: Save replay, width: 3.4}}
  Leave: {position: [1.8, -3.55], button: {text: Leave level, width: 3.4}}
  EditCopy: {position: [1.8, -1.45], button: {text: Edit a copy, width: 3.4}}
