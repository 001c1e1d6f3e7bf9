name: Through the wall
tip: A drill pops the first three bubbles in its way. Dig for the key.
rules: {goal: {free: keys}, shots: 3, par: 1}
legend:
  K: key
  S: stone
queue: [drill, drill]
board: |
  B G P B G P B G P
   P B G S S B K P
  G S B G P B G S B
