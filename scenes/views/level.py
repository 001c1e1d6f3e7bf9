"""Everything that shows a game: the camera, the field, the nodes, the guide and the panels."""

import math

from ...engine.assets import theme
from ...engine.assets.images import image_name
from ...engine.components import Camera
from ...engine.draw.draw_list import Frame, Pen
from ...engine.draw.world_view import WorldView, looks
from ...engine.scene.blueprint import Blueprint
from ...systems.ceiling import shots_until_push
from ...systems.launcher import Launcher, Magazine
from ...systems.physics import FALL_BELOW_LAUNCHER, Shot
from ...systems.pick import Cursor
from ...systems.rules import Rules, can_move, ceiling_y, muzzle
from ..game import Game, Move
from . import hud
from .aiming import draw_guide, draw_hint, draw_launcher
from .backdrop import draw_backdrop
from .components import Field, Hud
from .effects import Effects
from .field import WALL, draw_tray, draw_well

SHORT_GUIDE = 4.5
_ABOVE_CEILING, _BELOW_MUZZLE = 0.5, 1.25
# A taller board scrolls, rather than shrink its bubbles further.
_TALLEST_VIEW = 19.0
_MOST_ROOM_BELOW = FALL_BELOW_LAUNCHER - _BELOW_MUZZLE - 0.5
_MARGIN = hud.WIDTH + 0.4


