# Ice, rainbows and a bomb together.
name: Cut glass
extends: click-pop
tip: Ice, rainbows and a bomb. Work back from the tiles that could be left alone.
rules: {match: 3, pop_delay: 0.05, par: 6}
legend:
  r: {instance: ice, color: red}
  g: {instance: ice, color: green}
  y: {instance: ice, color: yellow}
  p: {instance: ice, color: purple}
  "@": rainbow
  X: bomb
board: |
  . . P X G R R . .
   . p P G @ r R .
  . G P g @ R R Y .
   G G G G B Y y Y
  . G G G G B Y R .
   . G G g B B R .
  . . G G G G R . .
