# The tip of the cone starts near the line, and the ceiling will not wait.
name: Ice cream
rules: {rows: 13, ceiling_every: 2, shots: 15, par: 11, seed: 7}
set: {Field: {field: {tint: "#b0479e"}}}
board: |
  . . R R G G G P P . .
   . R R R G G P P P .
  . R R W W W B B P P .
   . W W W W B B B B .
  . . O Y O Y O Y O . .
   . . O Y O Y O Y . .
  . . . O Y O Y O . . .
   . . . O Y O Y . . .
  . . . . O Y O . . . .
   . . . . O Y . . . .
  . . . . . O . . . . .
