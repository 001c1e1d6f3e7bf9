# A group that pops too soon strands its frozen tile.
name: Thin ice
extends: click-pop
tip: Pop three or more, and leave none. A frozen tile thaws when a neighbour pops.
rules: {match: 3, pop_delay: 0.05, par: 5}
legend:
  r: {instance: ice, color: red}
  g: {instance: ice, color: green}
  b: {instance: ice, color: blue}
  y: {instance: ice, color: yellow}
board: |
  . . G Y Y Y Y . .
   . G g Y Y Y y .
  . G G B B b Y G .
   . G B R R R G .
  . . r R R R G . .
