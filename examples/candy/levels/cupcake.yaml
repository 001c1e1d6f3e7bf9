name: Cupcake
tip: Chocolate never matches. Cut it loose.
rules: {shots: 30, par: 11, seed: 4}
legend: {"~": fizz, X: stone}
board: |
  C . . . . R . . . . C
   C . . . R R . . . C
  . C . W W W W W . C .
   . C P P P P P P C .
  . . W W Y W W Y W . .
   . P P P P P P P P .
  . . O ~ ~ ~ ~ ~ O . .
   . . O X O O X O . .
  . . . O X O X O . . .
