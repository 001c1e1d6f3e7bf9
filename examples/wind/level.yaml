name: Crosswind
tip: The wind bends your shot, and turns after each one. Trust the guide.
wind: 4
systems: {add: [{name: wind, before: physics}]}
connections:
  - {signal: shot_resolved, action: turn_wind}
board: |
  R R B B G G Y Y
   R R B B G Y Y
  . G G . . R R .
