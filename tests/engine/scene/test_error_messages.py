"""Each slip gets one message, at its place, that names the cause and the fix."""

import os
import pickle

import pytest

from hexpop.engine import SceneError, System, system
from hexpop.engine.scene.build.blueprint import Blueprint
from hexpop.scenes import Game

B = "board: R R B\n"
WIRE = B + "connections: [{%s}]"
SLIPS = [
    ("", "1:1", "the file is empty"),
    (b"\x89PNG\r\n\x1a\n\0\0", "1:1", "binary"),
    ("name: café".encode("latin-1"), "1:10", "save it as UTF-8"),
    ("name: a\x1b[2J", "1:8", "control character"),
    ("R R B\n R R", "1:1", "write `board: |`"),
    ("```yaml\nboard: R\n```", "1:1", "delete the lines of backticks"),
    ("legend:\n  X:\nboard: R X", "2:3", "say what 'X' is"),
    (B + "legend: {X: \uff49\uff43\uff45}", "2:13", "did you mean 'ice'?"),
    (B + "legend: {X: red ice}", "2:13", "write {instance: ice, color: red}"),
    (B + "legend: {X: rock}", "2:13", "a colour, or one of anchor, bomb"),
    (B + "legend: {X: egg}", "2:13", "needs --plugin"),
    (B + "systems: {add: gale}", "2:16", "`plugins` of project.yaml"),
    (B + "title: Mine", "2:1", "did you mean 'name'?"),
    (B + "nodes: {A: {sprite: '#ffe3ee'}}", "2:21", "a colour goes in a `tint`"),
    ("name: x", "1:1", "the board is empty"),
    ("board: . . .", "1:1", "the board is empty"),
    ("board:", "1:1", "write `board: |`"),
    ("bord: R", "1:1", "did you mean 'board'?"),
    ("board:\n  R R B\n   R R", "1:1", "write `board: |`"),
    ("board:\n  R R B\n   - R\n  . . #", "1:1", "write `board: |`"),
    ("board:\n  - R R B\n  - R R", "1:1", "write `board: |`"),
    ("board: >\n  R R\n   R", "1:8", "write `board: |`"),
    ("board: | R R B", "1:10", "nothing may follow the `|`"),
    ("board: |\nR R B\n R R\n", "2:1", "indent it"),
    ("board: |\n\tR R", "2:1", "use spaces"),
    ("board: |\n   R R\n  R R B", "3:5", "`first_row_shifted: true`"),
    ("board: |\n  R R R\n   R R\n  R R R R", "4:9", "row 2 is too long"),
    ("board: |\n  R R R R\n    R", "3:5", "short and indented; write `.`"),
    ("board: |\n  R R R R\n   R R R\n   R", "4:4", "short and indented; write `.`"),
    ("board: |\n  R R R R R\n   R R   R", "3:10", "has a gap; write `.`"),
    ("board: |\n  R,R,R,R\n  R,,R", "3:6", "has a gap; write `.`"),
    ("board: |\n  R . . .\n   . B B", "3:6", "these 2 bubbles hang from nothing"),
    ("board: |\n  R R X\n   . R", "2:7", "unknown cell 'X'"),
    ("board: |\n  rrxb\n  rrr", "2:5", "unknown cell 'x'"),
    ("board: |\n  red gren blue", "2:7", "did you mean 'green'?"),
    ("board: |\n  R;R;B\n  R;R", "2:3", "not `;`"),
    ("board: |\n  R R B\n  # note\n   R R", "3:3", "cannot hold a comment"),
    ('legend: {"#": stone}\nboard: |\n   R R R\n  # R', "4:1", "reads this row as a comment"),
    ("rules: {rows: 1}\nboard: |\n  RR\n  R", "4:3", "raise `rows`"),
    ("rules: null\nboard: |\n" + "  RR\n" * 13, "15:3", "raise `rows`"),
    (B + B, "2:1", "duplicate key 'board'; it is also on line 1"),
    (B + "format: 2\nnovelty: 1", "2:9", "upgrade hexpop"),
    (B + "shots: 4", "2:1", "it is a field of `rules`"),
    (B + "rules: 5", "2:8", "must be written as {"),
    (B + "rules: {shot: 2}", "2:9", "did you mean 'shots'?"),
    (B + "rules: {shots:20}", "2:9", "put a space after the `:`"),
    (B + "rules:\n  shots:20", "3:3", "put a space after the `:`"),
    (B + "vars: {hp:3}", "2:8", "put a space after the `:`"),
    (B + "rules: {shots: 20", "2:8", "not closed"),
    (B + "rules: {shots: .nan}", "2:16", "should be a whole number, not '.nan'"),
    (B + "rules: {shots: true}", "2:16", "should be a whole number"),
    (B + "rules: {shots: -3}", "2:16", "greater than or equal to 1"),
    (B + "rules: {pop_delay: .inf}", "2:20", "should be a number, not '.inf'"),
    (B + "rules: {pop_delay: nan}", "2:20", "finite"),
    (B + "rules: {hit_distance: 1.1}", "2:23", "less than or equal to 1"),
    (B + "rules: {swap: maybe}", "2:15", "true or false"),
    (B + "rules: {goal: score}", "2:15", "{score: ...}"),
    (B + "rules: {goal: {free: keys}}", "2:16", "unknown group 'keys'"),
    (B + "queue: [red, bleu]", "2:14", "did you mean 'blue'?"),
    (B + "field: {tint: #ff0000}", "2:15", 'write "#ff0000"'),
    (B + "text:\n  tint: #ff0000", "3:3", 'write "#ff0000"'),
    (B + "legend:\n  *: star", "3:3", 'write "*"'),
    (B + "legend: {#: star}", "2:10", 'write "#"'),
    (B + "legend: {K: stoen}", "2:13", "did you mean 'stone'?"),
    (B + "legend: {red: stone}", "2:10", "a colour's name"),
    (B + "name: a: b", "2:8", "put quotes"),
    (B + "name: !!python/name:os.system x", "2:7", "plain data"),
    (B + "tip: $x", "2:6", "declare it under `params`"),
    (B + "---\nname: x", "3:1", "one scene"),
    (B + "extends: clasic", "2:10", "did you mean 'classic'?"),
    (B + "nodes: {Hud: {}}", "2:9", "the name 'Hud' is taken"),
    (B + "nodes: [A]", "2:8", "`nodes` must be a mapping"),
    (B + "nodes: {A: {hex_cell: [0, 1]}}", "2:13", "only a child of `Board`"),
    (B + "nodes: {A: {sprite: bom}}", "2:21", "did you mean 'bomb'?"),
    (B + "set: {Hdu: {}}", "2:7", "matches nothing"),
    (B + "systems: {add: gale}", "2:16", "needs --plugin"),
    (B + "systems: {remove: [celing]}", "2:20", "did you mean 'ceiling'?"),
    (WIRE % "signal: poped, action: win", "2:24", "did you mean 'popped'?"),
    (WIRE % "signal: won, action: add_score", "2:37", "needs `points`"),
    (WIRE % "signal: won, from: keys, action: win", "2:35", "unknown group or node 'keys'"),
    (WIRE % "signal: scored, action: add_score, with: 1", "2:40", "would never stop"),
]


