name: Endless
extends: classic
rules: {new_row_every: 7}
endless: {}
tip: Rows keep coming, sooner and in more colours. How long can you last?
board: |
  R R B B G G Y Y R R
   R B B G G Y Y R R
  G G Y Y R R B B G G
   G Y Y R R B B G G
systems:
  remove: [goal]
  add: [{name: endless, after: ceiling}]
