name: Bonbon
rules: {shots: 20, par: 5, seed: 2}
legend: {"~": fizz}
board: |
  C . . . P P P . . . C
   C . . P O O P . . C
  C C ~ P O Y O P ~ C C
   C C ~ O Y Y O ~ C C
  C C . ~ O Y O ~ . C C
   C . . ~ O O ~ . . C
  C . . . ~ ~ ~ . . . C
