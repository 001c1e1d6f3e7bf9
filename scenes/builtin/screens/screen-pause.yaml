extends: screen-dialog
with: {heading: Paused}
nodes:
  Resume: {position: [0, 1.7], button: Resume}
  Restart: {position: [0, 0.6], button: Restart}
  Settings: {position: [0, -0.5], button: Settings}
  SaveReplay: {position: [0, -1.6], button: Save replay}
  Leave: {position: [0, -2.7], button: Leave level}
