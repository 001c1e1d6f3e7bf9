# A label, whose text each instance sets, and a field that takes the rest of the line.
container: {flow: row, gap: 0.04}
children:
  Label: {text: {size: 0.25, tint: theme.dim, align: left}, layout: {width: 1.3}}
  Value: {text_input: {}, layout: {height: 0.5, grow: 1}}
