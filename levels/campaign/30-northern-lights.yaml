# Ribbons of light, frozen at the top and tied by rainbows.
name: Northern lights
rules: {ceiling_every: 8, shots: 18, par: 16}
set: {Field: {field: {tint: "#2b9fc4"}}}
legend:
  "@": rainbow
  g: {instance: ice, color: green}
  p: {instance: ice, color: purple}
  c: {instance: ice, color: cyan}
board: |
  g g p p c c g g p p c
   G G @ P C C G @ P P
  . G G P P C C G G P P
   Y G G P P @ C G G P
  Y Y . G P P . C C G G
   Y . . G P . . C C G
  Y . . . G . . . C . G
   . . . . G . . . C .
