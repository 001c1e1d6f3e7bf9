"""One line of text that is being typed."""

_SEEN_AFTER_CARET = 4


class TextEntry:
    """It starts with all of its text selected, so that typing replaces it."""

    def __init__(self, text: str = "", longest: int = 200) -> None:
        self.text, self._first, self._longest = text, text, longest
        self._caret, self.selected = len(text), bool(text)

    @property
    def changed(self) -> bool:
        return self.text != self._first

    def type(self, text: str) -> None:
        if self.selected:
            self._cut(0, len(self.text))
        text = text[: max(0, self._longest - len(self.text))]
        self.text = self.text[: self._caret] + text + self.text[self._caret :]
        self._caret += len(text)

    def press(self, key: str, *, ctrl: bool = False) -> None:
        """Move the caret or delete, by a word with `ctrl`. Other keys do nothing."""
        text, caret = self.text, self._caret
        before = text[:caret].rstrip().rfind(" ") + 1 if ctrl else max(0, caret - 1)
        after = f"{text}  ".find(" ", caret + 1) if ctrl else caret + 1
        if self.selected:
            before, after = 0, len(text)
        places = {"LEFT": before, "RIGHT": min(len(text), after), "HOME": 0, "END": len(text)}
        if key in places:
            self._caret, self.selected = places[key], False
        elif key == "BACKSPACE":
            self._cut(before, after if self.selected else caret)
        elif key == "DELETE":
            self._cut(before if self.selected else caret, after)
        elif key == "A" and ctrl:
            self.selected = bool(text)

    def shown(self, room: int) -> str:
        """The text with a bar for the caret, from late enough that the bar is within `room`."""
        if self.selected:
            return self.text
        start = max(0, min(len(self.text), self._caret + _SEEN_AFTER_CARET) - room)
        return f"{'…' * bool(start)}{self.text[start : self._caret]}|{self.text[self._caret :]}"

    def _cut(self, start: int, end: int) -> None:
        self.text, self._caret, self.selected = self.text[:start] + self.text[end:], start, False
