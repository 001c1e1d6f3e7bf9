"""The only code that imports pyglet. Enter it through `startup`, which sets its options first."""
