# One side's board in versus. A versus level of your own extends this scene.
name: Versus
extends: classic
rules: {new_row_every: 12, hurry: 8}
board: |
  R R B B G G Y Y
   P P O O R R B
  G G Y Y P P O O
   B R R G G Y Y
systems:
  remove: [goal]
  add:
    - {name: attack, after: turn}
    # After `ceiling`, so that no new row pushes a bubble that has just arrived over the line.
    - {name: arrival, after: ceiling}
    - {name: rise, after: loss}
