# Pop the scarf to thaw his frozen head.
name: Snowman
rules: {shots: 12, par: 9, seed: 7}
set: {Field: {field: {tint: "#2b9fc4"}}}
legend:
  b: {instance: ice, color: blue}
  w: {instance: ice, color: white}
board: |
  C C . b b b b b . C C
   C . B B B B B B . C
  . . . w w w w w . . .
   . . w B w w B w . .
  . . . w w R w w . . .
   . . R R R R R R . .
  . C . W W W W W . C .
   . C W W B B W W C .
  . . W W W W W W W . .
   . . W W W W W W . .
