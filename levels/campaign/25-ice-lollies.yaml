# Pop the soft half of each lolly to thaw the frozen half.
name: Ice lollies
tip: Ice matches nothing until a bubble beside it pops. Then it thaws.
rules: {shots: 15, par: 12, seed: 4}
set: {Field: {field: {tint: "#2b9fc4"}}}
legend:
  r: {instance: ice, color: red}
  g: {instance: ice, color: green}
  y: {instance: ice, color: yellow}
board: |
  r r r . g g g . y y y
   r r . . g g . . y y
  Y Y Y . R R R . G G G
   Y Y . . R R . . G G
  . W . . . W . . . W .
   . W . . W . . . W .
