"""What most levels say, which a code only points to. It is part of format 1: never change it."""

# The likeliest text is last, where it costs least to point to.
DICTIONARY = b"""\
params:
  spawned scenes:
timer: tween: particles: animation: scale: rotation: opacity: panel: z: {z: 1.0}
first_row_shifted: true, grid: square, match: 2, pop_delay: hit_distance: hurry: guide: swap: false
cursor: {}
endless: {}
systems: [pick, physics, match, rainbow, star, bomb, ice, stone, anchor, turn, score, goal]
vars: {hp: 3}
    children:
      Hearts:
        position: {y: 1.0}
        text: {size: 0.5, tint: red}
        bind:
          "text.value":
    help:
      text: "Pop bubbles beside the
connections:
- signal: popped
  from: .
  action: add_score
- signal: dropped
  action: add_shots
- signal: shot_resolved
  action: recolor
- signal: settled
  when: "popped & around(here)"
  do:
  - let: {hp: hp - 1}
  - emit: {signal:
  - show_text:
  - play_sound:
- signal: settled
  when: not popped
  action: place
  with:
    cells: "pick(around(group('')) & colored() & empty())"
    piece:
  action: spin
  with: {center: here}
 Shots bounce off the walls. The ceiling comes down after every shot that pops nothing, and a
 bubble of the same colour drops with all that hangs from it.
  C:
    chameleon: {}
    sprite: {image: chameleon}
  drill:
    drill: {}
    sprite: {image: drill}
  Q:
    portal: {}
    stone: {}
    anchor: {}
    scenery: {}
    sprite: {image: portal}
  "*":
    star: {}
    sprite: {image: star}
  "@":
    rainbow: {}
    sprite: {image: rainbow}
  X:
    bomb: {}
    sprite: {image: bomb}
  K:
    color: {name: yellow}
    sprite: {image: key}
    groups: [keys]
  b:
    color: {name: blue}
    ice: {}
    sprite: {image: ice}
rules:
  width: 11.0
  shots: 12
  goal: {free: keys}
  seed: 1
  par: 8
queue:
  pieces: [red, orange, yellow, green, cyan, blue, purple, white]
tip:
  text: "
legend:
  A:
    stone: {}
    sprite: {image: anchor}
    anchor: {}
    scenery: {}
  S:
    stone: {}
    sprite: {image: stone}
format: 1
name: Level
extends: null
rules: {width: 11.0, shots: 20, goal: top_row, seed: 2, ceiling_every: 8, new_row_every: 6, par: 1}
queue: {}
board: |
  . . . . . . . . . . .
   . . . . . . . . . .
  R R R G G G B B B Y Y Y P P P O O O C C C W W W
nodes:
  Board:
    position: {}
  Field:
    field: {}
  Launcher:
    field:
      tint: "#2f9e5b"
  Launcher:
    launcher: {}
  Hud:
    hud: {}
systems: [aim, hurry, launcher, physics, snapping, match, rainbow, star, bomb, ice, stone, \
anchor, gravity_drop, turn, score, bonus, goal, ceiling, loss]
\0"""
