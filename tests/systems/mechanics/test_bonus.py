from hexpop.systems.mechanics.bonus import BonusSystem


def points(box, popped, bounces=0):
    box.world.emit("shot_resolved", popped=[(0, 0)] * popped, bounces=bounces)
    return sum(signal["points"] for signal in box.tick())


def test_a_streak_pays_more_up_to_a_cap_and_a_miss_ends_it(sandbox):
    box = sandbox("R", BonusSystem())
    paid = [points(box, popped) for popped in (3, 3, 3, 3, 3, 3, 0, 3, 3)]
    assert paid == [0, 25, 50, 75, 100, 100, 0, 0, 25]


def test_a_bank_shot_pays_only_if_it_pops(sandbox):
    box = sandbox("R", BonusSystem())
    assert [points(box, 0, bounces=1), points(box, 3, bounces=2)] == [0, 50]
