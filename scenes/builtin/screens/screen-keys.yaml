# The screen adds a row for each action.
extends: screen-dialog
with: {heading: Keys, width: 10, height: 11.6, top: 5.05}
portrait: {spread: [0.82, 1.27]}
nodes:
  Advice: {position: [0, 4.25], text: {size: 0.28, tint: theme.dim}}
  Rows: {position: [0, 3.45]}
  Reset: {position: [-2.2, -4.95], button: {text: Reset, width: 4}}
  Back: {position: [2.2, -4.95], button: {text: Back, width: 4}}
