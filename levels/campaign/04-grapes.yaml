# Two cuts through the middle gap drop both bunches.
name: Grapes
tip: Whatever loses its hold falls. Cut the stalks, and leave the fruit alone.
rules: {shots: 12, par: 3}
queue: [green, orange]
set: {Field: {field: {tint: "#2f9e5b"}}}
board: |
  . G G G G . O O O O .
   . . G G . . O O . .
  . . G . . . . . O . .
   P B P B . . B P B P
  . P B P . . . P B P .
   . B P . . . . P B .
  . . B . . . . . B . .
