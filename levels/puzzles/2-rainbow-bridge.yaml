# Each rainbow can serve only one move.
name: Rainbow bridge
extends: click-pop
tip: A rainbow joins any group, but pops only once. Which colours need it?
rules: {match: 3, pop_delay: 0.05, par: 5}
legend:
  "@": rainbow
board: |
  . . R R P G G . .
   . R R R @ P P .
  . R R B Y Y G G .
   R R @ . . R G G
  R @ B . . . R R B
   R R . . . . B B