@pytest.mark.parametrize(("text", "place", "message"), SLIPS)
def test_one_slip_gives_one_message(faults, text, place, message):
    [fault] = faults(text)
    assert str(fault).startswith(f"level.yaml:{place}: ")
    assert message in fault.message


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (B + "legend: {K: key}", "never used"),
        (B + "legend: {B: stone}\nrules: {goal: {score: 9}}", "no longer means blue"),
        ("legend: {K: {groups: [keys]}}\nboard: R K", "invisible"),
        ("legend: {S: stone}\nboard: R S", "can never drop"),
        (
            "legend: {S: stone}\nboard: R S\nconnections: [{signal: settled, do: [pop: row(1)]}]",
            "can never drop",
        ),
        ("board: |\n   R R\n  R R", "`first_row_shifted: true`"),
        ("board: |\n  R R R R\n   R   R", "read with no gaps"),
        (B + "set: {Launcher: null}", "a player cannot aim or fire"),
        (B + "systems: {remove: [turn]}", "without the system 'turn'"),
        ("board: R", "too narrow for a shot to stick"),
        ("board: |\n  R  R B B\n   R   B", "read with no gaps"),
        (B + "rules: {par: 9, shots: 5}", "`par` is more than `shots`"),
        (WIRE % "signal: won, action: free_group, with: kyes", "unknown group 'kyes'"),
        (B + "camera: {follow: Lancher}", "unknown node 'Lancher'; did you mean 'Launcher'?"),
        (B + "camera: {follow: Zzz}", "the camera follows an unknown node 'Zzz'"),
    ],
)
def test_what_loads_but_is_surely_not_meant_is_warned_of(load, text, message):
    [warning] = load(text).world.resource(Blueprint).warnings
    assert message in warning.message


