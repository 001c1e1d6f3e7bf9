"""Draws a tile map."""

from ..board.tiles import TileLayer
from ..nodes.tile_map import TileMap
from ..world import World
from .draw_list import Pen
from .drawers import DRAWERS


def _draw(pen: Pen, world: World, entity: int, tile_map: TileMap) -> None:
    pen = pen.moved(0, 0, tile_map.size)
    for layer in (*tile_map.layers.values(), *tile_map._highlights.values()):
        if layer.visible:
            _draw_layer(pen.moved(*layer._offset), tile_map, layer)


def _draw_layer(pen: Pen, tile_map: TileMap, layer: TileLayer) -> None:
    shape, alpha = tile_map._shape, layer.opacity
    for cell, tile in layer.items():
        x, y = shape.center(cell)
        if tile.fill:
            pen.image("hexagon", (x, y), 1.15, tile.fill, alpha=alpha, angle=30 * shape.flat)
        if tile.image:
            right, up, width, _ = tile._frame or (0, 0, shape.box[0], 0)
            pen.image(
                tile.image,
                (x + right, y + up),
                width,
                layer._tint,
                alpha=alpha,
                angle=tile.rotation,
                flip_x=tile.flip_x,
                flip_y=tile.flip_y,
            )


DRAWERS[TileMap] = _draw
