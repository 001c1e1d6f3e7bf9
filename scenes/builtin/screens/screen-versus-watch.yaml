extends: screen-versus
nodes:
  Speed: {position: [0, -1], button: {text: ×1}}
  Skip: {position: [0, -2], button: {text: Skip}}
  Leave: {position: [0, -3], button: {text: Leave}}
