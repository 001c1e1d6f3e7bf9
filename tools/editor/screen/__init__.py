"""The editor's window: its panels, its tools and its test play."""
