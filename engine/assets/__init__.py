"""What things look and sound like: images, tints and the theme."""
