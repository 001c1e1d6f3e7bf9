# The first bubble is needed last: keep swapping it back.
name: Pine cone
tip: Wrong colour? Swap your two bubbles, and keep the yellow for last.
rules: {shots: 14, par: 5}
queue: [yellow, orange, red, green]
set: {Field: {field: {tint: "#2f9e5b"}}}
board: |
  . O R G Y Y Y G R O .
   . O R G Y Y G R O .
  . . O R G Y G R O . .
   . . O R G G R O . .
  . . . O R G R O . . .
   . . . O R R O . . .
  . . . . O R O . . . .
   . . . . O O . . . .
  . . . . . O . . . . .
