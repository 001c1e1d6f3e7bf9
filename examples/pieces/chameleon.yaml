name: Wait for it
tip: The chameleons change colour after every shot. Hit them when they match.
rules: {shots: 6, par: 3}
legend:
  M: {instance: chameleon, color: red}
  N: {instance: chameleon, color: green}
queue: [red, blue, green]
board: |
  M M . . G . . N N
   R . . G G . . B
