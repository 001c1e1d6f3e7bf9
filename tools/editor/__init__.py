"""The visual level editor: a `document`, the `edits` of its text, and the `screen`."""

__all__: list[str] = []
