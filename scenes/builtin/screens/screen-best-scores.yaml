# The screen draws the table's rows, down from `Table`.
extends: screen-dialog
with: {heading: Game over, width: 8, height: 10.6, top: 4.45}
position: [3.85, 0]
portrait: {x: 0, y: 5.45, edge: bottom, spread: [1.01, 1]}
nodes:
  Score: {position: [0, 3.45], text: {size: 0.5, bold: true, tint: theme.accent}}
  Reached: {position: [0, 2.8], text: {size: 0.28, tint: theme.dim}}
  Table: {position: [0, 1.95]}
  Retry: {position: [-1.8, -3.35], button: {text: Play again, width: 3.4}, portrait: {height: 0.95}}
  EditCopy: {position: [1.8, -3.35], button: {text: Edit a copy, width: 3.4}, portrait: {height: 0.95}}
  SaveReplay: {position: [-1.8, -4.4], button: {text: Save replay, width: 3.4}, portrait: {height: 0.95}}
  Leave: {position: [1.8, -4.4], button: {text: Leave, width: 3.4}, portrait: {height: 0.95}}
