button: Load game
groups: load
connections:
  - {signal: clicked, from: ., action: change_scene, with: {scene: ./battle.yaml, params: {resume: true}}}
