"""A running program: its screens, its input and the files that it keeps."""
