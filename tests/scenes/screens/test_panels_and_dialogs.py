"""What the panels, the pause menu and the result tell a player."""

import pytest

from hexpop.engine import Announced, Box, restore_world, save_world
from hexpop.engine.draw.draw_list import INTERFACE, Frame, Insert
from hexpop.engine.scene.read.finder import find_builtin
from hexpop.engine.ui.areas import area_of
from hexpop.scenes.hint import Hint
from hexpop.scenes.level.miniature import Miniature
from hexpop.scenes.moves import Move
from hexpop.scenes.screens.opening import draw_still, screen_for
from hexpop.systems.shooter.pieces import pieces_of

SHAPES = pytest.mark.parametrize("size", [(390, 844), (480, 900), (1024, 768)])


@SHAPES
def test_the_pause_menu_explains_the_pieces_on_the_board_and_in_the_queue(player, size):
    player.app.size = size
    player.play("legend: {A: anchor, K: key}\nqueue: [red, red, red, bomb]\nboard: R A A K")
    player.press("P")
    assert {name for name, piece in pieces_of().items() if piece.help in player.words} == {
        "anchor",
        "bomb",
        "key",
    }
    assert player.words.count(pieces_of()["anchor"].help) == 1
    top = player.frame.stamps[max(player.frame.stamps)]
    assert {"anchor", "bomb", "key"} <= {image for image, *_ in top}


@SHAPES
def test_the_result_leaves_the_whole_board_in_view(player, size):
    player.app.size = size
    play = player.play(
        "rules: {rows: 2}\nqueue: [blue]\nboard: |\n  R R R R R R R R\n   G G G G G G G"
    )
    player.press("SPACE")
    player.wait(2)
    result, cells = player.app.top, play.game.world.cells
    assert "crossed the line" in player.words
    dialog = area_of(result.world, result.world.node("Frame/Side/Dialog"))
    for cell in cells.entities:
        pixel = play.view.pen.to_pixels(cells.grid.center(cell))
        assert 0 < pixel[0] < size[0] and 0 < pixel[1] < size[1]
        assert not dialog.holds(player.canvas.from_pixels(pixel))
    stamps = [stamp for layer in player.frame.stamps.values() for stamp in layer]
    assert [image for image, *_ in stamps].count("ring") == 1


@pytest.mark.slow
@SHAPES
def test_shots_count_up_like_par_under_one_name(player, size):
    player.app.size = size
    player.play("rules: {par: 2, shots: 9}\nqueue: [red, blue]\nboard: . . . R R . B B")
    player.shoot_at((3, 1))
    assert "Shots | 1 of 9" in player.words
    assert "Par 2" in player.words
    player.shoot_at((6, 1))
    player.wait(3)
    assert "2 shots, par 2" in player.words


def test_asking_for_a_hint_again_keeps_it_and_aims_it_again(player):
    class Search:
        done = True

        def result(self):
            return Hint([Move(60.5, swap=True)])

    searches = []
    player.app.start_hint = lambda game, _: searches.append(game) or Search()
    play = player.play()
    player.press("H", "LEFT", "S", "H")
    assert (len(searches), play.view.hint) == (1, Move(60.5, swap=True))
    player.press("H", "SPACE")
    assert play.game.moves == [Move(60.5, swap=True)]


def test_a_tall_piece_has_a_row_as_tall_as_it_is(player):
    bar = "{position: [0, 1.2], panel: {width: 2, height: 0.4}}"
    player.play(f"legend: {{K: {{color: red, help: Boss, children: {{Bar: {bar}}}}}}}\nboard: K R")
    player.press("P")
    [(_, (_, box))] = player.app.top.world.query(Miniature, Box)
    assert (box.width, box.height) == pytest.approx((0.8 * 2, 0.8 * 1.9))


@pytest.mark.parametrize(
    ("device", "label", "tip", "controls"),
    [
        ("mouse", "Hint (H)", "turn the wheel", "click to fire"),
        ("keyboard", "Hint (H)", "press Page Up", "Space fires"),
        ("pad", "Hint (Y)", "press Up", "A fires, and X swaps"),
        ("touch", "Hint |", "spread two fingers", "let go to fire"),
    ],
)
def test_labels_and_tips_speak_of_the_device_in_use(player, device, label, tip, controls):
    player.app.push(play := screen_for(player.app, find_builtin("46-totem-pole")))
    player.app.device = device
    play.pause()
    player.wait()
    assert [words for words in (label, tip, controls) if words not in f"{player.words} |"] == []


