"""Everything that shows a game: the camera, the field, the nodes and the guide."""

import math

from ...engine.assets import theme
from ...engine.draw.draw_list import Frame, Pen
from ...engine.draw.world_view import WorldView
from ...engine.ecs.components import Camera
from ...engine.scene.build.blueprint import Blueprint
from ...engine.ui.areas import Area
from ...systems.physics import FALL_BELOW_LAUNCHER, Shot
from ...systems.shared.rules import Progress, Rules, can_move, ceiling_y, muzzle
from ...systems.shooter.ceiling import shots_until_push
from ...systems.shooter.launcher import Launcher, Magazine
from ...systems.shooter.loss import rows_to_spare
from ...systems.shooter.pick import Cursor
from ..game import Game
from ..moves import Move
from .aiming import draw_guide, draw_hint, draw_launcher
from .backdrop import draw_backdrop
from .components import Field
from .effects import Effects
from .field import WALL, draw_tray, draw_well
from .flourish import Flourish
from .mascot import Mascot
from .miniature import Miniature
from .picking import PickPreview
from .room import Room, fitted
from .transitions import Transitions

SHORT_GUIDE = 4.5
_ABOVE_CEILING, _BELOW_MUZZLE = 0.5, 1.25
# A taller board scrolls, rather than shrink its bubbles further.
_TALLEST_VIEW = 19.0
_MOST_ROOM_BELOW = FALL_BELOW_LAUNCHER - _BELOW_MUZZLE - 0.5
# The view comes back this long after the player has scrolled it, or at the next shot.
_SCROLL_SECONDS = 5.0


