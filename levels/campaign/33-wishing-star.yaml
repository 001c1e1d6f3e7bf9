# Three colours hold up the sky, in pieces too small to pop: spend one star on each.
name: Wishing star
tip: Land a colour beside a star, and every bubble of that colour pops. Choose well.
rules: {shots: 5, par: 3}
queue: [blue, yellow, red, green]
set: {Field: {field: {tint: "#3a45b8"}}}
legend:
  "*": star
board: |
  Y R G Y R G Y R G Y R
   B B P P B B P P B B
  . B P P . B . P P B .
   . B . . B B . . B .
  . * . . . B . . . * .
   . . . . P . . . . .
  . . . . . * . . . . .
