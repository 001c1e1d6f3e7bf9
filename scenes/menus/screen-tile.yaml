# A button with a picture over its word.
params: {text: "", image: spark}
button: {}
container: {gap: 0.04, padding: 0.14, align: center}
children:
  Picture: {sprite: {image: $image, size: 0.95}}
  Word: {text: {value: $text, size: 0.28, bold: true, lines: 2}}
