# Each wing hangs by its rim, and the body by its feelers.
name: Butterfly
rules: {shots: 30, par: 12, seed: 6}
set: {Field: {field: {tint: "#2f9e5b"}}}
board: |
  P P . . W . W . . P P
   P B P . W W . P B P
  P B Y P . O . P Y B P
   P B B P O O P B B P
  . P P P P O P P P P .
   . . R R O O R R . .
  . R Y R . O . R Y R .
   R Y R . . . . R Y R
  . R R . . . . . R R .
