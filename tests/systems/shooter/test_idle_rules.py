"""Nothing is accepted and ignored. `^` marks where a level is told so."""

import pytest

from hexpop.engine import SceneError, action
from hexpop.engine.scene.build.blueprint import Blueprint
from hexpop.scenes import Game

BOARD = "board: R R K B\n"
KEY = "legend: {K: key}\n"


def problems_of(text):
    try:
        with Game.from_text(BOARD + text) as game:
            return game.world.resource(Blueprint).warnings
    except SceneError as error:
        return error.problems


def assert_told(marked, message, severity="warning"):
    before = (BOARD + marked).partition("^")[0].split("\n")
    (problem,) = problems_of(marked.replace("^", ""))
    assert message in problem.message and problem.severity == severity
    assert (problem.line, problem.column) == (len(before), len(before[-1]) + 1)


@pytest.mark.parametrize(
    "text",
    [
        "^rotation: 5",
        "set: {Board: {^rotation: -90}}",
        "set: {Board: {^bind: {rotation: shots}}}",
        "systems: {add: [tween]}\nset: {Board: {^tween: {to: {rotation.degrees: 9}}}}",
        "systems: {add: [tween]}\n^tween: {steps: [{to: {z: 1}}, {by: {rotation: 9}}]}",
    ],
)
def test_a_board_that_only_seems_to_turn_is_refused(text):
    assert_told(KEY + text, "to turn bubbles, use the action `spin`", "error")


@pytest.mark.parametrize(
    "user",
    [
        "rules: {goal: {free: keys}}",
        "rules: {goal: {when: count(group('keys')) == 5, text: Five}}",
        "connections: [{signal: group_emptied, from: keys, do: [win]}]",
        "connections: [{signal: landed, do: [free_group: keys]}]",
    ],
)
def test_groups_that_take_a_key_out_of_a_group_in_use_are_warned_of(user):
    another = "set: {Board: {children: {J: {instance: key, hex_cell: [0, 1]}}}}"
    level = f"{another}\n{user}\nlegend: {{K: {{instance: key, ^groups: [gold]}}}}"
    assert_told(level, "to keep it there, write `groups: [keys, gold]`")
    assert problems_of(level.replace("^groups: [gold]", "groups: [keys, gold]")) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("set: {Board: {^scale: 2}}", "use `zoom` in a `camera`"),
        ("^position: [2, 0]", "moves bubbles off their cells"),
        ("set: {Board: {^velocity: [1, 0]}}", "moves bubbles off their cells"),
        ("set: {Board: {^position: [1, 1]}}", "its `position` is not used"),
        ("set: {Launcher: {^position: [1, 1]}}", "its `position` is not used"),
        ("nodes: {A: {^rules: {shots: 3}}}", "`rules` counts only at the top"),
        ("nodes: {A: {^queue: [red]}}", "`queue` counts only at the top"),
        ("nodes: {A: {^tip: Hi}}", "`tip` counts only at the top"),
        ("nodes: {A: {^camera: {}}}", "`camera` counts only at the top"),
        ("extends: click-pop\n^queue: [red]", "without the system 'launcher'"),
        ("extends: click-pop\nrules: {^ceiling_every: 3}", "without the system 'ceiling'"),
        ("systems: {remove: [loss]}\nrules: {^shots: 3}", "without the system 'loss'"),
        ("extends: endless\nrules: {^goal: top_row}", "without the system 'goal'"),
        ("vars: {hp: 3}\nrules: {goal: {^when: hp == 0, text: Win}}", "no `let` sets `hp`"),
    ],
)
def test_a_key_that_would_do_nothing_is_warned_of(text, message):
    assert_told(KEY + text, message)


@pytest.mark.parametrize(
    ("key", "message"),
    [("position", "a bubble rests in its cell"), ("velocity", "off their cells")],
)
def test_a_bubble_keeps_to_its_cell(key, message):
    assert_told(f"legend: {{K: {{color: red, ^{key}: [1, 0]}}}}", message)


