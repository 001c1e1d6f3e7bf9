# yaml-language-server: $schema=./hexpop.schema.json
name: Night
camera: {y: 0.2, width: 11.6, height: 12.8}
vars: {oil: 0, gems: 0}   # The system `explore` keeps these.
nodes:
  Land:
    island: {radius: 5}
    children:
      Hero:
        explorer: {sight: 2, gems: 5, spare_oil: 4}
        position: [0, 0]
        sprite: {image: explorer, size: 0.95}
        z: 1
  Hud:
    canvas: {}
    children:
      Counts:
        layout: {anchor: top}
        container: {flow: row, gap: 0.25, padding: 0.25}
        panel: {}
        children:
          OilLabel: {text: Oil}
          Oil: {text: {bold: true, tint: theme.accent}, layout: {width: 0.7}, bind: {text.value: oil}}
          GemsLabel: {text: Gems left}
          Gems: {text: {bold: true, tint: "#ff9ad5"}, layout: {width: 0.5}, bind: {text.value: gems}}
      Help:
        layout: {anchor: bottom}
        text:
          value: "Click a lit tile to walk, or press Q E, A D or Z C.\nA step burns 1 oil, or 2 in a forest."
          size: 0.28
          tint: theme.dim
connections:
  - {signal: gem_found, do: [play_sound: pop]}
  - signal: explored
    when: won
    do:
      - play_sound: win
      - open_scene: {scene: ./result.yaml, params: {heading: All found!}}
  - {signal: explored, when: not won, do: [play_sound: lose, open_scene: ./result.yaml]}
  - {signal: pressed, when: action == 'back', do: [change_scene: ./title.yaml]}

# One tick, in order.
systems: [island, pointer, explore, tween]
