# Three flags, and a bubble for each.
name: First pop
tip: {text: Three or more of a colour pop., lesson: true}
rules: {par: 6}
queue: [red, blue, yellow]
set: {Field: {field: {tint: "#2f9e5b"}}}
board: |
  B B B . R R R . Y Y Y
   B B . . R R . . Y Y
  . B . . . R . . . Y .
