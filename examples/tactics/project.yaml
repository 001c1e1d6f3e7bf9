format: 1
name: Two Bridges
id: two-bridges
icon: ./art/blue-champion.png
plugins: [./game.py]
input: {end_turn: [E, PAD_Y]}
main: ./title.yaml
