# `open_library` opens it. Its system adds a row for each thing on the shelf.
extends: screen
backdrop: {}
systems: [menu, screen_library, commands]
vars: {tab: levels, nothing: "", way_out: Back}
nodes:
  Page:
    layout: {anchor: center, grow: 1, width: 14.6}
    container: {}
    children:
      Heading:
        text: {value: Library, size: 0.6, bold: true}
        layout: {}
        bind: {layout.visible: window_height > 9}
      Tabs:
        container: {columns: 4, gap: 0.12}
        children:
          Levels: {button: My levels, command: levels, bind: {button.chosen: tab == 'levels'}}
          Packs: {button: Packs, command: packs, bind: {button.chosen: tab == 'packs'}}
          Replays: {button: Replays, command: replays, bind: {button.chosen: tab == 'replays'}}
          Removed: {button: Removed, command: removed, bind: {button.chosen: tab == 'removed'}}
        bind: {container.columns: 4 if window_width > 11 else 2}
      Shelf:
        container: {padding: 0.05}
        layout: {grow: 1}
        panel: {tint: theme.panel, rim: theme.rim, radius: 0.3}
        children:
          Rows: {container: {scroll: true, gap: 0.1, padding: 0.1}, layout: {grow: 1}}
          Empty:
            text: {size: 0.36, tint: theme.note}
            layout: {anchor: center, margin: 0.4}
            bind: {layout.visible: nothing, text.value: nothing}
      Buttons:
        container: {columns: 4, gap: 0.12}
        bind: {container.columns: 4 if window_width > 11 else 2}
        children:
          Back: {button: Back, command: back, layout: {grow: 1}, bind: {button.text: way_out}}
          Open: {button: Open a file…, command: open, layout: {grow: 1}}
          Paste: {button: Paste a code, command: paste, layout: {grow: 1}}
          Make: {button: {text: Make a level, tint: theme.accent}, command: make, layout: {grow: 1}}
connections:
  - {signal: pressed, when: action == 'back', do: [command: back]}
