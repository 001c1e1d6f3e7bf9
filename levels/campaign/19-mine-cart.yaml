# The cart is all stone, so its load is reached off the walls.
name: Mine cart
rules: {shots: 19, par: 8}
set: {Field: {field: {tint: "#a8692f"}}}
legend:
  S: stone
board: |
  . . R R Y Y Y R R . .
   . . R G Y Y G R . .
  . . . G G B G G . . .
   . . S S S S S S . .
  . . . S S S S S . . .
   . . B B . . B B . .
  . . . B . . . B . . .
