# Some tiles in the top row can pop only by a chain.
name: Knock-on
extends: click-pop
tip: Loose tiles drop, and rise again to pop a group of their colour. The small groups need them.
rules: {match: 3, pop_delay: 0.05, chains: true, par: 4}
systems: {add: [{name: gravity_drop, before: turn}]}
board: |
  G G P Y Y P R R R
   B B P B P R R Y
  B B . P G P . R Y
   B . . G G . . Y
  . . . . G . . . .
