import pytest

from hexpop.systems import Jump, LauncherSystem, PhysicsSystem, SnappingSystem, flight
from hexpop.systems.mechanics.portal import PortalSystem
from hexpop.systems.physics import SHOT_SPEED

SCENE = {"legend": {"Q": "portal"}, "rules": {"grid": "square4"}}


def shot(sandbox, picture):
    systems = LauncherSystem(), PhysicsSystem(), SnappingSystem(), PortalSystem()
    box = sandbox(picture, *systems, **SCENE)
    box.world.emit("fire_ordered", angle=90)
    return box


@pytest.mark.parametrize(
    ("picture", "cell"),
    [
        (". . . . .\n. . . . .\nQ . Q . .", (0, 0)),
        (". . . . .\nR . . . .\nQ . Q . .", (2, 3)),  # The way out is blocked.
        (". . . . .\n. . . . .\n. . Q . .", (2, 3)),
        (". . . . .\n. . . . .\nQ . Q . Q", (2, 3)),
        (". . . . .\n. . Q . .\n. . Q . .", (2, 0)),
    ],
)
def test_a_shot_comes_out_of_the_twin_without_a_bounce(sandbox, picture, cell):
    last = shot(sandbox, picture).tick(2)[-1]
    assert (last.name, last.data) == ("landed", {"cell": cell, "bounces": 0})


def test_the_jump_takes_no_time(sandbox):
    box = shot(sandbox, ". " * 41 + "\n" + ". " * 41 + "\nQ" + " ." * 19 + " Q" + " ." * 20)
    start, entry, jump, end = flight(box.world, 90)
    assert isinstance(jump, Jump)
    seconds = (entry[1] - start[1] + end[1] - jump.y) / SHOT_SPEED
    assert "landed" not in [signal.name for signal in box.tick(seconds - 0.001)]
    assert "landed" in [signal.name for signal in box.tick(0.002)]


@pytest.mark.parametrize(("picture", "faults"), [("Q R", 1), ("Q Q", 0), ("Q Q Q", 1)])
def test_check_warns_unless_there_are_two(sandbox, picture, faults):
    sandbox(picture, system := PortalSystem(), **SCENE)
    assert len(list(system.check())) == faults
