# Each rainbow shot pops every colour that meets where it lands.
name: Prism
tip: A rainbow shot pops every group that it completes. Aim where colours meet.
rules: {shots: 6, par: 4}
queue: [rainbow, rainbow, rainbow]
set: {Field: {field: {tint: "#2b9fc4"}}}
board: |
  R R O O Y G G B B P P
   R R O Y Y G B B P P
  . R O O Y G G B B P .
   . R O Y Y G B B P .
  . . R O Y . G B P . .
   . . O . . . . B . .
