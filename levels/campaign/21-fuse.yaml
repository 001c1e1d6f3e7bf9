# One chain of bombs runs to the roof, and the other fuse is a dud.
name: Fuse
tip: One bomb sets off the next. Which fuse leads to the roof?
rules: {shots: 7, par: 4}
queue: [green, blue, red, yellow]
set: {Field: {field: {tint: "#a8692f"}}}
legend:
  S: stone
  X: bomb
board: |
  R G B Y R G B Y R G B
   X X X X X X X X X X
  S S S S S S S S S S X
   S S X X X X X X X X
  S S X S S S S S S S S
   . S X S . . S X S .
  . . R R . . . Y Y . .
   . G G G . . B B B .
