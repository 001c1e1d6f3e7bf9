# Only the crown of the balloon and the clouds count: go round the basket.
name: Balloon
tip: Empty the top row to win. Go round the basket, and aim high.
rules: {goal: top_row, shots: 16, par: 10, seed: 2}
set: {Field: {field: {tint: "#b0479e"}}}
board: |
  W W . R Y B Y R . W W
   W . R Y B B Y R . W
  . . R Y Y B Y Y R . .
   . R R Y B B Y R R .
  . . R Y Y B Y Y R . .
   . . R Y B B Y R . .
  . . . R Y B Y R . . .
   . . . W . . W . . .
  . . . . O O O . . . .
   . . . . O O . . . .
