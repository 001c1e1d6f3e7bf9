# All that surrounds the board, which the editor draws in `Stage`. Systems fill in the rest.
extends: screen
vars:
  shows_tabs: false
  # The editor sets these.
  tab: Level
  tool: Paint
  mirror: false
  can_undo: false
  can_redo: false
  can_test: false
  can_watch: false
  file: ""
  state: ""
  dirty: false
  heading: ""
  tint: theme.dim
  detail: ""
  notice: ""
  flags: ""
  has_heat: false
  shows_heat: true
nodes:
  Window:
    layout: {anchor: center, grow: 1, margin: 0}
    container: {gap: 0}
    children:
      Toolbar:
        container: {flow: row, gap: 0.2, padding: 0.12}
        panel: &edged {tint: theme.panel, rim: theme.focus, radius: 0}
        children:
          Tools:
            container: &row {flow: row, gap: 0.06}
            layout: {grow: 7}
            children:
              Select:
                layout: {grow: 1}
                button: {text: "Select\nS", height: 0.6}
                bind: {button.chosen: tool == 'Select'}
                command: select
                tooltip: Selects bubbles, to move, flip or copy.
              Paint:
                layout: {grow: 1}
                button: {text: "Paint\nB", height: 0.6}
                bind: {button.chosen: tool == 'Paint'}
                command: paint
                tooltip: Paints with the bubble in hand.
              Erase:
                layout: {grow: 1}
                button: {text: "Erase\nE", height: 0.6}
                bind: {button.chosen: tool == 'Erase'}
                command: erase
                tooltip: Erases bubbles.
              Fill:
                layout: {grow: 1}
                button: {text: "Fill\nF", height: 0.6}
                bind: {button.chosen: tool == 'Fill'}
                command: fill
                tooltip: Paints a whole patch.
              Pick:
                layout: {grow: 1}
                button: {text: "Pick\nI", height: 0.6}
                bind: {button.chosen: tool == 'Pick'}
                command: pick
                tooltip: Takes a bubble of the board in hand.
              Rows:
                layout: {grow: 1}
                button: {text: "Rows\nR", height: 0.6}
                bind: {button.chosen: tool == 'Rows'}
                command: rows
                tooltip: Inserts or deletes a row.
              Mirror:
                layout: {grow: 1}
                button: {text: "Mirror\nM", height: 0.6}
                bind: {button.chosen: mirror}
                command: mirror
                tooltip: Mirrors each stroke and fill, left to right.
          History:
            container: *row
            layout: {grow: 3}
            children:
              Undo:
                layout: {grow: 1}
                button: {text: "Undo\nCtrl+Z", height: 0.6}
                bind: {button.enabled: can_undo}
                command: undo
                tooltip: Takes back the last change.
              Redo:
                layout: {grow: 1}
                button: {text: "Redo\nCtrl+Y", height: 0.6}
                bind: {button.enabled: can_redo}
                command: redo
                tooltip: Makes it again.
              Save:
                layout: {grow: 1}
                button: {text: "Save\nCtrl+S", height: 0.6}
                command: save
                tooltip: Saves the level.
          Play:
            container: *row
            layout: {grow: 2}
            children:
              Test:
                layout: {grow: 1}
                button: {text: "Test\nT", height: 0.6}
                bind: {button.enabled: can_test}
                command: test
                tooltip: Plays the board as it stands.
              Watch:
                layout: {grow: 1}
                button: {text: "Watch\nW", height: 0.6}
                bind: {button.enabled: can_watch}
                command: watch
                tooltip: Shows the solver’s win.
          # A narrow window has room for one side panel at a time.
          ToTabs:
            button: {text: Tabs, height: 0.55}
            bind: {layout.visible: window_width < 12 and not shows_tabs}
            layout: {}
            connections: [{signal: clicked, from: ., do: [let: {shows_tabs: true}]}]
          ToPalette:
            button: {text: Palette, height: 0.55}
            bind: {layout.visible: window_width < 12 and shows_tabs}
            layout: {}
            connections: [{signal: clicked, from: ., do: [let: {shows_tabs: false}]}]
      Middle:
        container: {flow: row, gap: 0}
        layout: {grow: 1}
        children:
          Left:
            vars: {hand: "", takes_color: false, shoots: true}
            container: {gap: 0.08, padding: 0.18, scroll: true}
            layout: {width: 3.5}
            bind: {layout.visible: window_width >= 12 or not shows_tabs}
            panel: *edged
            children:
              File: {text: {size: 0.28, bold: true, align: left, lines: 1}, bind: {text.value: file}}
              State:
                text: {size: 0.25, align: left, lines: 1}
                bind:
                  text.value: state
                  text.tint: "'theme.accent' if dirty else 'theme.dim'"
              Files:
                container: &pairs {columns: 2, gap: 0.06}
                children:
                  New: {button: {text: New, height: 0.5}, command: new, tooltip: Starts another level. Ctrl+N}
                  Open: {button: {text: Open, height: 0.5}, command: open, tooltip: Opens a level. Ctrl+O}
                  SaveAs: {button: {text: Save as, height: 0.5}, command: save_as, tooltip: "Saves under another name, and mends relative paths. Ctrl+Shift+S"}
                  Close: {button: {text: Close, height: 0.5}, command: close, tooltip: Leaves the editor. Ctrl+Q}
              Share: {button: {text: Copy code, height: 0.5}, command: share, tooltip: "Copies the level as one line, to send to a friend. Ctrl+Shift+C"}
              Hand: {text: {size: 0.28, bold: true, tint: theme.accent, align: left, lines: 1}, bind: {text.value: hand}}
              Palette: {container: &tray {columns: 4, gap: 0.04, scroll: true}, layout: {height: 2.3, grow: 1}}
              Colors: {container: {columns: 8, gap: 0}, layout: {}, bind: {layout.visible: takes_color}}
              QueueHeading: {text: {value: Queue, size: 0.28, bold: true, tint: theme.accent, align: left}, layout: {}, bind: {layout.visible: shoots}}
              Queue: {container: *tray, layout: {height: 1.45}, bind: {layout.visible: shoots}}
              Selection:
                container: *pairs
                layout: {}
                bind: {layout.visible: tool == 'Select'}
                children:
                  Copy: {button: {text: Copy, height: 0.5}, command: copy, tooltip: Ctrl+C}
                  Cut: {button: {text: Cut, height: 0.5}, command: cut, tooltip: Ctrl+X}
                  Paste: {button: {text: Paste, height: 0.5}, command: paste, tooltip: Ctrl+V pastes at the pointer.}
                  Delete: {button: {text: Delete, height: 0.5}, command: delete, tooltip: Deletes the selection. Del}
                  Flip: {button: {text: Flip ↔, height: 0.5}, command: flip, tooltip: Flips left to right. X}
                  Turn: {button: {text: Flip ↕, height: 0.5}, command: flip_upside_down, tooltip: Flips upside down. Y}
              BrushKeys:
                text: {value: "Right drag erases\n1 to 8 take a colour\nThe wheel zooms\nArrows move about", size: 0.25, tint: theme.dim, align: left}
                layout: {height: 1.62}
                bind: {layout.visible: tool != 'Select' and tool != 'Rows'}
              RowKeys:
                text: {value: "Click inserts a row\nRight click deletes it", size: 0.25, tint: theme.dim, align: left}
                layout: {height: 1.62}
                bind: {layout.visible: tool == 'Rows'}
          Centre:
            container: {gap: 0}
            layout: {grow: 1}
            children:
              Stage:
                layout: {grow: 1}
                children:
                  Notice:
                    layout: {anchor: bottom}
                    panel: {tint: theme.focus, rim: theme.accent}
                    text: {size: 0.25, align: left, width: 7.2, lines: 16}
                    bind: {layout.visible: notice, text.value: notice}
              Status:
                container: {gap: 0.02, padding: 0.15}
                layout: {height: 1.8}
                panel: *edged
                children:
                  Verdict:
                    container: {flow: row, gap: 0.06, align: center}
                    children:
                      Heading: {text: {size: 0.36, bold: true, align: left, lines: 1}, layout: {grow: 1}, bind: {text.value: heading, text.tint: tint}}
                      Flags:
                        button: {height: 0.42, tint: theme.accent}
                        layout: {}
                        bind: {layout.visible: flags, button.text: flags}
                        command: flags
                        tooltip: Shows the advice for each flag.
                      Heat:
                        button: {text: Heat, height: 0.42}
                        layout: {}
                        bind: {layout.visible: has_heat, button.chosen: shows_heat}
                        command: heat
                        tooltip: Marks what lost simulated games left standing. A larger, redder dot is more often. H
                  Detail: {text: {size: 0.25, align: left, lines: 3}, bind: {text.value: detail}}
          # Each tab's scene is added here when it is first opened.
          Right:
            container: {gap: 0.15, padding: 0.18}
            layout: {width: 4.8}
            bind: {layout.visible: window_width >= 12 or shows_tabs}
            panel: *edged
            children:
              Tabs:
                container: *row
                children:
                  Level: {button: {text: Level, height: 0.55}, layout: {grow: 1}, command: level_tab, bind: {button.chosen: tab == 'Level'}}
                  Rules: {button: {text: Rules, height: 0.55}, layout: {grow: 1}, command: rules_tab, bind: {button.chosen: tab == 'Rules'}}
                  Project: {button: {text: Project, height: 0.55}, layout: {grow: 1}, command: project_tab, bind: {button.chosen: tab == 'Project'}}
