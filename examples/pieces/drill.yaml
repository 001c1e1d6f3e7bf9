name: Through the wall
tip: A drill pops the first three bubbles in its way. Dig for the key.
rules: {goal: {free: keys}, shots: 4, par: 2}
legend:
  K: key
  S: stone
queue: [drill, drill]
board: |
  B G P B G P B G P
   P B G K B S G P
  G S B G P B S G B
   B G P B G P B G
