# Two carrots and a radish: cut the leaves, and the roots fall.
name: Carrots
tip: You are dealt only colours that are still on the board.
rules: {shots: 20, par: 8, seed: 2}
set: {Field: {field: {tint: "#2f9e5b"}}}
board: |
  G G G . G G G . G G G
   G G . . G G . . G G
  . G . . . G . . . G .
   O O . . R R . . O O
  O O O . R R R . O O O
   O O . . R R . . O O
  . O . . . W . . . O .
