# The buttons under a travel map. The screen keeps `Buttons` at the bottom of the window.
extends: screen
nodes:
  Buttons:
    position: [0, -5.5]
    children:
      Back: {position: [-6.6, 0], button: {text: Back (Esc), width: 2.3, height: 0.62}}
      Route: {position: [-3.3, 0], button: {width: 4, height: 0.62}}
      Turn: {position: [0.45, 0], button: {width: 3.2, height: 0.62}}
      Centre: {position: [3.35, 0], button: {text: Centre (C), width: 2.3, height: 0.62}}
      ZoomOut: {position: [5.37, 0], button: {text: Out (−), width: 1.5, height: 0.62}}
      ZoomIn: {position: [7, 0], button: {text: In (+), width: 1.5, height: 0.62}}
