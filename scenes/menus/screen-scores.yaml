# Its system fills each `Rows`.
extends: screen-panel
with: {heading: Scores}
systems: [menu, screen_scores, commands]
vars: {endless_note: "", daily_note: ""}
set:
  Dialog:
    container: {padding: 0.2}
    bind: {layout.width: 14.6 if window_width > 14.6 else 7.4}
    children:
      Tables:
        container: {scroll: true, gap: 0.15}
        bind: {container.columns: 2 if window_width > 14.6 else 1}
        children:
          Endless:
            container: {padding: 0.12, gap: 0.08}
            panel: {tint: theme.panel}
            children:
              Name: {text: {value: Endless, size: 0.36, bold: true}}
              Rows: {container: {gap: 0}}
              Note:
                text: {size: 0.28, tint: theme.note}
                layout: {}
                bind: {text.value: endless_note, layout.visible: endless_note}
          Daily:
            container: {padding: 0.12, gap: 0.08}
            panel: {tint: theme.panel}
            children:
              Name: {text: {value: Daily, size: 0.36, bold: true}}
              Rows: {container: {gap: 0}}
              Note: {text: {size: 0.28, tint: theme.note}, bind: {text.value: daily_note}}
      Back: {button: {text: Back, tint: theme.accent}, command: back}
