# Four keys on cords that match nothing. A drill aimed well cuts two cords.
name: Key rack
tip: A drill flies through three bubbles. Can one drill cut two cords?
rules: {goal: {free: keys}, shots: 5, par: 3}
queue: [drill, drill, drill, drill, drill]
set: {Field: {field: {tint: "#1f8a80"}}}
legend:
  A: anchor
  K: key
  S: stone
board: |
  A A A A A A A A A A A
   . R . B . . G . Y .
  . Y . . P . O . . C .
   . G . O . . R . B .
  . B . . C . Y . . P .
   S S . R . . B . S S
  . K . . G . P . . K .
   . . . S . . S . . .
  . . . K . . . K . . .
