"""Makes a game for people who have no hexpop: a program, or a web page."""

__all__: list[str] = []
