"""The rules, one system to a file. Their order is written in the scene `classic`."""

from . import mechanics as _mechanics  # noqa: F401 - importing registers them
from . import travel as _travel  # noqa: F401
from .aim import AimSystem
from .ceiling import CeilingSystem
from .goal import GoalSystem
from .gravity_drop import GravityDropSystem, is_fixed
from .launcher import LauncherSystem
from .loss import LossSystem
from .match import MatchSystem, matches, victims
from .physics import Contact, Falling, PhysicsSystem, Shot
from .pick import PickSystem
from .rules import Rules, muzzle
from .score import ScoreSystem, add_score
from .snapping import SnappingSystem
from .trajectory import cast, flight, heading
from .turn import TurnSystem

__all__ = [
    "AimSystem",
    "CeilingSystem",
    "Contact",
    "Falling",
    "GoalSystem",
    "GravityDropSystem",
    "LauncherSystem",
    "LossSystem",
    "MatchSystem",
    "PhysicsSystem",
    "PickSystem",
    "Rules",
    "ScoreSystem",
    "Shot",
    "SnappingSystem",
    "TurnSystem",
    "add_score",
    "cast",
    "flight",
    "heading",
    "is_fixed",
    "matches",
    "muzzle",
    "victims",
]
