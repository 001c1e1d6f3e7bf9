# What lies round a level's board: a column on each side, or in a tall window a bar at each end.
# The board is fitted to `Playfield`.
extends: screen
params:
  # In a small window, the columns give way to a wide board.
  side: >-
    window_width if tall else 3.8 if window_height > 9 and window_width > 15
    else max(2.7, min(3.8, (window_width - window_height * board_aspect) / 2))
vars:
  name: ""
  place: ""
  tip: ""
  banner: ""
  score: 0
  score_text: "0"
  to_beat: 0
  to_beat_caption: ""
  to_beat_text: ""
  shots: 0
  shots_left: -1
  shots_caption: Shots
  shots_text: "0"
  par: 0
  par_text: ""
  stars: 3
  goal: ""
  goal_caption: ""
  goal_text: ""
  push_in: 0
  push_caption: ""
  push_text: ""
  board_aspect: 1.0
  has_panels: true
  has_buttons: true
  can_swap: true
  can_hint: true
  can_undo: true
  is_thinking: false
  swap_label: Swap
  hint_label: Hint
  undo_label: Undo
  pause_label: Pause
nodes:
  Frame:
    layout: {anchor: center, grow: 1, margin: 0, width: 16}
    container: {gap: 0}
    bind:
      container.flow: "'column' if tall else 'row'"
      layout.width: window_width if tall else window_height * board_aspect + 7.6
    children:
      Status:
        container: {scroll: true}
        layout: {width: 3.8}
        bind:
          layout.visible: has_panels
          layout.width: $side
          container.padding: 0.08 if tall else 0.15
          container.gap: 0.02 if tall else 0.15 if window_height > 9 else 0.08
        children:
          Back:
            layout: {anchor: center, grow: 1, margin: 0}
            panel: {tint: theme.panel, radius: 0}
            bind: {layout.visible: tall}
          Level:
            container: {}
            panel: {tint: theme.panel}
            bind:
              container.flow: "'row' if tall else 'column'"
              container.gap: 0.15 if tall else 0.04
              container.padding: 0.02 if tall else 0.2 if window_height > 9 else 0.08
            children:
              Place:
                text: {size: 0.25, tint: theme.dim, lines: 2}
                layout: {}
                bind: {text.value: place, layout.visible: place}
              Name:
                text: {bold: true}
                layout: {grow: 1}
                bind:
                  text.value: name
                  text.size: 0.28 if tall or window_height <= 9 else 0.36
                  text.lines: 2 if tall else 3
                  text.align: "'left' if tall else 'center'"
              Par:
                container: {flow: row, gap: 0.1, align: center, justify: center}
                layout: {}
                bind: {layout.visible: par}
                children:
                  Words:
                    text: {size: 0.25, tint: theme.dim, lines: 1}
                    bind: {text.value: par_text}
                  Stars: {instance: screen-stars, with: {size: 0.32}}
          Goal:
            container: {gap: 0}
            layout: {}
            panel: {tint: theme.panel}
            bind: {layout.visible: goal, container.padding: 0.02 if tall else 0.14}
            children:
              Caption:
                text: {value: Goal, size: 0.25, tint: theme.dim}
                layout: {}
                bind: {layout.visible: not tall}
              Words: {text: {size: 0.28, bold: true}, bind: {text.value: goal}}
          Figures:
            container: {}
            bind:
              container.flow: "'row' if tall else 'column'"
              container.gap: 0.15 if window_height > 9 and not tall else 0.08
            children:
              Left: {instance: screen-figure, with: {caption: goal_caption, value: goal_text}}
              Score:
                instance: screen-figure
                with: {caption: "tr('Score')", value: score_text, tint: "'theme.accent'"}
              ToBeat:
                instance: screen-figure
                with:
                  caption: to_beat_caption
                  value: to_beat_text
                  tint: "'theme.good' if score > to_beat else 'theme.text'"
              Shots:
                instance: screen-figure
                with:
                  caption: shots_caption
                  value: shots_text
                  tint: "'theme.danger' if 0 <= shots_left <= 3 else 'theme.text'"
              Push:
                instance: screen-figure
                with:
                  caption: push_caption
                  value: push_text
                  tint: "'theme.danger' if push_in <= 2 else 'theme.text'"
      Playfield:
        layout: {grow: 1}
        container: {align: center, justify: end, padding: 0.15, gap: 0}
        children:
          # With no room over the ceiling, the tip lies low on the board until the first move.
          Tip:
            text: {size: 0.28}
            panel: {tint: theme._raised}
            layout: {}
            bind:
              text.value: tip
              layout.visible: >-
                tall and has_panels and tip
                and (window_height - window_width / board_aspect > 6.2 or not (shots or banner))
          BelowTip:
            layout: {}
            bind: {layout.grow: 1 if window_height - window_width / board_aspect > 6.2 else 0}
          Banner:
            groups: passes_presses
            text: {size: 0.36, bold: true, tint: theme.accent, lines: 5}
            panel: {tint: theme._raised}
            layout: {}
            bind: {text.value: banner, layout.visible: banner}
          BelowBanner: {layout: {height: 3}, bind: {layout.height: window_height / 4}}
          # On its button, this would wrap a bar of buttons and move the board.
          Thinking:
            groups: passes_presses
            text: {value: Thinking, size: 0.28}
            panel: {tint: theme._raised}
            layout: {anchor: bottom, margin: 0.15}
            bind: {layout.visible: tall and is_thinking}
      Side:
        container: {}
        layout: {width: 3.8}
        bind:
          layout.visible: has_panels and (has_buttons or not tall)
          layout.width: $side
          container.padding: 0.08 if tall else 0.15
        children:
          Back:
            layout: {anchor: center, grow: 1, margin: 0}
            panel: {tint: theme.panel, radius: 0}
            bind: {layout.visible: tall}
          Notes:
            container: {scroll: true}
            layout: {grow: 1}
            bind: {layout.visible: not tall}
            children:
              Tip:
                container: {padding: 0.16}
                layout: {}
                panel: {tint: theme.panel}
                bind: {layout.visible: tip}
                children:
                  Words:
                    text: {tint: theme.note}
                    bind: {text.value: tip, text.size: 0.28 if window_height > 9 else 0.25}
          Buttons:
            container: {gap: 0.1}
            layout: {}
            bind: {container.flow: "'row' if tall else 'column'", layout.visible: has_buttons}
            children:
              Swap:
                button: Swap
                command: swap
                layout: {grow: 1}
                bind: {button.text: "tr('Swap') if tall else swap_label", button.enabled: can_swap}
              Hint:
                button: Hint
                command: hint
                layout: {grow: 1}
                bind:
                  button.text: tr('Hint') if tall else tr('Thinking') if is_thinking else hint_label
                  button.enabled: can_hint
              Undo:
                button: Undo
                command: undo
                layout: {grow: 1}
                bind: {button.text: "tr('Undo') if tall else undo_label", button.enabled: can_undo}
              Restart: {button: Restart, command: restart, layout: {grow: 1, visible: false}}
              Pause:
                button: Pause
                command: pause
                layout: {grow: 1}
                bind: {button.text: "tr('Pause') if tall else pause_label"}
