# Of a round or of the match. It is high up, so that the line and what crossed it stay in view.
# Nothing is beside its main button, so a key that aims cannot move the focus.
extends: screen-panel
vars: {heading: "", score: "", sent: "", defeat: false}
set:
  Shade: null
  Dialog/Heading:
    text: {size: 0.5}
    bind: {text.value: heading, text.tint: "'theme.danger' if defeat else 'theme.good'"}
  Dialog:
    layout: {anchor: top}
    bind: {layout.margin: 0.2 if tall or window_height < 9 else 1.5}
    children:
      Score: {text: {size: 0.6, bold: true}, bind: {text.value: score}}
      Sent:
        text: {size: 0.28, tint: theme.dim}
        bind: {text.value: sent}
      NextRound: {button: {text: Next round, tint: theme.accent}, command: next_round}
      Rematch: {button: {text: Rematch, tint: theme.accent}, command: rematch}
      Other:
        container: {flow: row}
        children:
          SaveReplay: {button: Save replay, layout: {grow: 1}, command: save_replay}
          Leave: {button: Leave, layout: {grow: 1}, command: back}
