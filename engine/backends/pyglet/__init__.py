"""The only code that touches pyglet. Import it through `engine.runner`."""
