# A wide board: the engine and both wagons stand on anchors, each with its own load.
name: Night train
rules: {shots: 17, par: 12, seed: 2}
set: {Field: {field: {tint: "#b8324f"}}}
legend:
  S: stone
  X: bomb
  A: anchor
  "*": star
  y: {instance: ice, color: yellow}
board: |
  . . . W W W C C C W W W . . . . .
   . . W W C . . * . . . . . . . .
  . . W . . . . . . . . . . . . . .
   . R . . G G G . . . . . . . . .
  . R R . G C G . y y y y . C X X C
   G G G G G G . . R R R . . C G C
  R R W W W R R W Y Y Y Y W G G G G
   . A . . A . . . A . S . . S . A
