# Its system adds a row for each action.
extends: screen-panel
with: {heading: Keys}
systems: [screen_keys, menu, commands]
vars: {versus: false, is_long: false, outcome: "", by_touch: "", by_pad: "", by_keys: ""}
set:
  Dialog:
    bind: {layout.width: 14.6 if is_long and not tall else 7.6}
    children:
      Advice:
        text: {size: 0.28}
        bind:
          text.tint: "'theme.accent' if outcome else 'theme.dim'"
          text.value: >-
            outcome if outcome else by_touch if device == 'touch'
            else by_pad if device == 'pad' and not versus else by_keys
      Rows:
        container: {scroll: true, gap: 0.12}
        bind: {container.columns: 2 if is_long and not tall else 1}
      Buttons:
        container: {flow: row, gap: 0.16}
        children:
          Reset: {button: Reset, layout: {grow: 1}}
          Back: {button: {text: Back, tint: theme.accent}, command: back, layout: {grow: 1}}
