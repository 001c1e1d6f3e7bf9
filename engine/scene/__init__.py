"""From YAML to a world: read > compose > validate > build. Values keep where they came from."""
