"""The rules, one system to a file. Their order is written in the scene `classic`."""

from ..engine.assets.vector_image import shine
from . import travel as _travel  # noqa: F401 - importing registers them
from . import versus as _versus  # noqa: F401
from .gravity_drop import GravityDropSystem, is_fixed
from .match import MatchSystem, full_group, matches, victims
from .physics import Contact, Falling, PhysicsSystem, Shot
from .shared.rules import Progress, Rules, can_move, muzzle
from .shared.signals import (
    Arrived,
    Attacked,
    Bounced,
    CeilingDropped,
    Dropped,
    Fired,
    FireOrdered,
    Landed,
    Lost,
    Passed,
    Picked,
    PiecePlaced,
    PieceRecolored,
    PieceSpun,
    PopOrdered,
    Popped,
    RowAdded,
    Scored,
    Settled,
    ShotResolved,
    SwapOrdered,
    Swapped,
    Won,
)
from .shared.trajectory import Jump, cast, flight, heading, way_through
from .shooter import board_functions as _board_functions  # noqa: F401 - importing registers them
from .shooter import chains as _chains  # noqa: F401 - importing registers it
from .shooter.aim import AimSystem
from .shooter.board_actions import blast
from .shooter.ceiling import CeilingSystem, add_row, row_colors
from .shooter.compact_rule import CompactBoard, CompactRule
from .shooter.goal import GoalSystem, Scenery
from .shooter.launcher import Launcher, LauncherSystem, bubble_to_shoot
from .shooter.loss import LossSystem
from .shooter.pick import PickSystem
from .shooter.pieces import declare_piece
from .shooter.score import ScoreSystem, add_score
from .shooter.turn import TurnSystem
from .snapping import SnappingSystem

# isort: split
# Last, because the mechanics import the names above from this package, as plugins do.
from . import mechanics as _mechanics  # noqa: F401
from .mechanics.ice import Thawed

__all__ = [
    "AimSystem",
    "Arrived",
    "Attacked",
    "Bounced",
    "CeilingDropped",
    "CeilingSystem",
    "CompactBoard",
    "CompactRule",
    "Contact",
    "Dropped",
    "Falling",
    "FireOrdered",
    "Fired",
    "GoalSystem",
    "GravityDropSystem",
    "Jump",
    "Landed",
    "Launcher",
    "LauncherSystem",
    "LossSystem",
    "Lost",
    "MatchSystem",
    "Passed",
    "PhysicsSystem",
    "PickSystem",
    "Picked",
    "PiecePlaced",
    "PieceRecolored",
    "PieceSpun",
    "PopOrdered",
    "Popped",
    "Progress",
    "RowAdded",
    "Rules",
    "Scenery",
    "ScoreSystem",
    "Scored",
    "Settled",
    "Shot",
    "ShotResolved",
    "SnappingSystem",
    "SwapOrdered",
    "Swapped",
    "Thawed",
    "TurnSystem",
    "Won",
    "add_row",
    "add_score",
    "blast",
    "bubble_to_shoot",
    "can_move",
    "cast",
    "declare_piece",
    "flight",
    "full_group",
    "heading",
    "is_fixed",
    "matches",
    "muzzle",
    "row_colors",
    "shine",
    "victims",
    "way_through",
]
