import pytest

from hexpop.systems import LauncherSystem, MatchSystem, PhysicsSystem, SnappingSystem
from hexpop.systems.mechanics.drill import DrillSystem


@pytest.mark.parametrize(
    ("column", "shot", "landed", "popped"),
    [
        ("RGBYR", "D", 5, [5, 4, 3, 2]),  # Too thick: it backs out.
        ("R...G", "D", 1, [1, 4, 0]),
        ("S...G", "D", 1, [1, 4]),
        ("RGBSR", "D", 5, [5, 4]),
        ("R...G", "E", 1, [1, 4]),
        ("R...G", "B", 5, []),
    ],
)
def test_it_pops_what_it_flies_through(sandbox, column, shot, landed, popped):
    box = sandbox(
        "\n".join(f". {token} ." for token in column),
        *(LauncherSystem(), PhysicsSystem(), SnappingSystem(), DrillSystem(), MatchSystem()),
        rules={"grid": "square4", "pop_delay": 0},
        legend={"S": "stone", "D": "drill", "E": {"instance": "drill", "drill": 1}},
        queue=[shot],
    )
    box.world.emit("fire_ordered", angle=90)
    signals = box.tick(2)
    assert [s["cell"] for s in signals if s.name == "landed"] == [(1, landed)]
    assert [s["cell"][1] for s in signals if s.name == "popped"] == popped
