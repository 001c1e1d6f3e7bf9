"""A query over 10,000 entities, with 10 spawned and 10 freed between passes, beside tcod-ecs.

Run: python benchmarks/query_speed.py
"""

import time
from collections import deque

import tcod.ecs

from hexpop.engine import Position, Velocity, World

ENTITIES, CHURN, PASSES, ROUNDS = 10_000, 10, 20, 7


def ours() -> float:
    with World() as world:
        alive = deque(world.spawn(Position(), Velocity(1, 1)) for _ in range(ENTITIES))
        start = time.process_time()
        for _ in range(PASSES):
            for _ in range(CHURN):
                world.free(alive.popleft())
                alive.append(world.spawn(Position(), Velocity(1, 1)))
            for _, (position, velocity) in world.query(Position, Velocity):
                position.x += velocity.x
        return time.process_time() - start


def theirs() -> float:
    registry = tcod.ecs.Registry()

    def spawn() -> tcod.ecs.Entity:
        return registry.new_entity({Position: Position(), Velocity: Velocity(1, 1)})

    alive = deque(spawn() for _ in range(ENTITIES))
    start = time.process_time()
    for _ in range(PASSES):
        for _ in range(CHURN):
            alive.popleft().clear()
            alive.append(spawn())
        for position, velocity in registry.Q[Position, Velocity]:
            position.x += velocity.x
    return time.process_time() - start


def main() -> None:
    mine, other = map(min, zip(*((ours(), theirs()) for _ in range(ROUNDS)), strict=True))
    print(f"hexpop {mine * 1000:.0f} ms, tcod-ecs {other * 1000:.0f} ms, for {PASSES} passes")
    print(f"{mine / other:.2f} times its cost")


if __name__ == "__main__":
    main()
