"""A level as one line of text, which a chat or a link can carry."""
