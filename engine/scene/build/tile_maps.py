"""Reads the Tiled map that a node's `tilemap` names, and makes children of its objects."""

import os
from dataclasses import replace
from pathlib import Path

from ...assets.files import WITHHELD, AssetError
from ...assets.images import file_part
from ...ecs.components import Sprite
from ...nodes.prefab import Prefab
from ...nodes.tile_map import TileMap
from ..read.access import Access
from ..read.problems import Report, quote
from ..read.values import Value
from .asset_paths import as_on_disk


def with_tiled_map(
    node: Prefab, asked: TileMap, written: Value, report: Report, access: Access
) -> tuple[Prefab, int]:
    """The node with its map read, and about how many of a scene's values that weighs."""
    from ...tiled.elements import TiledError
    from ...tiled.files import MapFiles
    from ...tiled.maps import MapReader

    place, text = written.place, written.text
    if access.folder is None:
        report.assets[Path(text)] = None
        asked.source = WITHHELD + text
        return node, 0
    start = Path(os.path.realpath(place.source.folder))

    def require_access(path: Path) -> Path:
        if not (place.source.is_builtin or access.may_open(path)):
            raise AssetError(access.refusal)
        return path

    def resolve(wanted: Path) -> Path:
        path = require_access(as_on_disk(require_access(wanted), start))
        if str(path) != str(wanted):
            report.warn(place, f"the letter case of {quote(wanted.name)} differs from the disk's")
        # A save reloads the scene, since even an image's size decides what tiles there are.
        report.chains.setdefault(path, ())
        report.assets[path] = None
        return path

    files = MapFiles(resolve, access.checks_assets)
    try:
        reader = MapReader(start / text.replace("\\", "/"), files, asked.size, asked.smooth)
        made = reader.read()
    except TiledError as error:
        report.error(place, f"cannot use the map: {error}")
    else:
        for warning in reader.warnings:
            report.warn(place, warning)
        # Its objects are now nodes like any other, so a dump of the world must not add them again.
        made.spawn_objects = False
        children = dict(made.objects) if asked.spawn_objects else {}
        for name, child in node.children.items():
            found = made.objects.get(name)
            children[name] = _laid_over(found, child) if found else child
        components = tuple(made if part is asked else part for part in node.components)
        node = replace(node, components=components, children=children)
    spent = files.spent
    return node, spent["objects"] + (spent["cells"] + spent["bytes"] // 8) // 100


def is_cut_from_map(component: object) -> bool:
    """Whether it is an object's sprite that a scene cannot write. The map gives it back."""
    part = file_part(component.image) if isinstance(component, Sprite) else None
    return part is not None and bool(part.numbers or part.color_key)


def _laid_over(found: Prefab, written: Prefab) -> Prefab:
    """A child with the name of one of the map's objects adds to that object."""
    components = {type(part): part for part in (*found.components, *written.components)}
    groups = dict.fromkeys((*found.groups, *written.groups))
    return replace(written, components=tuple(components.values()), groups=tuple(groups))
