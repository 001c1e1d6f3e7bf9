# A stone floor with one shaft in it: every seam is worked through that gap.
name: Mine shaft
rules: {shots: 9, par: 5}
queue: [green, yellow, purple, red, blue]
set: {Field: {field: {tint: "#a8692f"}}}
legend:
  S: stone
board: |
  R R Y Y G G G P P B B
   R R Y Y G G P P B B
  S S R R Y . P B B S S
   S S S . . . . S S S
  S S S . . . . . S S S
   S S . . . . . . S S
