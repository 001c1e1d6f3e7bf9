# Over a level. The game fills `Notes` with the pieces' help, the tip and the controls.
extends: screen-panel
with: {heading: Paused}
vars: {name: "", leave_label: Leave level}
set:
  Dialog:
    bind: {layout.width: 7.6 if tall else 14}
    children:
      Body:
        container: {gap: 0.3}
        bind: {container.flow: "'column' if tall else 'row'"}
        children:
          Buttons:
            container: {gap: 0.16}
            layout: {width: 6}
            bind: {layout.width: 6.8 if tall else 6}
            children:
              Resume: {button: {text: Resume, tint: theme.accent}, command: back}
              Restart: {button: Restart, command: restart}
              Watch: {button: Watch their win, command: watch}
              Settings:
                button: Settings
                connections: [{signal: clicked, from: ., do: [open_scene: settings]}]
              Files:
                container: {flow: row, gap: 0.16}
                children:
                  SaveReplay: {button: Save replay, command: save_replay, layout: {grow: 1}}
                  EditCopy: {button: Edit a copy, command: edit_copy, layout: {grow: 1}}
              Leave: {button: Leave level, command: leave, bind: {button.text: leave_label}}
          Notes:
            container: {scroll: true, padding: 0.25, gap: 0.25}
            layout: {grow: 1}
            panel: {tint: theme.panel}
connections:
  - {signal: pressed, when: action == 'back' or action == 'pause', do: [command: back]}
  - {signal: pressed, when: action == 'restart', do: [command: restart]}
