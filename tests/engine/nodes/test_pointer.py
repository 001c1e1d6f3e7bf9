from types import SimpleNamespace

import pytest
from PIL import Image

from hexpop.engine import Button, Camera, Focus, Hover, Input, PointerSystem, Position
from hexpop.engine.backends.pyglet.controllers import Controllers

LISTED = "systems: [menu, pointer]\n"
RAW = {"pointed", "pressed", "released", "device_released", "key_pressed", "key_released"}


def told(box, signals):
    name = box.world.tree.name
    return [(s.name, name(s.source), *s.data.values()) for s in signals if s.name not in RAW]


def under(box, *point, **place):
    box.point(*point, **place)
    return box.world.tree.name(box.world.resource(Hover).entity)


def test_a_node_is_hovered_clicked_and_left(scene):
    box = scene(
        LISTED
        + """nodes:
  A:
    sprite: dot
    clickable: {}
    connections: [{signal: clicked, from: ., action: show_text, with: Hi}]
  Plain: {sprite: dot}
"""
    )
    assert told(box, box.click("A")) == [
        *(("hovered", "A"), ("clicked", "A")),
        ("announced", None, "Hi", 2.5),
    ]
    assert told(box, box.click((3, 3))) == [("unhovered", "A")]


def test_an_area_follows_rotation_scale_parents_and_the_camera(scene):
    box = scene(
        LISTED
        + """camera: {x: 10, width: 32, height: 24}
nodes:
  Arm:
    position: [10, 0]
    rotation: 90
    scale: 2
    children: {Hand: {position: [1, 0], clickable: {width: 2, height: 0.5}}}
"""
    )
    points = [(10, 3.9), (10.4, 0.1), (10, 4.1), (11, 2)]
    assert [under(box, point) for point in points] == ["Hand", "Hand", None, None]
    assert [under(box, screen=(0, y)) for y in (1.9, 2.1)] == ["Hand", None]


def test_a_sprite_is_as_tall_as_a_frame_of_its_sheet(scene, tmp_path):
    Image.new("RGB", (40, 20)).save(tmp_path / "sheet.png")
    box = scene(LISTED + "nodes: {A: {sprite: {image: ./sheet.png, columns: 4}, clickable: {}}}")
    assert [under(box, p) for p in [(0.4, 0.9), (0.6, 0), (0, 1.1)]] == ["A", None, None]


def test_the_topmost_is_found_by_canvas_then_z_then_tree_order(scene):
    box = scene(
        LISTED
        + """nodes:
  Hud: {canvas: {}, z: -5, clickable: {radius: 1}}
  High: {z: 1, clickable: {radius: 2}}
  First: {clickable: {radius: 4}}
  Second: {panel: [6, 6], clickable: {}}
  Hidden: {opacity: 0, z: 9, clickable: {radius: 9}}
"""
    )
    assert [under(box, (x + 0.5, 0)) for x in range(5)] == ["Hud", "High", "Second", "First", None]


def test_a_button_is_clicked_once_and_a_panel_on_a_canvas_shields_the_world(scene):
    box = scene(
        LISTED
        + """nodes:
  Ground: {clickable: {radius: 9}}
  Hud:
    canvas: {}
    panel: [6, 6]
    children: {Go: {button: Go, rotation: 90}}
"""
    )
    assert told(box, box.click(screen=(0, 2))) == [("hovered", "Go"), ("clicked", "Go")]
    assert told(box, box.click(screen=(2, 0))) == [("unhovered", "Go")]


def test_without_by_keys_only_the_pointer_chooses_a_button(scene):
    box = scene(LISTED + "nodes: {Go: {button: Go}}")
    focus = box.world.resource(Focus)
    focus.by_keys = False
    box.point((5, 5))
    assert (told(box, box.press("accept")), focus.entity) == ([], None)
    assert ("clicked", "Go") in told(box, box.click("Go"))


def test_hover_follows_what_moves_under_a_still_pointer(scene):
    box = scene(LISTED + "nodes: {A: {position: [5, 0], clickable: {radius: 1}}}")
    box.point((0, 0))
    box.world.resource(Camera).x = 5
    assert told(box, box.wait(0.2)) == [("hovered", "A")]
    box.world.get(box.world.tree.find("A"), Position).y = 3
    assert told(box, box.wait(0.2)) == [("unhovered", "A")]


def test_a_boards_cells_are_found_where_the_board_is(sandbox):
    box = sandbox("R G B\n Y .", PointerSystem())
    box.world.get(box.world.board, Position).y = -3
    assert told(box, box.click(cell=(1, 1))) == [
        *(("cell_hovered", "Board", (1, 1)), ("cell_clicked", "Board", (1, 1)))
    ]
    box.point((0.5, -3.5))
    assert box.world.resource(Hover).cell == (0, 0)
    assert told(box, box.click((-2, 0))) == [("cell_unhovered", "Board", (0, 0))]


def test_each_device_holds_its_own_actions_and_released_waits_for_all(scene):
    box = scene("systems: []", bindings={"jump": ["SPACE", "PAD_A"]})
    held = box.world.resource(Input).held
    box.press("jump", "pad1")
    signals = box.press("jump", "pad2")
    assert signals[-1].data == {"action": "jump", "device": "pad2"}
    assert "released" not in [signal.name for signal in box.release("jump", "pad1")]
    assert [held("jump", on) for on in (None, "pad1", "pad2", "keyboard")] == [1, 0, 1, 0]
    assert box.release("jump", "pad2")[-1].name == "released"
    assert not held("jump")


def test_a_controller_takes_the_lowest_free_number_and_has_its_own_sticks():
    log = []
    director = SimpleNamespace(key_down=lambda key, device: log.append(device), lose_focus=list)
    pads, right = Controllers(director), SimpleNamespace(x=1, y=0)
    pads.on_stick_motion("first", "leftstick", right)
    pads.on_stick_motion("second", "leftstick", right)
    pads._lose("first")
    pads.on_stick_motion("third", "leftstick", right)
    pads.on_button_press("second", "a")
    assert log == ["pad1", "pad2", "pad1", "pad2"]


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (lambda box: box.click("Nobody"), "there is no node 'Nobody'; there are A"),
        (lambda box: box.click(cell=(0, 0)), "no board or tile map"),
        (lambda box: box.press("jump"), "'jump' is no action; there are left"),
        (lambda box: box.press("click", "pad1"), "has no key on pad1"),
        (lambda box: box.wait(-1), "0 or more"),
    ],
)
def test_the_sandbox_says_what_it_cannot_do(scene, act, cause):
    with pytest.raises(ValueError, match=cause):
        act(scene("systems: []\nnodes: {A: {text: a}}"))


def test_of_two_buttons_in_one_place_the_one_drawn_on_top_is_clicked(scene):
    box = scene(LISTED + "canvas: {}\nnodes: {Page: {}, Over: {button: Over}}")
    box.world.spawn(Button("Under"), name="Under", parent=box.world.tree.find("Page"))
    assert told(box, box.click(screen=(0, 0))) == [("hovered", "Over"), ("clicked", "Over")]
