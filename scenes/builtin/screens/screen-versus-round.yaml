# High up, so that the line and what crossed it stay in view.
extends: screen-dialog
with: {width: 8, height: 4.3, top: 1.45}
position: [0, 2]
nodes:
  Score: {position: [0, 0.5], text: {size: 0.8, bold: true}}
  Sent: {position: [0, -0.3], text: {size: 0.28, tint: theme.dim}}
  NextRound: {position: [-1.8, -1.3], button: {text: Next round, width: 3.4}}
  Leave: {position: [1.8, -1.3], button: {text: Leave, width: 3.4}}
