name: Click pop, square
extends: click-pop
rules: {grid: square8}
tip: On this grid a tile touches all eight of its neighbours, corners too.
board: |
  R B B G G G G B B R
  B R B Y G G Y B R B
  B B R Y Y Y Y R B B
  P P C R O O R C P P
  P C C O R R O C C P
  G G C R O O R C G G
  G Y R B P P B R Y G
  Y R B B P P B B R Y
