extends: ./dialog.yaml
with: {heading: Paused, detail: Save before you leave}
set:
  First:
    button: Resume
    connections: [{signal: clicked, from: ., action: close_scene}]
