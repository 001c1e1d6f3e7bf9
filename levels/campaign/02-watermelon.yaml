# A slice to eat from the outside in: both ends of the rind, the pith, then the flesh.
name: Watermelon
tip: The small bubble beside the launcher comes next. Plan for both.
rules: {shots: 14, par: 5}
queue: [green, green, white, red]
set: {Field: {field: {tint: "#2f9e5b"}}}
board: |
  G W R R R R R R R W G
   G W R P R R P R W G
  . G W R R P R R W G .
   . G W R R R R W G .
  . . G W W W W W G . .
   . . G Y Y Y Y G . .
