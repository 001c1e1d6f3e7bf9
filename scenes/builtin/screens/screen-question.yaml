# The screen fills in the words, and adds a button for each answer.
extends: screen-dialog
with: {width: 10, height: 7.6, top: 3}
portrait: {spread: [0.82, 1.2]}
nodes:
  Detail: {position: [0, 1.45], text: {size: 0.28, tint: theme.note, width: 9.2}}
set:
  Heading: {text: {size: 0.5, width: 9.6}}
