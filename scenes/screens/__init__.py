"""The game's screens. Each is a YAML scene and a class that handles its buttons and keys."""