@pytest.mark.parametrize(
    ("level", "least"),
    [
        ("01-first-pop", [53, 44.9, 34, 28.9]),
        ("45-night-train", [45.9, 29.6, 22.3, 28.9]),
        ("46-totem-pole", [37.9, 40.4, 38.1, 20.5]),
        ("1-thin-ice", [83.7, 54.1, 40.2, 59.1]),
    ],
)
def test_the_hud_leaves_a_bubble_this_many_pixels(player, level, least):
    player.app.push(play := screen_for(player.app, find_builtin(level)))
    for size, pixels in zip([(1280, 720), (1024, 768), (390, 844), (844, 390)], least, strict=True):
        player.resize(*size)
        assert play.view.pen.unit >= pixels


def test_a_move_and_the_end_are_announced(player):
    player.play(
        "rules: {shots: 5}\nqueue: [red, blue]\nboard: |\n  . . . R R . B B\n   . . . . G . ."
    )
    player.shoot_at((3, 1))
    assert player.app.take_announcements() == [
        "3 popped, 1 dropped. Score 50. Clear the board: 2 left. 4 shots left. Loaded: blue."
    ]
    player.shoot_at((6, 1))
    player.wait(2)
    assert player.app.take_announcements()[-1].startswith("You won! The board is clear. 3 of 3")


def test_a_map_shows_what_is_announced_and_can_be_saved_while_on_screen(player):
    world = player.play("extends: hex-map\n").game.world
    world.emit(Announced("A storm", 5))
    player.wait(0.5)
    assert "A storm" in player.words
    with restore_world(text := save_world(world)) as restored:
        assert save_world(restored) == text


def test_a_hud_at_rest_is_neither_run_nor_drawn_again(player, monkeypatch):
    play = player.play()
    words = player.words
    for method in ("advance", "handle", "draw"):
        monkeypatch.setattr(play.hud.menu, method, None)
    player.point_at((3, 1))
    player.wait(0.2)
    assert player.words == words


OWN_HUD = """
extends: screen
systems: {add: [timer]}
vars: {score: 0, late: false}
nodes:
  Playfield: {layout: {anchor: left, width: 8, grow: 1}}
  Points: {layout: {anchor: top_right}, text: {}, bind: {text.value: score if late else -1}}
  Stop: {layout: {anchor: bottom_right}, button: Stop, command: pause}
  Delay: {timer: {seconds: 1}}
connections: [{signal: timeout, do: [let: {late: true}]}]
"""


def test_a_projects_hud_moves_the_board_runs_its_systems_and_is_in_pictures(player):
    folder = player.level.parent
    (folder / "hud.yaml").write_text(OWN_HUD)
    (folder / "project.yaml").write_text(
        "screens: {hud: ./hud.yaml}\nchapters: [{levels: ./level.yaml}]"
    )
    play = player.play()
    assert player.words == "-1 | Stop"
    assert play.view.well.right < 8.3 * 64
    player.shoot_at((3, 1))
    assert "30 | Stop" in player.words
    player.click("Stop")
    assert player.screen == "pause"
    draw_still(player.level, frame := Frame(1024, 768))
    assert [words.text for words, *_ in frame.texts] == ["-1"]


def test_a_drawing_that_is_used_again_keeps_its_clips_and_its_order():
    own = Frame(100, 100, clips=[(0, 0, 9, 9)])
    own.canvas.box(0, 0, 1, 1, "red")
    for text in ("clipped", "free"):
        own.canvas.text(text, (0, 0))
    kinds = ("clip", 0), ("text", 0), ("clip", -1), ("text", 1)
    own.inserts = [Insert(INTERFACE, 1, *each) for each in kinds]
    own.lift_text()
    frame = own.blank()
    for _ in range(2):
        frame.add(own)
    second = [(each.after, each.kind, each.item) for each in frame.inserts[3:]]
    assert second == [(2, "clip", 1), (2, "text", 2), (2, "clip", -1)]
