# One level on a page of `levels`, whose system sets these vars.
level_card: {}
button: {}
vars:
  number: 1
  name: ""
  label: ""
  stars: 0
  score: 0
  medal: false
  note: ""
  has_stars: true
  in_progress: false
  is_locked: false
container: {gap: 0.05, padding: 0.13}
layout: {}
bind:
  layout.height: max(2.4, min(4.2, (window_height - 2.7) / (2 if window_width > 11 else 4) - 0.1))
children:
  Picture:
    layout: {grow: 1}
    panel: {tint: theme.background, radius: 0.14, height: 0.5}
    level_picture: {}
    children:
      Lock:
        sprite: {image: icon_lock, size: 0.9}
        layout: {anchor: center, margin: 0}
        bind: {layout.visible: is_locked}
      InProgress:
        # Low on the picture, where most boards are empty.
        layout: {anchor: bottom, margin: 0.12}
        container: {padding: 0.06}
        panel: {tint: theme.accent, radius: 0.14}
        z: 1
        bind: {layout.visible: in_progress}
        children:
          Words: {text: {value: In progress, size: 0.25, bold: true, tint: theme.background}}
  Name: {text: {size: 0.28, bold: true, lines: 2}, z: 1, bind: {text.value: label}}
  Record:
    container: {flow: row, gap: 0.08, align: center, justify: center}
    layout: {height: 0.46}
    children:
      Stars: {instance: screen-stars, layout: {}, bind: {layout.visible: has_stars}}
      Medal: {sprite: {image: medal, size: 0.44}, layout: {}, bind: {layout.visible: medal}}
      Note:
        text: {size: 0.25, tint: theme.dim, lines: 1}
        z: 1
        layout: {}
        bind: {text.value: note, layout.visible: note}
