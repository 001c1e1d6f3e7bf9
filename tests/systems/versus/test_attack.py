import pytest

from hexpop.systems import Progress
from hexpop.systems.versus.attack import AttackSystem
from hexpop.systems.versus.garbage import Garbage


def resolve(box, popped, dropped):
    box.world.emit("shot_resolved", popped=[(0, 0)] * popped, dropped=[(0, 0)] * dropped)
    return [(signal["cancelled"], signal["sent"]) for signal in box.tick()]


@pytest.mark.parametrize(
    ("match", "popped", "dropped", "sent"),
    [(3, 3, 0, 0), (3, 4, 0, 1), (3, 3, 5, 5), (2, 3, 1, 2), (3, 0, 6, 0), (5, 2, 1, 0)],
)
def test_a_move_that_pops_sends_what_is_over_the_match(sandbox, match, popped, dropped, sent):
    box = sandbox("R", AttackSystem(), rules={"match": match})
    assert resolve(box, popped, dropped) == [(0, sent)] * bool(sent)
    assert box.world.resource(Garbage).sent == sent


def test_the_oldest_waiting_bubbles_are_cancelled_first(sandbox):
    box = sandbox("R", AttackSystem())
    garbage = box.world.resource(Garbage)
    garbage.waiting = ["red", "green", "blue"]
    assert (resolve(box, 5, 0), garbage.waiting) == ([(2, 0)], ["blue"])
    assert resolve(box, 5, 2) == [(1, 3)]
    assert garbage == Garbage([], sent=3, cancelled=3)


def test_a_shot_that_lands_after_the_round_sends_nothing(sandbox):
    box = sandbox("R", AttackSystem())
    box.world.resource(Progress).status = "won"
    assert resolve(box, 9, 0) == []
