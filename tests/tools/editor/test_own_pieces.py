"""A project's prefabs in the palette, pieces pasted between levels, and rules that edits keep."""

from functools import partial

import pytest
from PIL import Image

from hexpop.engine.ecs.components import Text
from hexpop.scenes import Game
from hexpop.systems.mechanics.portal import Portal
from hexpop.tools.editor.document.history import Document
from hexpop.tools.editor.document.level import EditError, Level
from hexpop.tools.editor.edits import details, layout, operations
from hexpop.tools.editor.edits.pieces import bubbles_of, palette, piece_for
from hexpop.tools.editor.edits.project_files import save_into
from hexpop.tools.editor.screen.rule_rows import GOAL_ROWS
from hexpop.tools.editor.screen.verdicts import FAULTY, Verdicts

PROJECT = "prefabs: {pearl: ./pearl.yaml}\nchapters: [{levels: [./in/a.yaml]}]\n"
PEARL = "color: white\nsprite: ring\ngroups: pearls\nhelp: Drop it for a prize.\n"
PLAIN = "board: |\n  R R B B . . . .\n"
RULES = """\
vars: {hp: 3}  # hearts
connections:
  - {signal: settled, when: not popped, do: [let: {hp: "min(hp + 1, 3)"}]}
"""
GOAL = "  goal: {when: hp == 0, text: Beat the boss}\n"
LEGEND = """\
legend:
  K:
    instance: anchor
    sprite: kraken
    help: Pop bubbles beside it.
    text: {tint: red}
    bind: {text.value: "'♥' * hp"}
    connections:
      - {signal: settled, when: popped & around(here), do: [let: {hp: hp - 1}]}
"""
BOSS = f"{RULES}rules:\n{GOAL}{LEGEND}board: |\n  R R K B . . . .\n   G G\n"
INK = """\
legend:
  I:
    instance: stone
    sprite: ink
    connections: [{signal: settled, do: [place: {cells: pick(around(here)), piece: J}]}]
  J: {color: purple, sprite: ./blot.png}
board: I R
"""


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="")
        return path

    return write


@pytest.fixture
def level(write):
    return lambda name, text=PLAIN: Level.read(write(name, text), text)


@pytest.fixture
def project(write):
    write("game/pearl.yaml", PEARL)
    return write("game/project.yaml", PROJECT)


def paint(level, name, *cells):
    return operations.paint(level, cells, piece_for(palette(level), name))


def paste(source, cell, target, at=(4, 0)):
    return operations.lay(target, {at: bubbles_of(source)[cell]})


def saved(level):
    level.path.write_text(level.text, encoding="utf-8")
    return Game.load(level.path)


def texts(bench):
    return [text.value for _, text in bench.preview.world.query(Text)]


def test_a_built_in_piece_is_named_in_the_authors_language(author, tmp_path):
    (path := tmp_path / "a.yaml").write_text(PLAIN)
    me = author(path)
    me.app.change_settings(language="es")
    brush = me.editor.bench.brush
    brush.hold(piece_for(brush.pieces, "ice"))
    brush.recolor("green")
    me.wait()
    assert me.sees("Hielo (verde)")


# A project's prefabs


def test_a_prefab_is_in_the_palette_with_its_help_and_is_painted_by_its_name(project, level):
    plain = level("game/in/a.yaml")
    pearl = piece_for(palette(plain), "pearl")
    assert (pearl.label, pearl.help) == ("Pearl", "Drop it for a prize.")
    painted = paint(plain, "pearl", (4, 0))
    assert painted.text.count(": pearl") == 1
    assert [piece.name for piece in palette(painted)] == [piece.name for piece in palette(plain)]
    assert operations.paint(painted, [(4, 0)], None).legend == {}
    assert piece_for(palette(level("lone/a.yaml")), "pearl") is None


def test_the_palette_and_the_board_follow_saves_of_the_project_and_its_prefabs(
    project, write, author, jobs
):
    me = author(write("game/in/a.yaml", "legend: {X: pearl}\nboard: R X\n"))
    bench = me.editor.bench
    write("game/pearl.yaml", PEARL.replace("white", "cyan"))
    me.wait()
    assert bubbles_of(bench.preview.level)[1, 0].color == "cyan"

    write("game/clam.yaml", "instance: stone\nsprite: pot\n")
    project.write_text(PROJECT.replace("{pearl", "{clam: ./clam.yaml, pearl"))
    me.wait()
    assert piece_for(bench.brush.pieces, "clam")

    write("game/clam.yaml", "color: rde\n")
    me.wait()
    assert not piece_for(bench.brush.pieces, "clam") and piece_for(bench.brush.pieces, "pearl")
    assert me.sees("“clam” is not in the palette: clam.yaml:1")


