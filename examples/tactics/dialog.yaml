# A card over the battle. Each scene that extends it sets the button `First`.
params: {heading: "", detail: "", picture: ./art/blue-soldier.png}
canvas: {}
portrait: {spread: [1.15, 1.15]}
nodes:
  Shade: {panel: {width: 100, height: 100, tint: "#0a0c20"}, opacity: 0.6}
  Card: {position: [0, -0.35], panel: {width: 6.4, height: 6.7, tint: "#0f1230", radius: 0.4}}
  Figure:
    position: [0, 3.3]
    scale: 0.3
    sprite: {image: $picture, size: 2.6}
    tween: {to: {scale: 1}, seconds: 0.4, ease: back}
  Heading: {position: [0, 1.3], text: {value: $heading, size: 0.8, bold: true, tint: "#ffd166"}}
  Detail: {position: [0, 0.45], text: {value: $detail, size: 0.32, tint: "#a3abdc"}}
  First: {position: [0, -0.6]}
  Load: {instance: ./load-button.yaml, position: [0, -1.7]}
  Leave:
    position: [0, -2.8]
    button: Title screen
    connections: [{signal: clicked, from: ., action: change_scene, with: ./title.yaml}]
systems: [offer_load, menu, timer, tween]
