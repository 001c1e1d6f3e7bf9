# The end of a level. The board is fitted to `Playfield`, and an endless game fills `Scores`.
extends: screen
vars:
  name: ""
  heading: ""
  reason: ""
  tally: ""
  challenge: ""
  share_label: ""
  score: 0
  score_text: ""
  stars: 0
  is_won: false
  is_best: false
  is_endless: false
  has_medal: false
  has_next: false
  next_label: Next level
  retry_label: Retry
  leave_label: Leave level
nodes:
  Frame:
    layout: {anchor: center, grow: 1, width: 16, margin: 0}
    container: {gap: 0}
    bind:
      container.flow: "'column' if tall else 'row'"
      layout.width: window_width if tall else 18.5
    children:
      Playfield: {layout: {grow: 1, height: 3}, bind: {layout.height: 3 if tall else window_height}}
      Side:
        container: {padding: 0.15, justify: center}
        layout: {width: 7.8}
        children:
          Dialog:
            container: {padding: 0.3, gap: 0.14}
            panel: {tint: theme.dialog, rim: theme.rim, radius: 0.45}
            children:
              Heading:
                text: {size: 0.6, bold: true}
                bind:
                  text.value: heading
                  tint: "'theme.good' if is_won or (is_endless and is_best) else 'theme.danger'"
              Summary:
                container: {scroll: true}
                bind: {container.gap: 0.2 if window_height > 9 else 0.04}
                children:
                  Reason:
                    text: {size: 0.28, tint: theme.dim, lines: 3}
                    layout: {}
                    bind: {text.value: reason, layout.visible: reason}
                  Challenge:
                    text: {size: 0.3, bold: true, lines: 3}
                    layout: {}
                    bind: {text.value: challenge, layout.visible: challenge}
                  Awards:
                    container: {flow: row, gap: 0.4, align: center, justify: center}
                    layout: {}
                    bind: {layout.visible: not is_endless}
                    children:
                      Stars: {instance: screen-stars, with: {size: 1.1}}
                      Medal:
                        container: {flow: row, gap: 0.05, align: center}
                        layout: {}
                        bind: {layout.visible: has_medal}
                        children:
                          Picture: {sprite: {image: medal, size: 1}}
                          Caption: {text: {value: "No hints,\nno undo", size: 0.25, tint: theme.accent}}
                  Score:
                    text: {size: 0.5, bold: true, tint: theme.accent}
                    bind: {text.value: score_text}
                  Tally: {text: {size: 0.28, tint: theme.dim}, bind: {text.value: tally}}
                  Scores: {container: {gap: 0}, layout: {}, bind: {layout.visible: is_endless}}
              Buttons:
                container: {columns: 2, gap: 0.12}
                children:
                  Next:
                    button: {text: Next level, tint: theme.accent}
                    command: next
                    bind: {button.text: next_label}
                  Retry:
                    button: {text: Retry, tint: theme.accent}
                    command: restart
                    bind:
                      button.text: retry_label
                      button.tint: "'theme.button' if has_next else 'theme.accent'"
                  Undo: {button: Undo, command: undo}
                  Watch: {button: Watch theirs, command: watch}
                  Share: {button: Copy code, command: share, bind: {button.text: share_label}}
                  SaveReplay: {button: Save replay, command: save_replay}
                  EditCopy: {button: Edit a copy, command: edit_copy}
                  Leave: {button: Leave level, command: leave, bind: {button.text: leave_label}}
connections:
  - {signal: pressed, when: action == 'back', do: [command: leave]}
  - {signal: pressed, when: action == 'restart', do: [command: restart]}
  - {signal: pressed, when: action == 'undo', do: [command: undo]}
