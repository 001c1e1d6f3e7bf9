# The screen takes `EditCopy` away where there is no editor or no file.
extends: screen-dialog
with: {heading: Paused, width: 8}
nodes:
  Resume: {position: [0, 1.7], button: {text: Resume, width: 7}}
  Restart: {position: [0, 0.6], button: {text: Restart, width: 7}}
  Settings: {position: [0, -0.5], button: {text: Settings, width: 7}}
  SaveReplay: {position: [-1.8, -1.6], button: {text: Save replay, width: 3.4}}
  EditCopy: {position: [1.8, -1.6], button: {text: Edit a copy, width: 3.4}}
  Leave: {position: [0, -2.7], button: {text: Leave level, width: 7}}
