# Click a tile, and its colour vanishes in depth-first order. Same matching as the shooter.
name: Click pop
extends: null
rules: {match: 1, pop_delay: 0.2, rows: 256}
cursor: {}
tip: Pick a tile and watch the depth-first search take its colour.
board: |
  R R R B B B B G G G G
   R Y Y Y B P P P G G
  R R Y O O B P C C G G
   B Y Y O O P P C R R
  B B G G O Y Y C C R R
   B G G R R Y B B C R
  P P G R R R Y B B O O
   P P C C R Y Y B O O
  P C C C G G G Y O O O
nodes:
  Board: {position: [0, 0]}
  Field: {field: {}}
  Hud: {hud: {}}

# To make loose tiles fall, add {name: gravity_drop, before: turn}.
systems: [pick, physics, match, rainbow, star, bomb, ice, stone, anchor, turn, score, goal]
