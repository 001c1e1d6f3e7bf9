"""The text of a code: `hexpop1x`, a length, and a level's bytes as letters and digits.

It has no other sign, since chat programs take those for markup. So whatever else is found in it
was added on the way, and the length tells where the words after it begin.
"""

import contextlib
import itertools
import re
import string
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from ...engine.errors import HexpopError
from ...engine.language.translation import mark, tr
from ..moves import Move
from .dictionary import DICTIONARY

FORMAT = 1
MOST_CHARACTERS = 16_000
MOST_BYTES = 100_000
MOST_MOVES = 300

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_LENGTH_DIGITS, _CHECK_BYTES = 3, 4
_START = re.compile(r"[Hh]expop([0-9]{1,3})x")
_MOVE = re.compile(r"(s?)([0-9]{1,4})|([0-9]{1,3}),([0-9]{1,3})")
_RAW_DEFLATE = -zlib.MAX_WBITS
# Of a pasted text, and of the places in it that look like a code's start.
_MOST_PASTED, _MOST_STARTS = 200_000, 4

_NO_CODE = mark("There is no level's code in this text.")
_CUT_SHORT = mark("This code is cut short. Copy the whole of it.")
_DAMAGED = mark("This code is damaged or cut short. Copy it again.")
_NEWER = mark("This code is from a newer hexpop. Upgrade to open it.")
_TOO_LARGE = mark("This is too large for a code: the limit is {limit} characters.")
_TOO_LARGE_INSIDE = mark("This is too large for a code: the limit is {limit} bytes of level.")


class CodeError(HexpopError):
    """A level has no code, or a code has no level. Its `str` is English, for commands."""

    def __init__(self, template: str, **values: str) -> None:
        super().__init__(template.format(**values))
        self._template, self._values = template, values

    @property
    def for_player(self) -> str:
        return tr(self._template, **self._values)


@dataclass(slots=True, frozen=True)
class CodeContent:
    """A level's YAML, and the moves that are said to win it. Neither has been checked."""

    scene: str
    moves: Sequence[Move] = ()


def encode(content: CodeContent) -> str:
    """Raises CodeError if it is too large."""
    moves = " ".join(map(_write_move, content.moves))
    plain = f"{content.scene}\0{moves}".encode()
    if len(plain) > MOST_BYTES:
        raise CodeError(_TOO_LARGE_INSIDE, limit=f"{MOST_BYTES:,}")
    packer = zlib.compressobj(9, wbits=_RAW_DEFLATE, memLevel=9, zdict=DICTIONARY)
    packed = packer.compress(plain) + packer.flush()
    # A digit holds less than a byte. The 1 keeps any zeros at the front.
    body = _to_digits(int.from_bytes(b"\1" + packed[:MOST_CHARACTERS] + _check(packed)))
    code = f"hexpop{FORMAT}x{_to_digits(len(body)).zfill(_LENGTH_DIGITS)}{body}"
    if len(code) > MOST_CHARACTERS:
        raise CodeError(_TOO_LARGE, limit=f"{MOST_CHARACTERS:,}")
    return code


def link_to(site: str, code: str) -> str:
    """A browser sends no fragment to the host."""
    return f"{site.partition('#')[0]}#{code}"


def has_code(text: str) -> bool:
    """Whether a code starts anywhere in a text. It may not be whole."""
    return bool(_START.search(_letters_and_digits(text)))


def decode(text: str) -> CodeContent:
    """The first whole code in a text, such as a link or a chat's message. Raises CodeError."""
    text = _letters_and_digits(text)
    starts = list(itertools.islice(_START.finditer(text), _MOST_STARTS))
    if not starts:
        raise CodeError(_NO_CODE)
    for start in starts[:-1]:  # A site's own name may look like a start.
        with contextlib.suppress(CodeError):
            return _read_from(start)
    return _read_from(starts[-1])


def _letters_and_digits(text: str) -> str:
    return re.sub("[^0-9A-Za-z]+", "", unquote(text[:_MOST_PASTED]))


def _read_from(start: re.Match[str]) -> CodeContent:
    if int(start[1]) != FORMAT:
        raise CodeError(_NEWER if int(start[1]) > FORMAT else _DAMAGED)
    text, at = start.string, start.end() + _LENGTH_DIGITS
    length = _from_digits(text[start.end() : at])
    if len(text) < at + length:
        raise CodeError(_CUT_SHORT)
    if at + length - start.start() > MOST_CHARACTERS:
        raise CodeError(_TOO_LARGE, limit=f"{MOST_CHARACTERS:,}")
    number = _from_digits(text[at : at + length])
    raw = number.to_bytes((number.bit_length() + 7) // 8)
    packed = raw[1:-_CHECK_BYTES]
    if raw != b"\1" + packed + _check(packed):
        raise CodeError(_DAMAGED)
    try:
        scene, _, moves = _inflate(packed).decode().partition("\0")
        return CodeContent(scene, tuple(map(_read_move, moves.split())))
    except (zlib.error, ValueError) as error:
        raise CodeError(_DAMAGED) from error


def _inflate(packed: bytes) -> bytes:
    unpacker = zlib.decompressobj(_RAW_DEFLATE, DICTIONARY)
    plain = unpacker.decompress(packed, MOST_BYTES + 1)
    if len(plain) > MOST_BYTES:
        raise CodeError(_TOO_LARGE_INSIDE, limit=f"{MOST_BYTES:,}")
    if not unpacker.eof:
        raise CodeError(_DAMAGED)
    return plain


def _check(packed: bytes) -> bytes:
    return zlib.crc32(packed).to_bytes(_CHECK_BYTES)


def _to_digits(number: int) -> str:
    digits = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))


def _from_digits(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    return number


def _write_move(move: Move) -> str:
    if move.cell is not None:
        return "{},{}".format(*move.cell)
    return f"{'s' * move.swap}{round(move.angle * 10)}"


def _read_move(word: str) -> Move:
    if not (move := _MOVE.fullmatch(word)):
        raise ValueError("this is no move")
    swap, tenths, col, row = move.groups()
    return Move(int(tenths) / 10, bool(swap)) if tenths else Move(cell=(int(col), int(row)))
