# Sand in a stone waist, against the clock.
name: Hourglass
tip: "Be quick: after 6 seconds, the launcher fires by itself."
rules: {hurry: 6, shots: 12, par: 10, seed: 5}
set: {Field: {field: {tint: "#b8324f"}}}
legend:
  S: stone
  X: bomb
  y: {instance: ice, color: yellow}
board: |
  . B B B P P P B B B .
   . C Y Y O O Y Y C .
  . . C Y O O O Y C . .
   . . C y Y Y y C . .
  . . . . S X S . . . .
   . . . C Y Y C . . .
  . . . C O O O C . . .
   . . C Y Y Y Y C . .
  . . B B P P P B B . .
