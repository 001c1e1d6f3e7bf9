# Blasts clear the strays, but break up the groups beside them.
name: Short fuse
extends: click-pop
tip: Pick a bomb, or a tile beside it, to set it off. Leave no group smaller than three.
rules: {match: 3, pop_delay: 0.05, par: 6}
legend:
  X: bomb
board: |
  . . G G R R R . .
   . G G G R R P .
  . Y G G . G X G .
   Y Y R . . B G B
  . Y X R . B G B .
   . Y R B B B B .
  . . R R B B B . .
