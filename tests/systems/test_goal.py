import pytest

from hexpop.systems import GoalSystem
from hexpop.systems.rules import Progress, begin_move

LEGEND = {"K": "key", "A": "anchor", "S": "stone"}


@pytest.mark.parametrize(
    ("picture", "goal", "result"),
    [
        (". .", "clear", ["won"]),
        ("R .", "clear", []),
        ("S .", "clear", []),
        ("A .", "clear", ["won"]),
        ("A .\n R", "top_row", ["won"]),
        ("R .", "top_row", []),
        ("R K", {"free": "keys"}, []),
        ("R .", {"free": "keys"}, ["won"]),
        ("R .", {"score": 100}, ["won"]),
        ("R .", {"score": 101}, []),
        (". .", {"score": 101}, ["lost"]),
        ("R .", {"survive": 5}, ["won"]),
        ("R .", {"survive": 6}, []),
        (". .", {"survive": 6}, ["won"]),
    ],
)
def test_goals_after_five_shots_and_100_points(sandbox, picture, goal, result):
    box = sandbox(picture, GoalSystem(), rules={"goal": goal}, legend=LEGEND)
    box.world.add(box.world.root, Progress(score=100, shots=5))
    box.world.emit("shot_resolved")
    assert [signal.name for signal in box.tick()] == result


def test_nothing_is_judged_in_mid_move(sandbox):
    box = sandbox(". .", GoalSystem())
    begin_move(box.world)
    box.world.emit("dropped")
    assert box.tick() == []
