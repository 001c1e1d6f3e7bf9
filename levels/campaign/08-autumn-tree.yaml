# Patches of leaves: the higher the cut, the more comes down.
name: Autumn tree
rules: {shots: 33, par: 13}
set: {Field: {field: {tint: "#2f9e5b"}}}
board: |
  . R R Y Y G Y Y R R .
   R R O Y G G Y O R R
  G R O O Y G Y O O R G
   G G O R R R R O G G
  . G Y Y R P R Y Y G .
   . . Y . P P . Y . .
  . . . . . P . . . . .
   . . . . P P . . . .
  . . . . P P P . . . .
