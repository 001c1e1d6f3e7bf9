"""Decodes the global ids of a tile layer or a chunk, in each form that Tiled stores."""

import base64
import struct
import zlib
from collections.abc import Sequence

from .elements import Element

_CHOOSE_ANOTHER = "in Tiled's Map Properties, set Tile Layer Format to Base64 (zlib compressed)"


def global_ids(layer: Element, block: Element, count: int) -> Sequence[int]:
    """`count` ids with their flag bits, row by row. `block` is the layer or a chunk of it."""
    data = block.values.get("data")
    if isinstance(data, str) and layer.choice("encoding", "csv", "base64") == "base64":
        raw = _unpacked(layer, block, data, 4 * count)
        ids: Sequence[int] = struct.unpack_from(f"<{len(raw) // 4}I", raw)
        if len(raw) > 4 * count:
            block.fail(f"the layer's data holds more than its {count:,} cells")
    else:
        ids = _listed(block, data.split(",", count) if isinstance(data, str) else data)
    if len(ids) != count:
        block.fail(f"the layer's data holds {len(ids):,} cells, and its size needs {count:,}")
    return ids


def _listed(block: Element, words: object) -> list[int]:
    if not isinstance(words, list):
        block.fail("the layer has no data")
    try:
        ids = list(map(int, words))
    except (TypeError, ValueError, OverflowError):
        block.fail("the layer's data must be one whole number for each of its cells")
    if ids and not 0 <= min(ids) <= max(ids) < 2**32:
        block.fail("the layer's data has a number that is no tile's id")
    return ids


def _unpacked(layer: Element, block: Element, text: str, size: int) -> bytes:
    """At most one byte more than `size` is ever inflated."""
    compression = layer.choice("compression", "", "zlib", "gzip", "zstd")
    if compression == "zstd":
        layer.fail(f"Zstandard compression is not supported; {_CHOOSE_ANOTHER}")
    try:
        raw = base64.b64decode("".join(text.split()), validate=True)
    except ValueError:
        block.fail("the layer's base64 data is damaged")
    if not compression:
        return raw
    # Adding 32 takes either a zlib or a gzip header.
    inflater = zlib.decompressobj(zlib.MAX_WBITS + 32)
    try:
        raw = inflater.decompress(raw, size + 1)
    except zlib.error:
        block.fail(f"the layer's {compression} data is damaged")
    if len(raw) <= size and not inflater.eof:
        block.fail(f"the layer's {compression} data is cut short")
    return raw
