# The screen adds a button for each level on the page.
extends: screen
portrait: {}
nodes:
  Heading: {position: [0, 5.15], text: {size: 0.7, bold: true}, portrait: {y: -0.7, edge: top}}
  Cards: {}
  Back:
    position: [-5.9, -5.15]
    button: {text: Back, width: 2.8}
    portrait: {x: -2.85, y: 0.7, edge: bottom, width: 2.2, height: 1}
  Previous:
    position: [-2.2, -5.15]
    button: {text: "←", width: 1.4}
    portrait: {x: -0.6, y: 0.7, edge: bottom, height: 1}
  Page: {position: [0, -5.15], text: {size: 0.36}, portrait: {x: 1.33, y: 0.7, edge: bottom}}
  Next:
    position: [2.2, -5.15]
    button: {text: "→", width: 1.4}
    portrait: {x: 3.25, y: 0.7, edge: bottom, height: 1}
