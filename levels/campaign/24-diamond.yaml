# A gem in a stone setting: dig in from the tip to the bombs under its crown.
name: Diamond
rules: {shots: 19, par: 13, seed: 7}
set: {Field: {field: {tint: "#a8692f"}}}
legend:
  S: stone
  X: bomb
board: |
  . . W P B C B P W . .
   . C X C X X C X C .
  . B B B P P P B B B .
   . S C C P P C C S .
  . . W W W P W W W . .
   . . W W B B W W . .
  . . . S B B B S . . .
   . . . S C C S . . .
  . . . . C C C . . . .
   . . . . C C . . . .
