# Three cogs of chameleons. Each hub that drops takes its colour out of the round.
name: Cogs
tip: Chameleons change colour after every shot, to the next colour on the board.
rules: {shots: 8, par: 4}
queue: [blue, green, green, blue, green]
set: {Field: {field: {tint: "#1f8a80"}}}
legend:
  r: {instance: chameleon, color: red}
  g: {instance: chameleon, color: green}
  b: {instance: chameleon, color: blue}
board: |
  . r . . . g . . . b .
   r r . . g . . . b b
  r R r . . g . . b B b
   r r . . g g . . b b
  . . . . g G g . . . .
   . . . . g g . . . .
