# Slanting stripes, fed from above: hold them off until the ride ends.
name: Helter-skelter
tip: Last 24 shots to win. A new row comes in every 3.
rules: {goal: {survive: 24}, new_row_every: 3, par: 24}
set: {Field: {field: {tint: "#b0479e"}}}
board: |
  R R Y Y B B G G P P R
   R R Y Y B B G G P P
  P R R Y Y B B G G P P
   P R R Y Y B B G G P
  P P R R Y Y B B G G P
   P P R R Y Y B B G G
