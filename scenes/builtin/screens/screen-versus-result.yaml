extends: screen-dialog
with: {width: 8, height: 5.3, top: 1.95}
position: [0, 1.7]
nodes:
  Score: {position: [0, 1], text: {size: 0.8, bold: true}}
  Sent: {position: [0, 0.2], text: {size: 0.28, tint: theme.dim}}
  Rematch: {position: [0, -0.75], button: {text: Rematch, width: 7}}
  SaveReplay: {position: [-1.8, -1.8], button: {text: Save replay, width: 3.4}}
  Leave: {position: [1.8, -1.8], button: {text: Leave, width: 3.4}}
