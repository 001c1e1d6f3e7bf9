# The buttons beside the board. The screen moves `Buttons` to stay under the score,
# and in a tall window lines them up in a row.
extends: screen
portrait: {}
nodes:
  Buttons:
    position: [6, 0]
    portrait: {x: 0, y: 0.625, edge: bottom}
    children:
      Swap: {position: [0, -2.85], button: {text: Swap, width: 3.5, height: 0.66}}
      Hint: {position: [0, -3.65], button: {text: Hint, width: 3.5, height: 0.66}}
      Undo: {position: [0, -4.45], button: {text: Undo, width: 3.5, height: 0.66}}
      Pause: {position: [0, -5.25], button: {text: Pause, width: 3.5, height: 0.66}}
