"""What things look and sound like: images, fonts, sounds, tints and the theme."""
