# One side's board in versus. A versus level of your own extends this scene.
name: Versus
extends: classic
rules: {rows: 11, new_row_every: 12, hurry: 8}
board: |
  R R B B G G Y Y
   P P O O C C W
  G G Y Y R R B B
   C W W P P O O
systems:
  remove: [goal]
  add:
    # Idle unless the rules, or the players, ask for chains.
    - {name: chains, after: gravity_drop}
    - {name: attack, after: turn}
    # After `ceiling`, so that no new row pushes a bubble that has just arrived over the line.
    - {name: arrival, after: ceiling}
    - {name: rise, after: loss}
