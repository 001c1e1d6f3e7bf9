# A project's first screen. The system `title` sets its vars, and offers its commands.
extends: screen
backdrop: {}
systems: {add: [{name: title, before: commands}]}
vars:
  name: hexpop
  name_width: 4.2
  author: ""
  byline: ""
  stars: 0
  most_stars: 0
  medals: 0
  progress: ""
  play_label: Play
  quit_label: Quit
  has_modes: false
  daily_won: false
  time: 0.0
nodes:
  Page:
    layout: {anchor: center}
    container: {align: center, justify: center}
    bind:
      container.flow: "'row' if window_height < 11 and window_width > 14 else 'column'"
      container.gap: 0.7 if tall or window_height < 11 else 0.25
    children:
      Head:
        container: {gap: 0.08, align: center}
        layout: {}
        bind: {layout.width: "7.4 if window_height < 11 else min(14, window_width - 0.4)"}
        children:
          Bubbles:
            layout: {width: 7.2, height: 1.1}
            bind: {layout.visible: window_height > 11 or window_width > 14}
            children:
              A: {instance: screen-bubble, with: {color: red, x: -3.15}}
              B: {instance: screen-bubble, with: {color: orange, x: -2.25}}
              C: {instance: screen-bubble, with: {color: yellow, x: -1.35}}
              D: {instance: screen-bubble, with: {color: green, x: -0.45}}
              E: {instance: screen-bubble, with: {color: cyan, x: 0.45}}
              F: {instance: screen-bubble, with: {color: blue, x: 1.35}}
              G: {instance: screen-bubble, with: {color: purple, x: 2.25}}
              H: {instance: screen-bubble, with: {color: white, x: 3.15}}
          Logo: {}
          Name:
            text: {bold: true, lines: 4}
            layout: {}
            bind:
              text.value: name
              text.size: >-
                max(0.5, min(1.4, (7 if tall or window_height < 11 else 13) / max(1, name_width)))
              layout.visible: not has_modes
          Author:
            text: {size: 0.36, tint: theme.note, lines: 3}
            layout: {}
            bind: {text.value: byline, layout.visible: byline}
      Menu:
        container: {gap: 0.15, scroll: true}
        layout: {width: 7.4}
        children:
          Play:
            button: {height: 1.1, image: icon_start, tint: theme.accent}
            command: play
            bind: {button.text: play_label}
          Levels: {button: {text: Levels, image: icon_levels}, command: levels}
          Modes:
            container: {columns: 4, gap: 0.12}
            layout: {}
            bind: {layout.visible: has_modes}
            children:
              Daily:
                instance: screen-tile
                with: {text: Daily, image: icon_daily}
                command: daily
                children:
                  Won:
                    layout: {anchor: top_right, margin: 0.08}
                    container: {padding: 0.04}
                    panel: {tint: theme.good, radius: 0.12}
                    bind: {layout.visible: daily_won, opacity: 1 if daily_won else 0}
                    children:
                      Word: {text: {value: won, size: 0.25, bold: true, tint: theme.background}}
              Endless: {instance: screen-tile, with: {text: Endless, image: icon_endless}, command: endless}
              Puzzles: {instance: screen-tile, with: {text: Puzzles, image: icon_puzzles}, command: puzzles}
              Versus: {instance: screen-tile, with: {text: Versus, image: icon_versus}, command: versus}
          Extras:
            container: {flow: row, gap: 0.15}
            layout: {}
            bind: {layout.visible: has_modes}
            children:
              Scores: {button: Scores, command: scores, layout: {width: 2, grow: 1}}
              Library: {button: Library, command: library, layout: {width: 2, grow: 1}}
              Paste: {button: Paste a code, command: paste, layout: {width: 2, grow: 1}}
          Foot:
            container: {flow: row, gap: 0.15}
            children:
              Settings: {button: Settings, command: settings, layout: {width: 2.6, grow: 1}}
              About: {button: About, command: about, layout: {width: 2.2, grow: 1}}
              Quit:
                button: Quit
                command: quit
                layout: {width: 2.2, grow: 1}
                bind: {button.text: quit_label}
          Progress:
            container: {padding: 0.07}
            panel: {tint: theme._shade, radius: 0.2}
            layout: {}
            bind: {layout.visible: progress}
            children:
              Words: {text: {size: 0.28, tint: theme.note}, bind: {text.value: progress}}
connections:
  - {signal: pressed, when: action == 'back', do: [command: back]}
