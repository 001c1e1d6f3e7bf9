import math

import pytest

from hexpop.engine import Position, Velocity
from hexpop.systems import Contact, Falling, PhysicsSystem, Shot, muzzle

EMPTY = ". . . . . . . ."


def launch(box, angle):
    return box.world.spawn(Position(*muzzle(box.world)), Velocity(), Shot(angle))


def test_a_shot_flies_at_its_speed(sandbox):
    box = sandbox(EMPTY, PhysicsSystem())
    shot = launch(box, 90)
    box.tick(0.1)
    assert box.world.locate(shot) == pytest.approx((4, -0.5 - 13 * math.sqrt(3) / 2 + 2.6))


@pytest.mark.parametrize(("picture", "y"), [(EMPTY, -0.5), (". . . R . . . .", -1.15)])
def test_a_long_tick_stops_at_the_first_contact(sandbox, picture, y):
    box = sandbox(picture, PhysicsSystem())
    shot = launch(box, 90)
    box.tick(100)
    assert box.world.locate(shot) == pytest.approx((4, y), abs=1e-3)
    assert box.world.find(shot, Contact) and not box.world.find(shot, Velocity)


def test_each_bounce_is_told_in_a_tick_of_its_own(sandbox):
    box = sandbox(EMPTY, PhysicsSystem())
    shot = launch(box, 45)
    told = [[signal["point"][0] for signal in box.tick(100)] for _ in range(3)]
    assert told == [[pytest.approx(7.5)], [pytest.approx(0.5)], []]
    assert box.world.get(shot, Contact).bounces == 2


def test_a_falling_bubble_speeds_up_and_is_freed_below_the_screen(sandbox):
    box = sandbox(EMPTY, PhysicsSystem())
    bubble = box.world.spawn(Position(), Velocity(), Falling())
    box.tick(0.1)
    assert box.world.get(bubble, Velocity).y == pytest.approx(-4.2)
    box.tick(1)
    assert not box.world.exists(bubble)


def test_anything_else_keeps_its_velocity(sandbox):
    box = sandbox(EMPTY, PhysicsSystem())
    cloud = box.world.spawn(Position(1, 1), Velocity(2, -50))
    box.tick(1)
    assert box.world.locate(cloud) == (3, -49)
