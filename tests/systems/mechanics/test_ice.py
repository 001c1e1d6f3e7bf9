from hexpop.systems import victims
from hexpop.systems.mechanics.ice import IceSystem

LEGEND = {"I": {"instance": "ice", "color": "red"}}


def test_ice_breaks_a_group(sandbox):
    assert victims(sandbox("R R I R", IceSystem(), legend=LEGEND).world, (0, 0)) == []


def test_only_ice_beside_a_pop_thaws(sandbox):
    box = sandbox(". I I", IceSystem(), legend=LEGEND)
    box.world.emit("popped", cell=(0, 0))
    assert [(signal.name, signal["cell"]) for signal in box.tick()] == [("thawed", (1, 0))]
    box.expect(". R I")
