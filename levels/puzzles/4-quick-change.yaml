# Each chameleon must be popped on the move when it fits in.
name: Quick change
extends: click-pop
tip: Chameleons change colour after every move. Pop each while it matches its neighbours.
rules: {match: 3, pop_delay: 0.05, par: 6}
legend:
  g: {instance: chameleon, color: green}
  b: {instance: chameleon, color: blue}
board: |
  . R R R . B B B .
   R R R R g b B B
  . R B R Y G B B .
   . B B G G g B .
  . . B G g G G . .
   . . B B B B . .
  . . . B G G . . .
   . . . G G . . .
