extends: screen-dialog
with: {heading: Paused, width: 8}
nodes:
  Resume: {position: [0, 1.7], button: {text: Resume, width: 7}}
  Rematch: {position: [0, 0.6], button: {text: Restart the match, width: 7}}
  Settings: {position: [0, -0.5], button: {text: Settings, width: 7}}
  SaveReplay: {position: [0, -1.6], button: {text: Save replay, width: 7}}
  Leave: {position: [0, -2.7], button: {text: Leave, width: 7}}
