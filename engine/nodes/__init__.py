"""The engine's own systems and actions, which any scene can list."""