def test_a_level_that_waits_for_a_name_is_read_when_the_project_gives_it(
    project, write, author, jobs
):
    me = author(path := write("game/in/a.yaml", PLAIN))
    path.write_text("legend: {X: clam}\nboard: X R\n")
    me.wait()
    assert me.editor.document.unreadable
    project.write_text(PROJECT.replace("{pearl", "{clam"))
    me.wait()
    assert me.cells == {(0, 0): "X", (1, 0): "red"}


def test_a_prefab_that_needs_a_var_is_refused_with_the_reason(project, write, level):
    write("game/pearl.yaml", "color: white\ntext: x\nbind: {text.value: hp}\n")
    with pytest.raises(EditError, match="unknown name 'hp'; declare it under `vars`"):
        paint(level("game/in/a.yaml"), "pearl", (4, 0))
    assert (4, 0) in paint(level("game/b.yaml", BOSS), "pearl", (4, 0)).picture.cells


def test_a_level_saved_outside_its_project_names_the_prefabs_by_path(project, write, tmp_path):
    text = (
        "name: pearl\nlegend: {X: pearl, Z: {instance: pearl, groups: pearl}}\nqueue: R pearl\n"
        "connections: [{signal: settled, do: [place: {cells: row(1), piece: pearl}]}]\n"
        "board: X Z\n"
    )
    path = write("game/in/a.yaml", text)
    assert save_into(Document.open(path), project.parent).read_text() == text
    with Game.load(copy := save_into(Document.open(path), tmp_path)) as game:
        assert (game.name, set(game.board.values())) == ("pearl", {"white"})
    assert copy.read_text().count("./game/pearl.yaml") == 4


def test_a_verdict_follows_the_prefab_that_was_at_fault(project, write, jobs):
    path, verdicts = write("game/in/a.yaml", "legend: {X: pearl}\nboard: X R\n"), Verdicts()
    write("game/pearl.yaml", "color: rde\n")
    assert verdicts.of(path).verdict == FAULTY
    write("game/pearl.yaml", PEARL)
    verdicts.update([path])
    assert verdicts.of(path).verdict != FAULTY


# Pasting


def test_a_prefab_is_pasted_by_name_in_its_project_and_spelt_out_in_another(project, write, level):
    source = paint(level("game/in/a.yaml"), "pearl", (4, 0))
    assert ": pearl" in paste(source, (4, 0), level("game/b.yaml")).text
    write("other/project.yaml", PROJECT)
    write("other/pearl.yaml", "color: red\n")
    for name in ("other/in/a.yaml", "lone/a.yaml"):
        pasted = bubbles_of(paste(source, (4, 0), level(name)))[4, 0]
        assert (pasted.color, pasted.help) == ("white", "Drop it for a prize.")


def test_a_pasted_piece_brings_its_rules_and_the_vars_that_they_use(level):
    boss = level("boss.yaml", BOSS)
    pasted = paste(boss, (2, 0), level("b.yaml"))
    assert "hp: 3" in pasted.text and "instance: anchor" in pasted.text
    assert list(paste(boss, (2, 0), pasted, (5, 0)).legend) == ["K"]
    assert "hp: 3" not in paste(boss, (2, 0), level("c.yaml", "vars: {hp: 9}\n" + PLAIN)).text


def test_a_pasted_piece_brings_a_var_of_cells(level):
    piece = "{color: red, connections: [{signal: settled, do: [pop: marked]}]}"
    source = level(
        "a.yaml", f"vars: {{marked: [[0, 0]], spare: 1}}\nlegend: {{X: {piece}}}\nboard: X R"
    )
    text = paste(source, (0, 0), level("b.yaml")).text
    assert "marked: [[0, 0]]" in text and "spare" not in text


def test_a_pasted_piece_brings_what_it_places_and_takes_no_key_that_is_in_use(level, tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "blot.png")
    target = level("deep/b.yaml", "legend: {I: ice, J: bomb}\nboard: I J R . . .\n")
    pasted = paste(level("ink.yaml", INK), (0, 0), target)
    assert all(pasted.legend[key] == target.legend[key] for key in "IJ")
    assert "../blot.png" in pasted.text
    with saved(pasted) as game:
        game.shoot(90)
        assert "purple" in game.board.values()
    assert operations.paint(pasted, [(4, 0)], None).legend == target.legend


