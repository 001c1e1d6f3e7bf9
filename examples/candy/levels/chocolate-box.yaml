# The ribbon is the way in.
name: Chocolate box
rules: {shots: 40, par: 24, seed: 5}
legend: {"~": fizz, X: stone}
board: |
  O O Y Y O R O Y Y O O
   O X X O R R O X X O
  P P G G ~ ~ ~ G G P P
   P X G B ~ ~ B G X P
  C C B B Y ~ Y B B C C
   C X X Y ~ ~ Y X X C
  . W W W R R R W W W .
