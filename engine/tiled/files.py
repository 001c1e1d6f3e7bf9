"""Opens the files that a map names, within one budget for them all."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ..assets.files import AssetError, read_asset, reload_if_saved
from ..assets.image_files import check_image
from .documents import parse
from .elements import Element, TiledError, brief

# What one map may hold, with its tile sets and templates.
LIMITS = {
    "bytes": 32 * 2**20,
    "cells": 4_000_000,
    "layers": 256,
    "objects": 10_000,
    "tiles in its tile sets": 65_536,
    "properties and points": 500_000,
}


class ImageFile(NamedTuple):
    path: str
    width: int
    height: int


@dataclass(slots=True)
class MapFiles:
    """`resolve` returns the file to open for a path, or raises AssetError if none may be."""

    resolve: Callable[[Path], Path] = Path
    checks_images: bool = True
    spent: dict[str, int] = field(default_factory=lambda: dict.fromkeys(LIMITS, 0))
    _documents: dict[tuple[Path, str], Element] = field(default_factory=dict)

    def spend(self, what: str, amount: int, element: Element) -> None:
        self.spent[what] += amount
        if self.spent[what] > LIMITS[what]:
            element.fail(f"the map has more than the limit of {LIMITS[what]:,} {what}")

    def open_map(self, path: Path) -> Element:
        try:
            return self._read(self.resolve(Path(os.path.abspath(path))), "map")  # noqa: PTH100
        except AssetError as error:
            raise TiledError(f"{path.name}: {error}") from None

    def open_named(self, element: Element, key: str, kind: str) -> Element:
        try:
            return self._read(self._locate(element, key), kind)
        except AssetError as error:
            element.fail(f"cannot use the {kind} {element.text(key)[-200:]!r}: {error}")

    def image(self, element: Element) -> ImageFile:
        """Where images go unchecked, the size is the one that the map states."""
        if element.flag("embedded"):
            element.fail("an image is embedded in the file; save it as a PNG file of its own")
        try:
            path = str(self._locate(element, "image"))
            if not self.checks_images:
                size = (element.whole(key, 0, 0) for key in ("imagewidth", "imageheight"))
                return ImageFile(path, *size)
            reload_if_saved(path)
            return ImageFile(path, *check_image(path))
        except AssetError as error:
            element.fail(f"cannot use the image {element.text('image')[-200:]!r}: {error}")

    def _locate(self, element: Element, key: str) -> Path:
        text = element.text(key).replace("\\", "/")
        # Windows would send the user's credentials to a server that such a path names.
        if text.startswith("//"):
            element.fail(f"{brief(text)} is on a network; copy the file to beside the map")
        return self.resolve(Path(os.path.normpath(element.file.parent / text)))

    def _read(self, path: Path, kind: str) -> Element:
        if (path, kind) not in self._documents:
            raw = read_asset(str(path))
            self.spend("bytes", len(raw), Element({}, path))
            self._documents[path, kind] = parse(raw, path, kind)
        return self._documents[path, kind]
