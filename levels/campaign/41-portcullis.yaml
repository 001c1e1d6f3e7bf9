# Freeing both keys lifts a stone gate that nothing else can pass.
name: Portcullis
tip: Free both keys to raise the gate.
rules: {shots: 22, par: 20, seed: 1}
set: {Field: {field: {tint: "#b8324f"}}}
legend:
  X: bomb
  K: key
  Z: {instance: stone, groups: [gate]}
board: |
  R B B G R Y R G B B R
   R Y G G X X G G Y R
  Z Z Z Z Z Z Z Z Z Z Z
   K Y Z . Z Z . Z Y K
  B R R . Z . Z . R R B
   B G . . Z Z . . G B
connections:
  - {signal: group_emptied, from: keys, action: free_group, with: gate}
  - {signal: group_emptied, from: keys, action: show_text, with: The gate is open}
