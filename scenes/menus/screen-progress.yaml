extends: screen-panel
with: {heading: Progress}
systems: [menu, screen_progress, commands]
vars: {outcome: "", failed: false, advice: ""}
set:
  Dialog:
    children:
      Message:
        container: {scroll: true}
        children:
          Words:
            text: {size: 0.28}
            bind:
              text.value: outcome if outcome else advice
              text.tint: "'theme.danger' if failed else 'theme.good' if outcome else 'theme.note'"
      Save: {button: {text: Save to a file, tint: theme.accent}, command: save}
      Load: {button: Load from a file, command: load}
      Back: {button: Back, command: back}
