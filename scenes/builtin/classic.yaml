# The bubble shooter. Every level extends this scene unless it names another.
extends: null
rules: {}
queue: []
board: ""
nodes:
  Board: {position: [0, 0]}
  Field: {field: {}}
  Launcher: {launcher: {}}
  Hud: {hud: {}}

# One tick, in order.
systems:
  - aim
  - hurry
  - launcher
  - physics
  - snapping
  - match
  # Each of these bends a rule of `match` or `gravity_drop`. A later one has the last word.
  - rainbow
  - star
  - bomb
  - ice
  - stone
  - anchor
  - gravity_drop
  - turn
  - score
  - bonus
  - goal
  - ceiling
  - loss