class LevelView:
    def __init__(self, game: Game, *, scrolls: bool = True) -> None:
        self.game, self.world = game, game.world
        self.world_view = WorldView(game.world, game._clock)
        self.effects = Effects(game.world)
        self.short_guide = False
        # The level's number and chapter, as in "9 · Funfair".
        self.place = ""
        self.hint: Move | None = None
        # How far the player has scrolled from where the camera would be.
        self.scroll = 0.0
        # The world's pen in the last frame, and how far the panels' middles were from the centre.
        self.pen: Pen | None = None
        self.panel_x = 6.0
        self._shoots = "launcher" in self.world.resource(Blueprint).systems
        self._tray_height = (
            -self.world.cells.grid.center((0, self.world.cells.lowest_row()))[1] + 0.5
        )
        self._top = _ABOVE_CEILING
        self._bottom = (
            muzzle(self.world)[1] - _BELOW_MUZZLE if self._shoots else -self._tray_height - 0.5
        )
        tallest = max(_TALLEST_VIEW, 1.5 * self.world.cells.grid.width) if scrolls else math.inf
        self._height = min(self._top - self._bottom, tallest)
        self._view_bottom = self._wanted_bottom()

    def update(self, seconds: float) -> None:
        self.effects.update(seconds)
        ease = 1 if self.effects.calm else 1 - math.exp(-7 * seconds)
        self._view_bottom += (self._wanted_bottom() - self._view_bottom) * ease

    def _wanted_bottom(self) -> float:
        """The y of the view's lower edge that shows the lowest bubbles and any flying shot."""
        world, highest = self.world, self._top - self._height
        if highest <= self._bottom:
            return self._bottom
        lowest = world.cells.grid.center((0, world.cells.lowest_row()))[1] + ceiling_y(world)
        usual = min(highest, max(self._bottom, lowest - 0.5 * self._height))
        self.scroll = min(highest, max(self._bottom, usual + self.scroll)) - usual
        shots = [world.locate(entity)[1] - 0.7 * self._height for entity, _ in world.query(Shot)]
        return min(highest, max([usual + self.scroll, *shots]))

    def _camera(self, frame: Frame) -> Camera:
        world, width = self.world, self.world.cells.grid.width
        if world.find(world.root, Camera) or not world.tree.find("Board"):
            return self.world_view.camera(frame)
        middle = self._view_bottom + self._height / 2
        camera = Camera(width / 2, middle, max(width + 0.7, 5), self._height, _MARGIN)
        if self._shoots:
            # Limit the room below a wide board, or falling bubbles would vanish in view.
            spare = self._view_bottom - frame.through(camera).edges()[1]
            camera.y += max(0, spare - _MOST_ROOM_BELOW)
        return camera

    def draw(self, frame: Frame) -> None:
        world, effects = self.world, self.effects
        fields, width = world.query(Field), world.cells.grid.width
        look = fields[0][1] if fields else Field()
        draw_backdrop(frame, look.tint, look.backdrop)
        camera = self._camera(frame)
        pen = self.pen = frame.through(camera)
        lift, ceiling_lift = effects.slide()
        for _, field in fields[:1]:
            if self._shoots:
                draw_well(pen, world, field.tint, ceiling_lift)
            else:
                draw_tray(pen, width, self._tray_height, field.tint)
        self.world_view.poses, self.world_view.board_shift = (
            effects.poses(),
            (self._tremble(), lift),
        )
        self.world_view.draw(frame, camera)
        self._draw_aim(pen)
        effects.draw(pen)
        half_width = (max(width / 2, 2.3) + WALL) * pen.unit / frame.canvas.unit
        self.panel_x = (
            min(half_width + 0.3, frame.canvas.edges()[2] - hud.WIDTH - 0.12) + hud.WIDTH / 2
        )
        if world.query(Hud):
            left, right = (frame.canvas.moved(side * self.panel_x, 0) for side in (-1, 1))
            hud.draw_hud(left, right, self.game, "Shot" if self._shoots else "Move", self.place)
        self._draw_banner(frame.canvas)

    def _tremble(self) -> float:
        due = shots_until_push(self.world)
        if due is None or due > 2 or self.effects.calm or self.game.status != "playing":
            return 0.0
        return math.sin(self.effects.time * 50) * 0.05 / due

    def _draw_aim(self, pen: Pen) -> None:
        world, ready = self.world, can_move(self.world)
        cursor = world.find(world.root, Cursor)
        marks = ((cursor and cursor.cell, theme.INK), (self.hint and self.hint.cell, theme.GOLD))
        for cell, tint in marks:
            if (
                ready
                and cell
                and (cell in world.cells.entities or cell[1] <= world.cells.lowest_row())
            ):
                pen.moved(0, ceiling_y(world)).image(
                    "ring", world.cells.grid.center(cell), 1.14, tint
                )
        for _, launcher in world.query(Launcher)[: self._shoots]:
            x, y = muzzle(world)
            pen.moved(x, y).remember(draw_launcher, launcher.angle)
            if ready and self.hint:
                draw_hint(pen, world, self.game.preview(self.hint.angle))
            if ready:
                limits = (world.resource(Rules).guide, SHORT_GUIDE if self.short_guide else None)
                reach = min((limit for limit in limits if limit is not None), default=None)
                phase = 0 if self.effects.calm else self.effects.time * 1.5
                draw_guide(pen, world, self.game.preview(launcher.angle), reach, phase)
            if y < pen.edges()[1] + 0.5:
                self._draw_queue_out_of_sight(pen.frame.canvas)

    def _draw_queue_out_of_sight(self, canvas: Pen) -> None:
        pen = canvas.moved(0, canvas.edges()[1] + 0.6)
        pen.panel((0, 0), 2.1, 1.0, theme.RAISED, 0.5)
        waiting = self.world.resource(Magazine).waiting
        for (entity, _), x, size in zip(waiting, (0.45, -0.5), (0.8, 0.6), strict=False):
            for sprite in looks(self.world, entity) if self.world.exists(entity) else ():
                pen.image(image_name(sprite), (x, 0), size * sprite.size, sprite.tint)

    def _draw_banner(self, canvas: Pen) -> None:
        text, until = self.effects.announcement
        if text := text if self.effects.time < until else hud.hurry_warning(self.world):
            width, height = min(7.0, 1.2 + 0.26 * len(text)), 0.9 + 0.45 * min(4, len(text) // 24)
            canvas.panel((0, -2.3), width, height, theme.RAISED, alpha=0.92)
            canvas.text(text, (0, -2.3), 0.36, theme.GOLD, bold=True, width=6.6, lines=5)
