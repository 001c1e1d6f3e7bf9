# Anchored claws and shell, with a star in each pincer.
name: Crab
rules: {ceiling_every: 8, shots: 15, par: 13, seed: 1}
set: {Field: {field: {tint: "#3a45b8"}}}
legend:
  A: anchor
  "*": star
board: |
  R . R . . . . . R . R
   R * . . . . . . * R
  . A . . W . W . . A .
   . O . O . . O . O .
  . . O R R R R R O . .
   Y Y A R Y Y R A Y Y
  . . O R R * R R O . .
   . Y O O O O O O Y .
  . Y . Y . . . Y . Y .
