"""Playing recorded moves back, on the screen or into a GIF."""
