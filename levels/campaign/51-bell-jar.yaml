# A flower under glass. The portal is the only way in.
name: Bell jar
tip: A shot that goes into a portal comes out of its twin, flying the same way.
rules: {shots: 7, par: 4}
queue: [yellow, red, green, blue]
set: {Field: {field: {tint: "#1f8a80"}}}
legend:
  A: anchor
  Q: portal
board: |
  A . R R G G G B B . A
   A . R R Y Y B B . A
  A . . R Y Y Y B . . A
   A . . . Y Y . . . A
  . A . . . . . . . A .
   . A . . . . . . A .
  . . A . . Q . . A . .
   . . A . . . . A . .
  . . . A A A A A . . .
   . . . . . . . . . .
  . . . . . Q . . . . .
