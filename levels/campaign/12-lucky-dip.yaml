# Three keys in wrapped prizes; the bunting above can stay.
name: Lucky dip
tip: "Free the keys: pop them or drop them. The rest can stay."
rules: {goal: {free: keys}, shots: 16, par: 10, seed: 5}
set: {Field: {field: {tint: "#b0479e"}}}
legend:
  K: key
board: |
  R R W W R R R W W R R
   R W W . G G . W W R
  . . B . G K G . B . .
   . O O . G G . P P .
  . O K O . . . P K P .
   . O O . . . . P P .
