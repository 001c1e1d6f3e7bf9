# The readout over a travel map and the buttons under it.
extends: screen
vars:
  name: ""
  status: ""
  status_tint: theme.dim
  distance: ""
  steps: ""
  cost: ""
  spent: ""
  route: ""
  tops: ""
  help: ""
nodes:
  Readout:
    layout: {anchor: top, grow: 1, margin: 0}
    container: {padding: 0.15, gap: 0.1}
    panel: {tint: theme.panel, radius: 0}
    bind: {container.flow: "'column' if tall else 'row'"}
    children:
      Words:
        container: {gap: 0}
        layout: {grow: 1}
        children:
          Name: {text: {size: 0.36, bold: true, align: left, lines: 1}, bind: {text.value: name}}
          Status:
            layout: {height: 0.76}
            text: {size: 0.28, align: left, lines: 2}
            bind: {text.value: status, text.tint: status_tint}
      Figures:
        container: {flow: row, gap: 0.1, justify: center}
        children:
          Distance: {instance: screen-map-figure, with: {caption: Distance, value: distance}}
          Steps: {instance: screen-map-figure, with: {caption: Steps, value: steps}}
          Cost: {instance: screen-map-figure, with: {caption: Cost, value: cost, tint: theme.accent}}
          Spent: {instance: screen-map-figure, with: {caption: Spent, value: spent}}
  Bar:
    layout: {anchor: bottom, grow: 1, margin: 0}
    container: {padding: 0.12, gap: 0.08}
    panel: {tint: theme.panel, radius: 0}
    children:
      Buttons:
        container: {gap: 0.1}
        bind: {container.flow: "'column' if tall else 'row'"}
        children:
          Modes:
            container: {flow: row, gap: 0.1}
            layout: {grow: 1}
            children:
              Route:
                button: {}
                command: route
                layout: {grow: 1, width: 3.9}
                bind: {button.text: route}
              Turn:
                button: {}
                command: turn
                layout: {grow: 1, width: 3.1}
                bind: {button.text: tops}
          View:
            container: {flow: row, gap: 0.1}
            layout: {grow: 1}
            children:
              Centre: {button: Centre, command: centre, layout: {grow: 1}}
              ZoomOut: {button: –, tooltip: Zoom out, command: zoom_out, layout: {grow: 1}}
              ZoomIn: {button: +, tooltip: Zoom in, command: zoom_in, layout: {grow: 1}}
              Back: {button: Back, command: back, layout: {grow: 1}}
      Help:
        layout: {}
        text: {size: 0.25, tint: theme.dim, lines: 1}
        bind:
          layout.visible: not tall and window_height > 9
          text.value: help