@pytest.mark.parametrize(
    ("path", "lines"),
    [(path, []) for path in ("Ship/Mast", "Zzz", "Ship/Hero", "Ship/Mast2", "Ship/Mist", "Ships")]
    + [("Ship/Mats", [4]), ("ship", [4])],
)
def test_a_camera_may_follow_what_a_plugin_is_yet_to_spawn(load, path, lines):
    @system("mine")
    class Mine(System):
        def process(self, dt):
            self.world.spawn(name="Mist", parent=self.world.node("Ship"))

    nodes = "nodes: {Ship: {children: {Mast: {}}}}"
    game = load(f"{nodes}\nsystems: {{add: mine}}\ncamera:\n  follow: {path}\n{B}")
    assert [warning.line for warning in game.world.resource(Blueprint).warnings] == lines


def test_faults_come_all_at_once_in_the_order_of_the_file(faults):
    text = "nam: x\nrules: {shots: 0, sed: 1}\nqueue: [rde]\nboard: |\n  R Q . .\n   . . B"
    assert [fault.line for fault in faults(text)] == [1, 2, 2, 3, 5, 6]


def test_a_flood_of_faults_stops(faults):
    assert len(faults("board: |\n" + f"  {'Q ' * 200}\n" * 5)) == 201


def test_what_is_no_file_is_refused(tmp_path):
    cases = {tmp_path: "a folder", "endles": "endless", __file__: "it is Python.*--plugin"}
    if hasattr(os, "mkfifo"):
        os.mkfifo(pipe := tmp_path / "pipe.yaml")
        cases[pipe] = "not a plain file"
    # Windows reports an impossible name as a missing file.
    impossible = "cannot read|does not exist|unknown file" if os.name == "nt" else "cannot read"
    for scene, cause in (cases | {"a\0.yaml": impossible, "a" * 5000: impossible}).items():
        with pytest.raises(SceneError, match=cause):
            Game.load(scene)


def test_an_error_survives_the_way_from_a_worker_process():
    with pytest.raises(SceneError) as refusal:
        Game.from_text("bord: R")
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


def test_an_empty_project_file_is_not_told_only_to_add_a_board(hexpop):
    assert "for a project, list its `chapters`" in hexpop("check project.yaml", project="").output


def test_a_file_is_suggested_by_its_name_and_not_by_its_suffix(faults):
    assert faults("extends: q", q=B)[0].message.endswith("did you mean './q.yaml'?")
    assert faults("extends: ./two.yaml", base=B)[0].message.endswith("does not exist")
    assert faults("extends: ./bass.yaml", base=B)[0].message.endswith("mean 'base.yaml'?")
