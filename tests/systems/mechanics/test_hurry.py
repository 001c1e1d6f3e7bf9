from hexpop.systems import Falling
from hexpop.systems.mechanics.hurry import HurrySystem


def test_it_fires_at_the_present_aim_when_time_is_up(sandbox):
    box = sandbox("R", HurrySystem(), rules={"hurry": 3}, set={"Launcher": {"launcher": 33.33}})
    assert box.tick(2.9) == []
    assert [(s.name, s["angle"]) for s in box.tick(0.2)] == [("fire_ordered", 33.3)]


def test_it_waits_for_falling_bubbles_and_is_off_by_default(sandbox):
    box = sandbox("R", HurrySystem(), rules={"hurry": 3})
    box.world.spawn(Falling())
    assert box.tick(9) == sandbox("R", HurrySystem()).tick(9999) == []
