# No shot gets past the shelf, but each pair up there holds the colour that the next one needs.
name: Dominoes
tip: Here a dropped bubble rises again to pop a group of its colour. Drop them, don't pop them!
rules: {chains: true, shots: 6, par: 3}
queue: [red, white]
set: {Field: {field: {tint: "#1f8a80"}}}
legend:
  A: anchor
board: |
  B B . G G . Y Y . P P
   C . . Y . . O . . G
  . . . . . . . . . . .
   C C . . . . . . O O
  A A A A A A A A A A A
   . . R R . . W W . .
  . . R . . . . . W . .
   . B B . . . . P P .
  . . B . . . . . P . .
