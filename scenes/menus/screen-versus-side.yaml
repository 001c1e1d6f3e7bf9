# One side of a match. Its game is drawn in `Playfield`, and `Stars` and `Bubbles` are given icons.
params: {tint: theme.good}
vars: {name: "", stars: 2, incoming: 0, incoming_text: "", keys: "", banner: "", banner_tint: theme.accent}
container: {gap: 0}
layout: {}
children:
  Notes:
    container: {gap: 0.12}
    children:
      Card:
        container: {padding: 0.16, gap: 0.06, justify: center}
        layout: {height: 1.25}
        panel: {tint: theme.panel, radius: 0.15}
        children:
          Stripe:
            layout: {anchor: top, grow: 1, height: 0.06, margin: 0}
            panel: {tint: $tint, radius: 0.03, height: 0.06}
          Who:
            container: {flow: row, gap: 0.05}
            children:
              Name:
                layout: {grow: 1}
                text: {size: 0.28, tint: $tint, bold: true, align: left, lines: 2}
                bind: {text.value: name}
              Stars: {layout: {height: 0.44}, bind: {layout.width: stars * 0.44}}
          Incoming:
            container: {flow: row, gap: 0.12}
            children:
              Count:
                text: {size: 0.25, align: left, lines: 1}
                bind:
                  text.value: incoming_text
                  text.tint: "'theme.danger' if incoming else 'theme.dim'"
              Bubbles: {layout: {grow: 1, height: 0.42}}
  Playfield:
    container: {gap: 0, align: center}
    layout: {grow: 1}
    children:
      Above: {layout: {grow: 7}}
      Banner:
        groups: passes_presses
        layout: {}
        panel: {tint: theme.button, rim: theme.rim}
        text: {size: 0.36, bold: true, lines: 4}
        bind: {layout.visible: banner, text.value: banner, text.tint: banner_tint}
      Below: {layout: {grow: 3}}
  Keys:
    container: {padding: 0.08, justify: center}
    layout: {height: 0.9}
    panel: {tint: theme.panel, radius: 0.15}
    bind:
      layout.visible: plays and not (tall and not equal or device == 'touch' and window_height < 9)
      layout.height: 1.6 if tall else 0.9
    children:
      Words: {text: {size: 0.25, tint: theme.dim}, bind: {text.value: keys}}
