extends: screen-dialog
with: {heading: Settings, width: 8, height: 10, top: 4.1}
nodes:
  Quieter: {position: [-2.9, 2.7], button: {text: "−", width: 1.2}}
  Volume: {position: [0, 2.7], text: {size: 0.36, bold: true}}
  Louder: {position: [2.9, 2.7], button: {text: "+", width: 1.2}}
  Mute: {position: [0, 1.6], button: {width: 7}}
  ReducedMotion: {position: [0, 0.5], button: {width: 7}}
  ShortGuide: {position: [0, -0.6], button: {width: 7}}
  Fullscreen: {position: [0, -1.7], button: {width: 7}}
  Keys: {position: [0, -2.8], button: {text: Keys, width: 7}}
  Back: {position: [0, -3.9], button: {text: Back, width: 7}}
