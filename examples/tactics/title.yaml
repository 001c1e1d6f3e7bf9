name: Two Bridges
music: ./sound/tune.ogg
nodes:
  Sky: {sprite: {image: ./art/dusk.jpg, size: 22}, z: -10}
  King:
    position: [-5, -3.6]
    sprite: {image: ./art/blue-champion.png, size: 3.4}
  Warlord:
    position: [5, -3.6]
    sprite: {image: ./art/red-champion.png, size: 3.4}
  Menu:
    canvas: {}
    children:
      Name:
        position: [0, 7.5]
        text: {value: Two Bridges, size: 1.5, bold: true, tint: "#ffd166"}
        tween: {to: {position: [0, 3.9]}, seconds: 0.9, ease: bounce}
      Motto: {position: [0, 2.6], text: Drive the goblins from the river}
      New:
        position: [0, -2.6]
        button: New battle
        connections: [{signal: clicked, from: ., action: change_scene, with: ./battle.yaml}]
      Load: {instance: ./load-button.yaml, position: [0, -3.7]}
      Quit:
        position: [0, -4.8]
        button: Quit
        connections: [{signal: clicked, from: ., action: quit}]
systems: [offer_load, menu, tween]