class LevelView:
    def __init__(self, game: Game, *, scrolls: bool = True) -> None:
        self.game, self.world = game, game.world
        self.world_view = WorldView(game.world, game.clock)
        self.effects, self._transitions = Effects(game.world), Transitions(game.world)
        self.mascot, self.flourish = Mascot(game.world), Flourish(game.world)
        self.short_guide = False
        # The level's number and chapter, as in "9 · Funfair".
        self.place = ""
        self.hint: Move | None = None
        # Whether letting go of the pointer would cancel the shot.
        self.cancelling = False
        # Whether a press is held on the board, which must then stay where it is.
        self.is_held = False
        # False for a finger that has lifted, and so points at nothing.
        self.shows_cursor = True
        self._picks = PickPreview(game.world)
        # Where the board goes, if not in the whole frame.
        self.room: Room | None = None
        # Under a HUD, a level's own camera that has no margin keeps the whole frame.
        self.is_under_hud = True
        # Whether it shares the window: it then draws no backdrop, and its well ends with `room`.
        self.shares_window = False
        # How far the player has scrolled from where the camera would be, and until when.
        self._scroll = self._scrolled_for = 0.0
        self._scrolled_at_shot = 0
        # Of the last frame: the world's pen, and the pixels of the well and of the queue that
        # stands in for a launcher out of sight.
        self.pen: Pen | None = None
        self.well: Area | None = None
        self.floating_queue: Area | None = None
        self._shoots = self.world.resource(Blueprint).lists("launcher")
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
        for part in (self.effects, self._transitions, self.mascot, self.flourish):
            part.update(seconds)
        self._scrolled_for -= 0 if self.is_held else seconds
        if self._scrolled_for <= 0 or self._scrolled_at_shot != self.world.resource(Progress).shots:
            self._scroll = 0.0
        ease = 1 if self.effects.calm else 1 - math.exp(-7 * seconds)
        self._view_bottom += (self._wanted_bottom() - self._view_bottom) * ease

    @property
    def scrolls(self) -> bool:
        return self._height < self._top - self._bottom

    def scroll_by(self, rows: float) -> None:
        self._scroll += rows
        self._scrolled_for = _SCROLL_SECONDS
        self._scrolled_at_shot = self.world.resource(Progress).shots

    @property
    def aspect(self) -> float:
        """The width over the height of a `room` that the board fills."""
        shown = self.world.find(self.world.root, Camera) or self._shown()
        return shown.width / shown.height

    def _shown(self) -> Camera:
        """The rectangle of the board that is in view."""
        width, middle = self.world.cells.grid.width, self._view_bottom + self._height / 2
        sides, above = (2 * WALL, _ABOVE_CEILING - WALL) if self._shoots else (0.7, 0)
        return Camera(width / 2, middle - above / 2, max(width + sides, 5), self._height - above)

    def _well_in_pixels(self, pen: Pen) -> Area:
        """From wall to wall, and from the room's floor up to the ceiling."""
        canvas = pen.frame.canvas
        floor, roof = (canvas.to_pixels((0, y))[1] for y in (self.room or canvas.edges())[1::2])
        left, ceiling = pen.to_pixels((-WALL, WALL))
        right, _ = pen.to_pixels((self.world.cells.grid.width + WALL, 0))
        return Area(left, floor, right, min(roof, ceiling))

    def _well_ends(self, pen: Pen) -> tuple[float, float] | None:
        if not (self.room and self.shares_window):
            return None
        bottom, top = (pen.frame.canvas.to_pixels((0, y)) for y in self.room[1::2])
        return pen.from_pixels(bottom)[1], pen.from_pixels(top)[1]

    def _wanted_bottom(self) -> float:
        """The y of the view's lower edge that shows the lowest bubbles and any flying shot."""
        world, highest = self.world, self._top - self._height
        if highest <= self._bottom:
            return self._bottom
        lowest = world.cells.grid.center((0, world.cells.lowest_row()))[1] + ceiling_y(world)
        usual = min(highest, max(self._bottom, lowest - 0.5 * self._height))
        self._scroll = min(highest, max(self._bottom, usual + self._scroll)) - usual
        shots = [world.locate(entity)[1] - 0.7 * self._height for entity, _ in world.query(Shot)]
        return min(highest, max([usual + self._scroll, *shots]))

    def _camera(self, frame: Frame) -> Camera:
        world, room = self.world, self.room or frame.canvas.edges()
        if world.find(world.root, Camera) or not world.tree.find("Board"):
            own = self.world_view.camera(frame)
            is_fitted = own.margin or self.shares_window or not self.is_under_hud
            return fitted(own, frame, room) if self.room and is_fitted else own
        # Falling bubbles would vanish in view if there were much room below a wide board.
        return fitted(self._shown(), frame, room, _MOST_ROOM_BELOW if self._shoots else None)

    def draw(self, frame: Frame) -> None:
        with self.world.esper_world:  # Once, and not for each of many reads.
            self._draw(frame)

    def _draw(self, frame: Frame) -> None:
        world, effects = self.world, self.effects
        fields, width = world.query(Field), world.cells.grid.width
        look = fields[0][1] if fields else Field()
        if not self.shares_window:
            draw_backdrop(frame, look.tint, look.backdrop)
        camera = self._camera(frame)
        pen = self.pen = frame.through(camera)
        self.well = self._well_in_pixels(pen) if self._shoots else None
        lift, ceiling_lift = effects.slide()
        for _, field in fields[:1]:
            if self._shoots:
                draw_well(pen, world, field.tint, ceiling_lift, self._well_ends(pen))
            else:
                draw_tray(pen, width, self._tray_height, field.tint)
        poses = effects.poses(launcher_is_empty=self.flourish.has_emptied_launcher)
        self.world_view.poses = poses if effects.calm else self._transitions.added_to(poses)
        self.world_view.board_shift = self._tremble(), lift
        self.world_view.draw(frame, camera)
        self._draw_aim(pen)
        if self._shoots and self.game.status == "lost":
            self._mark_crossing(pen)
        effects.draw(pen)
        self.flourish.draw(pen, calm=effects.calm)

    def _mark_crossing(self, pen: Pen) -> None:
        """Ring the bubbles that lost the game by crossing the line."""
        cells, pen = self.world.cells, pen.moved(0, ceiling_y(self.world))
        first_over = cells.lowest_row() + 1 + rows_to_spare(self.world)
        for cell in cells.entities:
            if cell[1] >= first_over:
                pen.image("ring", cells.grid.center(cell), 1.3, theme.DANGER)

    def _tremble(self) -> float:
        due = shots_until_push(self.world)
        if due is None or due > 2 or self.effects.calm or self.game.status != "playing":
            return 0.0
        return math.sin(self.effects.time * 50) * 0.05 / due

    def _draw_choice(self, pen: Pen) -> None:
        cells, cursor = self.world.cells, self.world.find(self.world.root, Cursor)
        cell = cursor.cell if cursor and self.shows_cursor else None
        if cell and cell in cells.grid and cell[1] <= cells.lowest_row():
            self._picks.draw(pen, cell)
        if self.hint and self.hint.cell:
            pen.image("ring", cells.grid.center(self.hint.cell), 1.14, theme.GOLD)

    def _draw_aim(self, pen: Pen) -> None:
        world, ready = self.world, can_move(self.world)
        if ready:
            self._draw_choice(pen.moved(0, ceiling_y(world)))
        for _, launcher in world.query(Launcher)[:1] if self._shoots else ():
            x, y = muzzle(world)
            angle = self.flourish.aim(pen, calm=self.effects.calm) or launcher.angle
            foot = ends[0] - y if (ends := self._well_ends(pen)) else None
            pen.moved(x, y).remember(draw_launcher, angle, foot)
            self.mascot.draw(pen.moved(x, y), foot, calm=self.effects.calm)
            if ready and self.hint:
                draw_hint(pen, world, self.game.preview(self.hint.angle))
            if ready and not self.cancelling:
                limits = (world.resource(Rules).guide, SHORT_GUIDE if self.short_guide else None)
                reach = min((limit for limit in limits if limit is not None), default=None)
                phase = 0 if self.effects.calm else self.effects.time * 1.5
                draw_guide(pen, world, self.game.preview(launcher.angle), reach, phase)
            self.floating_queue = None
            if (well := self.well) and pen.to_pixels((x, y - 0.5))[1] < well.bottom:
                screen = pen.frame.interface
                floor = screen.moved(*screen.from_pixels((well.middle[0], well.bottom)))
                self._draw_queue_out_of_sight(floor.moved(0, 0.6))

    def _draw_queue_out_of_sight(self, pen: Pen) -> None:
        self.floating_queue = Area(*pen.to_pixels((-1.05, -0.5)), *pen.to_pixels((1.05, 0.5)))
        pen.panel((0, 0), 2.1, 1.0, theme.RAISED, 0.5)
        waiting = self.world.resource(Magazine).waiting
        for (entity, _), x, size in zip(waiting, (0.45, -0.5), (0.8, 0.6), strict=False):
            if self.world.exists(entity):
                Miniature.of_node(self.world, entity).draw(pen.moved(x, 0, size))
