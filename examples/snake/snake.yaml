name: Snake
camera: {width: 16, height: 13.6}
garden: {radius: 6, seed: 1}
pace: 0.26
nodes:
  Lawn: {}
  Score: {position: [-7.6, 5.9], text: {size: 0.6, bold: true, align: left, tint: "#ffd166"}}
  Message: {position: [0, -6.3], text: {value: "Space: start. Left and right: turn", size: 0.42}}

# One tick, in order.
systems: [rounds, steer, crawl, berries, show]
