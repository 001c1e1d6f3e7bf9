"""How a level looks. Views only read the world, and draw with pens, so they need no OpenGL."""
