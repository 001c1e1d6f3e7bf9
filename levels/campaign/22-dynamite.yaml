# Each bomb must take two pins at once, so hold it back until the way is clear.
name: Dynamite
tip: A bomb goes off where it lands. Swap to save it for the right place.
rules: {shots: 8, par: 4}
queue: [bomb, red, blue, bomb]
set: {Field: {field: {tint: "#a8692f"}}}
legend:
  S: stone
board: |
  . . W P . . . G O . .
   . S R . . . . B S .
  S S R R . . . B B S S
   S S R R . . B B S S
  S S . R . . . B . S S
   S . . . . . . . . S
