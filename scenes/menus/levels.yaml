# A project's chapters, or any other list of levels. A page has as many as the scene has cards.
extends: screen
backdrop: {}
systems: {add: [{name: levels, before: commands}]}
params: {card: level-card}
vars: {heading: Levels, page: 1, pages: 1, page_label: 1 of 1, quit_label: Back}
nodes:
  Page:
    layout: {anchor: center, width: 15.4, grow: 1}
    container: {gap: 0.15}
    children:
      Heading: {text: {size: 0.6, bold: true, lines: 2}, z: 1, bind: {text.value: heading}}
      Cards:
        container: {columns: 4, scroll: true, justify: center}
        layout: {grow: 1}
        bind: {container.columns: 4 if window_width > 11 else 2}
        children:
          Card1: {instance: $card}
          Card2: {instance: $card}
          Card3: {instance: $card}
          Card4: {instance: $card}
          Card5: {instance: $card}
          Card6: {instance: $card}
          Card7: {instance: $card}
          Card8: {instance: $card}
      Foot:
        container: {flow: row, gap: 0.15, align: center}
        children:
          Quit: {button: {width: 1.8}, command: quit, bind: {button.text: quit_label}}
          Space: {layout: {grow: 1}}
          Previous: {button: {text: "←", width: 1.2}, command: previous, tooltip: Previous page}
          Number:
            text: {size: 0.28, bold: true, lines: 1}
            panel: {tint: theme.panel}
            layout: {width: 2.3}
            bind: {text.value: page_label, layout.visible: pages > 1}
          Next: {button: {text: "→", width: 1.2}, command: next, tooltip: Next page}
connections:
  - {signal: pressed, when: action == 'back', do: [command: back]}
  - {signal: swiped, when: direction == 'left', do: [command: next]}
  - {signal: swiped, when: direction == 'right', do: [command: previous]}
