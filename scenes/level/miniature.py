"""A piece as it looks, children and text included, to draw away from its board."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ...engine.assets.appearances import sprites_of
from ...engine.assets.images import image_name
from ...engine.draw.draw_list import Pen
from ...engine.ecs.components import Canvas, Panel, Point, Position, Sprite, Text
from ...engine.ecs.names import Names
from ...engine.ecs.transform import Transform, local_transform
from ...engine.ecs.world import World
from ...engine.language.translation import shown
from ...engine.nodes.prefab import Prefab
from ...engine.nodes.z_and_opacity import Opacity, Z

# A card has no room for what lies far from its piece, or is much bigger. In diameters.
_FARTHEST, _LARGEST, _WIDEST, _MOST_PARTS = 1.5, 1.5, 3.0, 12


class _Node(NamedTuple):
    components: dict[type, Any]
    children: list[_Node]


class _Drawn(NamedTuple):
    look: Sprite | Panel | Text
    place: Transform
    alpha: float
    z: float
    # Whether it goes over the neighbours, as all but the piece's own sprites do.
    is_raised: bool


@dataclass(slots=True, frozen=True)
class Miniature:
    """It holds copies, so its world can be closed."""

    parts: tuple[_Drawn, ...] = ()

    @classmethod
    def of_node(cls, world: World, entity: int) -> Miniature:
        def read(node: int) -> _Node:
            return _Node(world.components_by_type(node), [*map(read, world.tree.children(node))])

        return cls._of(world.names, read(entity))

    @classmethod
    def of_prefab(cls, names: Names, prefab: Prefab) -> Miniature:
        def read(node: Prefab) -> _Node:
            components = {type(part): part for part in node.components}
            return _Node(components, [*map(read, node.children.values())])

        return cls._of(names, read(prefab))

    @classmethod
    def _of(cls, names: Names, piece: _Node) -> Miniature:
        piece.components.pop(Position, None)
        parts = [*_parts(names, piece, Transform(), 1, 0, is_piece=True)][:_MOST_PARTS]
        return cls(tuple(sorted(parts, key=lambda part: part.z)))

    def with_images(self, files: Mapping[str, str]) -> Miniature:
        """With a theme's files in place of the images that it names."""

        def themed(look: Sprite | Panel | Text) -> Sprite | Panel | Text:
            if not isinstance(look, Sprite):
                return look
            return replace(look, image=files.get(look.image.partition("@")[0], look.image))

        return Miniature(tuple(part._replace(look=themed(part.look)) for part in self.parts))

    def bounds(self) -> tuple[float, float, float, float]:
        """The left, bottom, right and top of all that it draws, and of its own cell."""
        xs, ys = [-0.5, 0.5], [-0.5, 0.5]
        for part in self.parts:
            width, height = _size_of(part)
            xs += part.place.x - width / 2, part.place.x + width / 2
            ys += part.place.y - height / 2, part.place.y + height / 2
        return min(xs), min(ys), max(xs), max(ys)

    def draw(self, pen: Pen, at: Point = (0, 0), *, raised: bool | None = None) -> None:
        """Draw it one unit wide. Give `raised` to draw a board in two passes."""
        for part in self.parts:
            if raised in (None, part.is_raised):
                _draw_part(pen, at, part)


def _parts(
    names: Names, node: _Node, above: Transform, alpha: float, z: float, *, is_piece: bool = False
) -> Iterator[_Drawn]:
    own = node.components
    place = above.child(local_transform(own))
    alpha *= own[Opacity].value if Opacity in own else 1
    z += own[Z].z if Z in own else 0
    if Canvas in own or alpha <= 0 or not place.scale_x * place.scale_y:
        return
    if max(abs(place.x), abs(place.y)) <= _FARTHEST:
        for look in (own.get(Panel), *sprites_of(names, own), own.get(Text)):
            if look is not None:
                copy = look if isinstance(look, Sprite) else replace(look)
                yield _Drawn(copy, place, alpha, z, z > 0 or not (is_piece or z))
    for child in node.children:
        yield from _parts(names, child, place, alpha, z)


def _size_of(part: _Drawn) -> Point:
    """That of a text is a guess."""
    look, wide, tall = part.look, abs(part.place.scale_x), abs(part.place.scale_y)
    if isinstance(look, Sprite):
        return min(_LARGEST, look.size * wide), min(_LARGEST, look.size * wide)
    if isinstance(look, Panel):
        return min(_WIDEST, look.width * wide), min(_LARGEST, look.height * tall)
    size = min(_LARGEST, look.size * tall)
    return min(_WIDEST, 0.6 * size * len(shown(look.value))), 1.25 * size


def _draw_part(pen: Pen, at: Point, part: _Drawn) -> None:
    look, (x, y, degrees, wide, tall), alpha, _, _ = part
    x, y = at[0] + x, at[1] + y
    if isinstance(look, Sprite):
        pen.image(
            image_name(look),
            (x, y),
            _size_of(part)[0],
            look.tint,
            alpha=alpha,
            angle=degrees,
            flip_x=wide < 0,
            flip_y=tall < 0,
        )
    elif isinstance(look, Panel):
        pen.panel((x, y), *_size_of(part), look.tint, look.radius, alpha)
    else:
        pen.text(
            shown(look.value),
            (x, y),
            min(_LARGEST, look.size * abs(tall)),
            look.tint,
            align=look.align,
            valign=look.valign,
            bold=look.bold,
            width=min(_WIDEST, (look.width or _WIDEST) * abs(wide)),
            lines=2,
            alpha=alpha,
            font=look.font,
        )
