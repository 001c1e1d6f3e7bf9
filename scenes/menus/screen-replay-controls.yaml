# The controls of a replay. They read the vars `counter`, `state`, `toggle`, `ended` and `help`.
container: {gap: 0.1}
children:
  Progress:
    container: {gap: 0.1}
    bind: {container.flow: "'row' if tall else 'column'"}
    children:
      Words:
        container: {gap: 0, padding: 0.08, justify: center}
        layout: {}
        panel: {tint: theme.panel}
        # Of one size, so that the timeline does not move under a finger.
        bind: {layout.width: 2.3 if tall else 4}
        children:
          Counter:
            text: {size: 0.25, bold: true, tint: theme.accent}
            z: 1
            bind: {text.value: counter}
          State: {text: {size: 0.25, lines: 1}, z: 1, bind: {text.value: state}}
      Timeline: {slider: {step: 1}, tooltip: Timeline, layout: {grow: 1}}
      Skip: {button: Skip, command: skip, bind: {button.enabled: not ended}}
  # In a row of its own, or a longer caption would wrap the others and put Leave under a finger.
  Toggle: {button: {tint: theme.accent}, command: toggle, bind: {button.text: toggle}}
  Buttons:
    container: {gap: 0.1}
    bind: {container.flow: "'row' if tall else 'column'"}
    children:
      Pairs:
        container: {flow: row, gap: 0.1}
        layout: {}
        bind: {layout.grow: 1 if tall else 0}
        children:
          Step:
            container: {flow: row, gap: 0.1}
            layout: {grow: 1}
            children:
              Back: {button: ←, tooltip: Step back, command: step_back, layout: {grow: 1}}
              Ahead:
                button: →
                tooltip: Step on
                command: step_on
                layout: {grow: 1}
                bind: {button.enabled: not ended}
          Speed:
            container: {flow: row, gap: 0.1}
            layout: {grow: 1}
            children:
              Slower: {button: –, tooltip: Slower, command: slower, layout: {grow: 1}}
              Faster: {button: +, tooltip: Faster, command: faster, layout: {grow: 1}}
      Leave: {button: Leave, command: back}
  Help:
    container: {padding: 0.12, justify: center}
    layout: {height: 1.6}
    panel: {tint: theme.panel}
    bind: {layout.visible: not tall and window_height > 9}
    children:
      Words:
        text: {size: 0.25, tint: theme.dim}
        z: 1
        bind: {text.value: help}
