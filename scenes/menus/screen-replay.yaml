# A level's replay: its HUD, with a replay's controls in the place of the buttons.
extends: hud
vars: {counter: "", state: "", toggle: Pause, ended: false, help: ""}
set:
  Frame/Side/Buttons: null
  Frame/Side:
    bind: {layout.visible: true}
    children:
      Controls: {instance: screen-replay-controls}
