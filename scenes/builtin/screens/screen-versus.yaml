# The screen puts the button where the boards leave room.
extends: screen
portrait: {}
nodes:
  Pause: {position: [0, 0], button: {text: Pause}}