@pytest.mark.parametrize(
    ("connection", "message"),
    [
        ("^{signal: settled, from: keys, do: [win]}", "comes from no node"),
        ("^{signal: popped, from: Board, do: [win]}", "comes from a bubble"),
        ("^{signal: fired, from: Launcher, do: [win]}", "comes from a bubble"),
        ("^{signal: picked, do: [win]}", "never comes without the system 'pick'"),
        ("^{signal: timeout, do: [show_text: Hi]}", "never comes without the system 'timer'"),
        ("^{signal: row_added, do: [win]}", "set `new_row_every`"),
        ("^{signal: landed, do: [add_shots]}", "shots have no limit"),
        ("^{signal: lost, do: [win]}", "the game is over by then"),
        ("^{signal: landed, do: [start: keys]}", "has a timer, tween or animation"),
        ("^{signal: shot_resolved, do: [pop: cell]}", "answer `settled` instead"),
        ("^{signal: shot_resolved, do: [spin: cell]}", "answer `settled` instead"),
        ("^{signal: settled, do: [pop: [4, 0]]}", "cell (4, 0) is off the board"),
        ("^{signal: settled, do: [pop: [[0, 0], [0, -1]]]}", "cell (0, -1) is off the board"),
        ("^{signal: settled, do: [spawn: {scene: key, cell: [9, 1]}]}", "off the board"),
        (
            "^{signal: settled, do: [spawn: {scene: key, cell: [0, 1], position: [1, 1]}]}",
            "its `position` is not used",
        ),
        ("{signal: settled, do: [pop: around(^here)]}", "`here` is empty"),
        ("{signal: settled, do: [pop: group(^'kes')]}", "did you mean 'keys'?"),
        ("{signal: group_emptied, when: group == ^'kes', do: [win]}", "did you mean 'keys'?"),
        ("{signal: settled, do: [emit: ^opened]}", "no connection hears 'opened'"),
        ("{signal: settled, when: \"^'shots == 3'\", do: [win]}", "so it always holds"),
    ],
)
def test_a_connection_that_would_do_nothing_is_warned_of(connection, message):
    assert_told(f"{KEY}connections: [{connection}]", message)


@pytest.mark.parametrize(
    "text",
    [
        KEY + "rotation: 0\nposition: [0, 0]",
        KEY + "nodes: {Sign: {text: Hi, rotation: 20, position: [1, 1], velocity: [0, 1]}}",
        KEY + "connections: [{signal: settled, do: [pop: [3, 1], spin: [-1, 0]]}]",
        KEY + "connections: [{signal: popped, from: keys, do: [win]}]",
        KEY + "extends: endless\nconnections: [{signal: row_added, do: [add_score: 5]}]",
        KEY + "connections: [{signal: group_emptied, when: group == 'keys', do: [win]}]",
        KEY + "extends: click-pop\nrules: {shots: 3}",
        KEY + "systems: {remove: [loss]}\nrules: {shots: 3}\n"
        "connections: [{signal: settled, when: shots_left == 0, do: [lose]}]",
        "legend: {K: {instance: key, groups: [gold]}}",
        "legend: {K: {color: red, connections: [{signal: popped, from: ., do: [win]}]}}",
        "vars: {hp: 3}\nrules: {goal: {when: hp == 0, text: Win}}\n"
        "legend: {K: {color: red, connections: [{signal: settled, do: [let: {hp: hp - 1}]}]}}",
        KEY + "set: {Board: {children: {Gem: {color: red, hex_cell: [0, 1]}}}}\n"
        "connections: [{signal: popped, from: Board/Gem, do: [win]}]",
    ],
)
def test_what_does_something_gets_no_warning(text):
    assert problems_of(text) == []


def test_a_plugin_may_set_any_var_or_rule():
    action("mine")(lambda world: None)
    goal = "vars: {hp: 3}\nrules: {goal: {when: hp == 0, text: Win}}\n"
    assert problems_of(KEY + goal + "connections: [{signal: landed, do: [mine, add_shots]}]") == []
