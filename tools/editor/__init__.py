"""The visual level editor. `Document` and `edits` are the model; `screen` puts it in a window."""

__all__: list[str] = []
