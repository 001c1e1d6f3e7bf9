# A button of the toolbar, with its shortcut under its name.
params: {name: "", keys: ""}
button: {width: 1.18, height: 0.82}
children:
  Name: {position: [0, 0.16], text: {value: $name, size: 0.25, bold: true}}
  Keys: {position: [0, -0.19], text: {value: $keys, size: 0.22, tint: theme.dim}}
