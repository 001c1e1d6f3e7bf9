# Lone bubbles hold the rocks: uncover the bomb under each, and set it off.
name: Blasting
tip: Land any shot beside a bomb. It pops all that it touches, except stone.
rules: {shots: 11, par: 7}
queue: [yellow, green, blue]
set: {Field: {field: {tint: "#a8692f"}}}
legend:
  S: stone
  X: bomb
board: |
  . R G . Y B R . G Y .
   S X S S X X S S X S
  S Y Y S G G G S B B S
   . Y . . G G . . B .
