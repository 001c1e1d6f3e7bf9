# The curtains sink with the ceiling, so their hems must go first.
name: Curtain call
tip: The ceiling drops every 3 shots. Keep the bubbles above the line.
rules: {ceiling_every: 3, shots: 15, par: 9}
set: {Field: {field: {tint: "#b0479e"}}}
board: |
  R R P P Y Y Y P P R R
   R P P R Y Y R P P R
  R P P R R . R R P P R
   R P R R . . R R P R
  R P R . . . . . R P R
   Y Y . . . . . . Y Y
  R P . . . . . . . P R
   R P . . . . . . P R
  R P P . . . . . P P R
   R P P . . . . P P R
