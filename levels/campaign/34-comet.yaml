# Three stars for eight colours: land each where it touches as many as it can.
name: Comet
tip: A star that you shoot clears every colour that it touches.
rules: {shots: 5, par: 3}
queue: [star, star, star]
set: {Field: {field: {tint: "#3a45b8"}}}
board: |
  . . . R B Y G P C O W
   . . . G P C O W R B
  . . . O W R B Y G . .
   . . B Y G P C . . .
  . . P C O R . . . . .
   . W W B . . . . . .
  . W O W . . . . . . .
   . W W . . . . . . .
