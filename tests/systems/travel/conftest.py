import pytest

from hexpop.engine import World
from hexpop.systems.travel.components import Terrain, Traveller
from hexpop.systems.travel.land import Land

TERRAINS = (Terrain("water"), Terrain("plains", 1), Terrain("forest", 3), Terrain("road", 0.5))


@pytest.fixture(scope="session")
def tiles_of():
    """A tile map from rows of W, P, F, R and `.`, parted by spaces."""

    def make(picture):
        rows = picture.split()
        tiles = {key: terrain.tile() for key, terrain in zip("WPFR", TERRAINS, strict=True)}
        return Land.of(len(rows[0]), list(map(tiles.get, "".join(rows))))

    return make


@pytest.fixture
def alone(tiles_of):
    """A world with a map, a traveller and one system."""
    with World() as world:

        def make(system, picture, start=(0, 0)):
            world.add(world.root, tiles_of(picture), Traveller(start, speed=1))
            world.add_system(system)
            return world

        yield make
