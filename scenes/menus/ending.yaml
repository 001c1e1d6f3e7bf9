# After a project's last level, or the last that was still to win.
extends: screen
backdrop: {}
systems: {add: [particles]}
vars:
  name: ""
  heading: ""
  words: ""
  is_complete: false
  is_calm: false
  won: 0
  won_text: ""
  stars: 0
  stars_text: ""
  medals: 0
  medals_text: ""
  play_label: ""
  leave_label: Back
nodes:
  Confetti:
    layout: {anchor: top, margin: 0}
    bind: {opacity: 1 if is_complete and not is_calm else 0}
    children:
      Stars: {instance: screen-confetti, with: {image: spark, tint: theme.accent, count: 50}}
      Red: {instance: screen-confetti, with: {image: red}}
      Green: {instance: screen-confetti, with: {image: green}}
      Blue: {instance: screen-confetti, with: {image: blue}}
      Purple: {instance: screen-confetti, with: {image: purple}}
  Dialog:
    layout: {anchor: center, width: 7.2}
    container: {padding: 0.35, gap: 0.25}
    panel: {tint: theme.dialog, rim: theme.rim, radius: 0.45}
    bind: {layout.width: 7.2 if tall else 10 if window_height > 9 else 13}
    children:
      Story:
        container: {scroll: true, gap: 0.2}
        children:
          Picture:
            container: {align: center}
            children:
              Mascot:
                sprite: {image: mascot_cheer}
                bind: {sprite.size: 3.4 if window_height > 9 else 1.6}
          Heading: {text: {size: 0.6, bold: true, tint: theme.good}, bind: {text.value: heading}}
          Words: {text: {size: 0.34, tint: theme.note}, bind: {text.value: words}}
          Figures:
            container: {flow: row, gap: 0.3, justify: center}
            children:
              Won: {instance: screen-total, with: {image: icon_levels, words: won_text}}
              Stars:
                instance: screen-total
                with: {image: spark, tint: theme.accent, words: stars_text}
              Medals: {instance: screen-total, with: {image: medal, words: medals_text}}
      Buttons:
        container: {gap: 0.15}
        bind: {container.flow: "'column' if tall else 'row'"}
        children:
          Play:
            button: {tint: theme.accent}
            command: play
            layout: {grow: 1}
            bind: {button.text: play_label}
          Leave: {button: Back, command: back, layout: {grow: 1}, bind: {button.text: leave_label}}
connections:
  - {signal: pressed, when: action == 'back', do: [command: back]}
