"""What is said above a travel map: its name, the tile pointed at, and the route's figures."""

import re

from ...engine.assets import theme
from ...engine.ecs.world import World
from ...engine.language.translation import mark, tr, tr_content
from ...engine.nodes.viewport import Device
from ...engine.scene.build.blueprint import Blueprint
from ...systems.travel.components import Journey, Map, Plan, Wish
from ...systems.travel.land import Land, cost_of
from ..level.components import Tip

_HELP: dict[Device, str] = {
    "pad": mark(
        "Stick: point  ·  A: walk  ·  X: route  ·  Y: tops  ·  Back: centre  ·  LB, RB: zoom"
        "  ·  B: leave"
    ),
    "keyboard": mark(
        "Arrows: point  ·  Enter: walk  ·  Tab: route  ·  F: tops  ·  C: centre  ·  + –: zoom"
        "  ·  Esc: leave"
    ),
    "touch": mark("Tap: walk  ·  Drag: pan  ·  Pinch: zoom"),
    "mouse": mark("Point: see the route  ·  Click: walk  ·  Drag: pan  ·  Wheel: zoom"),
}
# Those of `hex-map`. A project translates its own.
_TERRAINS = mark("water"), mark("plains"), mark("forest"), mark("mountains")


def readout(world: World, announcement: str, device: Device) -> dict[str, str]:
    """The vars of the scene `screen-map`."""
    status, tint = (
        (tr_content(announcement), theme.GOLD) if announcement else _status(world, device)
    )
    return {
        "name": tr_content(world.resource(Blueprint).name),
        "status": status,
        "status_tint": tint,
        "route": tr("Direct route") if world.resource(Wish).direct else tr("Cheapest route"),
        "tops": tr("Flat tops") if world.resource(Map).flat else tr("Pointy tops"),
        "help": tr(_HELP[device]),
        **_figures(world),
    }


def _status(world: World, device: Device) -> tuple[str, str]:
    wish, route = world.resource(Wish), world.resource(Plan).route
    if world.resource(Journey).ahead:
        return tr("Walking…"), theme.GOLD
    if route and route.obstacle:
        return tr("Unreachable: {reason}", reason=_obstacle_text(route.obstacle)), theme.DANGER
    if wish.pointed and (terrain := world.resource(Land).terrain(wish.pointed)):
        tile = {"terrain": tr_content(terrain.name).capitalize(), "cell": wish.pointed}
        if cost := cost_of(terrain):
            return tr("{terrain} at {cell}: {cost} to enter", cost=f"{cost:g}", **tile), theme.INK
        return tr("{terrain} at {cell}", **tile), theme.INK
    if tip := world.find(world.root, Tip):
        return tr_content(tip.text), theme.DIM
    if device == "touch":
        return tr("Tap a tile to walk there."), theme.DIM
    return tr("Point at a tile to see the route there."), theme.DIM


def _obstacle_text(english: str) -> str:
    if barred := re.fullmatch("(.+) cannot be entered", english):
        return tr("{terrain} cannot be entered", terrain=tr_content(barred[1]))
    if met := re.fullmatch("the straight line meets (.+)", english):
        return tr("the straight line meets {terrain}", terrain=tr_content(met[1]))
    return tr(english)


def _figures(world: World) -> dict[str, str]:
    route, journey = world.resource(Plan).route, world.resource(Journey)
    walkable = route if route and not route.obstacle else None
    steps = len(walkable.steps) if walkable else len(journey.ahead) or None
    figures = {
        "distance": route.distance if route else None,
        "steps": steps,
        "cost": walkable.cost if walkable else None,
        "spent": journey.spent,
    }
    return {name: "–" if n is None else f"{round(n, 2):,.9g}" for name, n in figures.items()}
