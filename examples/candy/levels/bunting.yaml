# Each flag hangs from fizz that a sweet hides.
name: Bunting
rules: {shots: 30, par: 11, seed: 3}
legend: {"~": fizz}
board: |
  W ~ ~ ~ W ~ ~ ~ W ~ ~ ~
   R R R R G G G G B B B B
  . Y Y Y . P P P . O O O
   . R R . . G G . . B B .
  . . Y . . . P . . . O .
