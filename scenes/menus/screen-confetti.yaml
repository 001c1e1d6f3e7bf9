# One kind of what rains down behind the ending.
params: {image: spark, tint: "#ffffff", count: 14}
position: [0, 0.6]
particles:
  image: $image
  tint: $tint
  count: $count
  stream: true
  seconds: 7
  size: 0.55
  width: 24
  direction: 270
  spread: 30
  speed: 2
  gravity: 0.25
  spin: 90
  fade: 0.2
