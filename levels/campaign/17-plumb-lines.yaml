# Stones shield the cords that they hang from.
name: Plumb lines
tip: Stones never pop. Cut what holds them, and they fall.
rules: {shots: 10, par: 6, seed: 1}
set: {Field: {field: {tint: "#a8692f"}}}
legend:
  S: stone
board: |
  R R R . Y Y Y . B B B
   G G . . R R . . G G
  . G . . . R . . . G .
   S S . . S S . . S S
  . S . . . S . . . S .
