# A travel map: point at a tile to see the route there, and click to walk it.
name: Hex map
extends: null
screen: map
map: {size: [34, 22], seed: 6, flat: false}
traveller: {speed: 8}

# A scene that extends this one can draw its own map in these letters, under `board`.
legend:
  W: {terrain: {name: water, tint: "#3f9fd8", image: waves}}
  P: {terrain: {name: plains, cost: 1, tint: "#a9cb6c", image: grass}}
  F: {terrain: {name: forest, cost: 3, tint: "#5a9e58", image: trees}}
  M: {terrain: {name: mountains, cost: 8, tint: "#a09a8e", image: peaks}}

systems: [terrain, map_cursor, route, walk]
