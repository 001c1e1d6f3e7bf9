"""The level that is being edited: its text, its history and its recovery copy."""
