# Each clasp is one bead and a rainbow, so one shot undoes it.
name: Necklace
tip: A rainbow counts as every colour. Use it to make up a three.
rules: {shots: 15, par: 4}
queue: [red, blue, green, orange]
set: {Field: {field: {tint: "#2b9fc4"}}}
legend:
  "@": rainbow
board: |
  R . . G . . . O . . B
   @ . . @ . . @ . . @
  . Y . . W . W . . Y .
   . P . . C C . . P .
  . . Y . . @ . . Y . .
   . . P . . . . P . .
  . . . Y . . . Y . . .
   . . . P Y Y P . . .
  . . . . . @ . . . . .
