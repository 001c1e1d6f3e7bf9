# `choose_file` opens it. Its system adds a button for each place, folder and file.
extends: screen-panel
with: {width: 12.4}
systems: [menu, screen_file_chooser, commands]
vars: {heading: "", verb: "", replace: "", nothing: "", advice: "", folder: "", message: "", replacing: false}
set:
  Dialog/Heading: {text: {size: 0.5, align: left, lines: 2}, bind: {text.value: heading}}
  Dialog:
    layout: {grow: 1}
    container: {gap: 0.15, padding: 0.3}
    children:
      Folder: {text: {size: 0.25, tint: theme.dim, align: left, lines: 1}, bind: {text.value: folder}}
      Name: {text_input: {placeholder: Name, max_length: 1000}}
      Body:
        container: {gap: 0.15}
        layout: {grow: 1}
        bind: {container.flow: "'column' if tall else 'row'"}
        children:
          Places:
            container: {gap: 0.06, padding: 0.1}
            bind: {container.flow: "'row' if tall else 'column'", container.scroll: not tall}
          Files:
            container: {gap: 0}
            layout: {grow: 1}
            panel: {tint: theme.panel, radius: 0.2}
            children:
              List: {container: {scroll: true, gap: 0.06, padding: 0.1}, layout: {grow: 1}}
              Empty:
                text: {size: 0.28, tint: theme.dim}
                layout: {anchor: center}
                bind: {layout.visible: nothing, text.value: nothing}
      Foot:
        container: {align: center}
        bind: {container.flow: "'column' if tall else 'row'"}
        children:
          Message:
            text: {size: 0.28, align: left, lines: 3}
            layout: {grow: 1}
            bind:
              text.value: message if message else advice
              text.tint: "'theme.accent' if message else 'theme.dim'"
          Answers:
            container: {flow: row}
            children:
              Cancel: {button: {text: Cancel, width: 2.6}, command: back}
              Choose:
                button: {width: 2.6, tint: theme.accent}
                command: choose
                bind: {button.text: replace if replacing else verb}