def test_a_gate_is_pasted_with_its_switch_but_not_alone(level):
    source = level(
        "gate.yaml",
        "legend:\n"
        "  H: {instance: anchor, connections: [{signal: switched, do: [pop: around(here)]}]}\n"
        "  S: {instance: anchor, connections: [{signal: settled, do: [emit: switched]}]}\n"
        "board: H S R\n",
    )
    assert set(operations.lay(level("b.yaml"), bubbles_of(source)).legend) == {"H", "S"}
    with pytest.raises(EditError, match=r"does not suit this level: .*switched"):
        paste(source, (0, 0), level("c.yaml"))


def test_a_piece_is_copied_in_one_level_and_pasted_in_the_next_one_opened(write, author, jobs):
    me = author(write("boss.yaml", BOSS))
    me.key("A", ctrl=True)
    me.key("C", ctrl=True)
    me.editor._files.go_to(write("b.yaml", PLAIN))
    me.editor.selection.paste(None)
    assert me.cells[2, 0] == "K" and texts(me.editor.bench) == ["♥♥♥"]
    assert me.sees("the connections at the top of boss.yaml stay behind")
    assert piece_for(me.editor.bench.brush.pieces, "K").label == "Kraken"


# Portals


def test_each_pair_of_portals_offers_the_next(level):
    board = level("a.yaml")
    for row, name in enumerate(["portal", "portal 2", "portal 3"], 1):
        assert [p.name for p in palette(board) if "portal" in p.name][-1] == name
        board = paint(paint(board, name, (0, row)), name, (5, row))
    assert len({bubbles_of(board)[0, row].looks[-1].tint for row in (1, 2, 3)}) == 3
    with saved(board) as game:
        assert sorted(portal.pair for _, portal in game.world.query(Portal)) == [1, 1, 2, 2, 3, 3]
    assert bubbles_of(Level.read(board.path, board.text))[0, 2].name == "portal 2"


# Rules

EDITS = {
    "paint": lambda level: paint(level, "bomb", (4, 0)),
    "erase the boss": partial(operations.paint, cells=[(2, 0)], piece=None),
    "queue": lambda level: operations.set_queued(level, 0, piece_for(palette(level), "bomb")),
    "shots": partial(operations.set_rule, name="shots", value=7),
    "width": partial(operations.set_rule, name="width", value=6),
    "grid": partial(operations.set_rule, name="grid", value="square4"),
    "insert a row": partial(layout.insert_row, row=0),
    "delete a row": partial(layout.delete_row, row=1),
    "widen": partial(layout.widen, columns=1, on_the_left=True),
    "recentre": layout.recentre,
    "name": partial(details.set_name, name="Boss"),
    "tint": partial(details.set_tint, tint="#102030"),
    "import": lambda level: layout.take_board(level, Level.read(level.path, PLAIN)),
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_an_edit_keeps_the_goal_the_vars_and_the_connections(level, edit):
    text = edit(level("boss.yaml", BOSS)).text
    assert text != BOSS
    assert all(part in text for part in (RULES, GOAL, LEGEND))


@pytest.mark.parametrize("text", [BOSS, "extends: ./base.yaml\n"], ids=["own", "inherited"])
def test_stepping_through_every_goal_comes_back_to_the_levels_own(level, write, text):
    write("base.yaml", BOSS)
    row, boss = GOAL_ROWS[0], level("boss.yaml", text)
    seen, stepped = [], boss
    for _ in row.choices(boss):
        seen.append(row.shown(stepped := row.stepped(stepped, 1)))
    assert len(set(seen)) == len(seen) and seen[-1] == "own rule"
    goal = stepped.rules.goal
    assert (goal.when.text, goal.text) == ("hp == 0", "Beat the boss")
    assert "when" not in row.choices(level("plain.yaml"))


def test_a_goals_text_is_typed_in_and_cannot_be_left_empty(write, author, jobs):
    me = author(write("boss.yaml", BOSS))
    me.press("Rules")
    me.fill_in("Text", "Win, at last")
    me.fill_in("Text", "")
    assert me.text == BOSS.replace("Beat the boss", '"Win, at last"')


def test_bound_text_shows_in_the_preview_and_follows_the_board(write, author, jobs):
    counter = BOSS.replace("'♥' * hp", "hp // count(colored('green'))")
    bench = author(write("boss.yaml", counter)).editor.bench
    assert texts(bench) == ["1"]
    bench.edit(partial(operations.paint, cells=[(0, 1)], piece=None))
    assert texts(bench) == ["3"]
    bench.edit(partial(operations.paint, cells=[(1, 1)], piece=None))
    assert "zero" in bench.preview.errors[0].message
    bench.edit(partial(operations.set_rule, name="shots", value=7))
    assert "zero" in bench.preview.errors[0].message
