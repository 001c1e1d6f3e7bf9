# yaml-language-server: $schema=./hexpop.project.schema.json
format: 1
name: Template name
id: template-id   # names the player's saves, so keep it when the name changes

plugins: [./exploring.py]
main: ./title.yaml
# Input actions of its own. `left` and `right` are built in: A and D, or the arrows.
input: {top_left: [Q], top_right: [E], bottom_left: [Z], bottom_right: [C]}

theme:
  colors: {background: "#0b1c2c", accent: "#ffd166"}
