name: The back door
tip: A shot that goes into a portal comes out of its twin, flying the same way.
rules: {shots: 5, par: 2}
legend:
  A: anchor
  Q: portal
  U: {instance: portal, portal: 2, sprite: {tint: "#ffb060"}}
queue: [yellow, blue]
board: |
  Y Y . . . . . B B
   . . . . . . . .
  . . . . . . . . .
   . Q . . . . U .
  . . . . . . . . .
   A A A A A A A A
  . . . . . . . . .
   . . . . . . . .
  . . . Q . U . . .
