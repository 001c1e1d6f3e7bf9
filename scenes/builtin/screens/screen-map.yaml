# The buttons under a travel map. The screen keeps `Buttons` at the bottom of the window,
# and labels them.
extends: screen
portrait: {}
nodes:
  Buttons:
    position: [0, -5.5]
    children:
      Back:
        position: [-6.6, 0]
        button: {width: 2.3, height: 0.62}
        portrait: {x: -3, width: 2.1, height: 0.98}
      Route:
        position: [-3.3, 0]
        button: {width: 4, height: 0.62}
        portrait: {x: -1.85, y: 1.1, width: 4.4, height: 0.98}
      Turn:
        position: [0.45, 0]
        button: {width: 3.2, height: 0.62}
        portrait: {x: 2.28, y: 1.1, width: 3.55, height: 0.98}
      Centre:
        position: [3.35, 0]
        button: {width: 2.3, height: 0.62}
        portrait: {x: -0.73, width: 2.15, height: 0.98}
      ZoomOut:
        position: [5.37, 0]
        button: {width: 1.5, height: 0.62}
        portrait: {x: 1.35, width: 1.7, height: 0.98}
      ZoomIn:
        position: [7, 0]
        button: {width: 1.5, height: 0.62}
        portrait: {x: 3.2, width: 1.7, height: 0.98}
