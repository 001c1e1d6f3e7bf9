# A picture and a total. `words` is an expression, and with none it is hidden.
params: {image: spark, tint: "#ffffff", words: "''"}
container: {flow: row, gap: 0.1, align: center}
layout: {}
bind: {layout.visible: $words}
children:
  Picture: {sprite: {image: $image, size: 0.6, tint: $tint}}
  Words: {text: {size: 0.3, bold: true}, bind: {text.value: $words}}
