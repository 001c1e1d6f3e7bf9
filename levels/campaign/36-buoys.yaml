# Three rings that no cut can drop: each must be popped round its anchor.
name: Buoys
tip: An anchor never falls, and holds up what hangs from it. You need not clear it.
rules: {shots: 10, par: 8}
set: {Field: {field: {tint: "#3a45b8"}}}
legend:
  A: anchor
board: |
  . . . . . . . . . . .
   . . . . R W . . . .
  . . . . R A W . . . .
   . . . . R W . . . .
  . Y R . . . . . W Y .
   Y A R . . . . W A Y
  . Y R . . . . . W Y .
