container: {gap: 0.06, scroll: true}
layout: {grow: 1}
vars: {tip: "", backdrop: "", has_backdrop: false, generate: "", shoots: true}
connections: [{signal: value_changed, from: Tip/Value, do: [let: {tip: value}]}]
children:
  Name: {instance: ./field.yaml, set: {Label: {text: {value: Name}}}, tooltip: The name that players see.}
  Tip: {instance: ./field.yaml, set: {Label: {text: {value: Tip}}}, tooltip: "A sentence of advice, shown beside the board."}
  WholeTip: {text: {size: 0.25, tint: theme.note, align: left}, layout: {}, bind: {layout.visible: tip, text.value: tip}}
  Tint: {instance: ./field.yaml, set: {Label: {text: {value: Tint}}}, tooltip: &tint "The colour of the sky and the walls: a colour’s name, or #rrggbb."}
  Tints: {container: {flow: row, gap: 0.04, justify: end}, tooltip: *tint}
  Backdrop:
    container: {flow: row, gap: 0.08}
    tooltip: An image file to show behind the board, in place of the sky.
    children:
      Label: {text: {value: Backdrop, size: 0.25, tint: theme.dim, align: left}}
      Value:
        button: {height: 0.5}
        layout: {width: 2, grow: 1}
        bind: {button.text: backdrop}
        command: choose_backdrop
      Remove: {button: {text: ×, height: 0.5}, bind: {button.enabled: has_backdrop}, command: remove_backdrop, tooltip: Back to the sky.}
  Heading: {text: {value: Board, size: 0.28, bold: true, tint: theme.accent, align: left, valign: bottom}, layout: {height: 0.5}}
  Board: {container: {gap: 0.06}}
  Buttons:
    container: {columns: 2, gap: 0.06}
    children:
      Recentre: {button: {text: Recentre, height: 0.5}, command: recentre, tooltip: Moves the bubbles to the middle of the board.}
      Generate:
        button: {height: 0.5}
        bind: {button.text: generate, button.enabled: shoots}
        command: generate
        tooltip: Starts from a level that is proven winnable.
