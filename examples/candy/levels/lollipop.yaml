name: Lollipop
tip: Three sweets of a kind pop.
rules: {shots: 24, par: 8, seed: 1}
board: |
  . . . G G Y Y . . .
   . . G R R R Y . .
  . . G R Y Y R Y . .
   . . B R Y R G . .
  . . . B B G G . . .
   . . . B W G . . .
  . . . . W W . . . .
   . . . . W . . . .
