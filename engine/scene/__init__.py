"""From YAML to a world: read > compose > validate > build. Each step keeps where values came from."""
