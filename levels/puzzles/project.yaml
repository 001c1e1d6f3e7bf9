format: 1
name: Puzzles
id: hexpop-puzzles
ending: Ice, rainbows, bombs and glass, and you saw through them all. That was the last puzzle.
chapters:
  - name: Puzzles
    levels:
      - ./1-thin-ice.yaml
      - ./2-rainbow-bridge.yaml
      - ./3-short-fuse.yaml
      - ./4-quick-change.yaml
      - ./5-knock-on.yaml
      - ./6-cut-glass.yaml
