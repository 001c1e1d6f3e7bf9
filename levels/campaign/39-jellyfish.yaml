# The bell floats on two anchors, with a star among the tentacles.
name: Jellyfish
rules: {shots: 10, par: 8, seed: 3}
set: {Field: {field: {tint: "#3a45b8"}}}
legend:
  A: anchor
  "*": star
board: |
  . . . . . . . . . . .
   . . . P P P P . . .
  . . P P C C C P P . .
   . P A C C C C A P .
  . P P B B * B B P P .
   . R R B B B B R R .
  . Y . G . Y . G . Y .
   Y . G . Y Y . G . Y
  . Y . G . . . G . Y .
