# The basket hides its cords from all but a bank shot on each side.
name: Hanging basket
tip: Shots bounce off the walls. Bank one into each cord.
rules: {shots: 12, par: 3}
queue: [orange, yellow]
set: {Field: {field: {tint: "#2f9e5b"}}}
board: |
  . . O O . . . Y Y . .
   . . O . . . . Y . .
  . . . O . R . Y . . .
   . . R G G G G R . .
  . . P B P B P B P . .
   . . B P B B P B . .
  . . . B P B P B . . .
