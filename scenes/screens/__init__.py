"""The game as a player meets it. Each screen is a YAML scene, and a class that answers it."""
