# The hull rides at anchor, so cutting the sails down is only half the work.
name: Sailing boat
rules: {shots: 17, par: 13, seed: 6}
set: {Field: {field: {tint: "#3a45b8"}}}
legend:
  A: anchor
  "*": star
board: |
  C C . . . Y R . . C C
   C . . W Y R R . . C
  . . . W W Y B B . . .
   . . W W Y B B B . .
  . . R R R Y W W W . .
   . W W W Y W W W W .
  . . . . . Y . . . . .
   O O A O O O O A O O
  . . P P P * P P P . .
