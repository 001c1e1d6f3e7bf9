from hexpop.systems.mechanics.chameleon import ChameleonSystem

LEGEND = {
    key: {"instance": "chameleon", "color": color}
    for key, color in {"M": "green", "N": "yellow", "Q": "red"}.items()
}


def test_it_goes_round_the_colours_of_the_other_bubbles(sandbox):
    box = sandbox("R Y M", ChameleonSystem(), legend=LEGEND)
    box.tick()
    for picture in ("R Y M", "R Y N", "R Y Q", "R Y N"):
        box.expect(picture)
        box.world.emit("shot_resolved")
        box.tick()


def test_chameleons_alone_keep_their_colours(sandbox):
    box = sandbox("M N", ChameleonSystem(), legend=LEGEND)
    box.world.emit("shot_resolved")
    box.tick()
    box.expect("M N")
