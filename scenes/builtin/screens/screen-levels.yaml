# The screen adds a button for each level on the page.
extends: screen
nodes:
  Heading: {position: [0, 5.15], text: {size: 0.7, bold: true}}
  Cards: {}
  Back: {position: [-5.9, -5.15], button: {text: Back, width: 2.8}}
  Previous: {position: [-2.2, -5.15], button: {text: "←", width: 1.4}}
  Page: {position: [0, -5.15], text: {size: 0.36}}
  Next: {position: [2.2, -5.15], button: {text: "→", width: 1.4}}
