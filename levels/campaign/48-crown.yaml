# Every mechanic in one crown, under a sinking ceiling.
name: Crown
rules: {ceiling_every: 7, shots: 23, par: 21, seed: 4}
set: {Field: {field: {tint: "#b8324f"}}}
legend:
  S: stone
  X: bomb
  A: anchor
  "*": star
  "@": rainbow
  r: {instance: ice, color: red}
  b: {instance: ice, color: blue}
board: |
  R . . . . B . . . . R
   Y . . . Y Y . . . Y
  Y Y . . Y * Y . . Y Y
   Y O . O O O O . O Y
  O O b O O A O O b O O
   O r @ Y b b Y @ r O
  . Y Y X Y Y Y X Y Y .
   . R S B B B B S R .
  . W W W W W W W W W .
connections:
  - {signal: ceiling_dropped, action: show_text, with: Heavy is the crown}
