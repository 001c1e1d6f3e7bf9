"""From a world to a draw list, which is plain data that any back end can show."""
