# Its system adds a button for each language.
extends: screen-panel
with: {heading: Language}
systems: [screen_languages, menu, commands]
set:
  Dialog:
    bind: {layout.width: 7.6 if window_height > 10 else 12}
    children:
      Rows:
        container: {scroll: true, gap: 0.12}
        bind: {container.columns: 1 if window_height > 10 else 2}
      Note: {text: {value: An AI model made hexpop's own translations., size: 0.25, tint: theme.dim}}
      Back: {button: {text: Back, tint: theme.accent}, command: back}
