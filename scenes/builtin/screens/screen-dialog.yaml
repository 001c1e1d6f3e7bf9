# A panel with a heading, over another screen.
extends: screen
params: {heading: "", width: 6.6, height: 8, top: 3.1}
portrait: {spread: [1.01, 1.1]}
nodes:
  Panel: {panel: {width: $width, height: $height, tint: theme.dialog, radius: 0.45}}
  Heading: {position: [0, $top], text: {value: $heading, size: 0.7, bold: true}}
