"""A fault in a rule is told at its column, with what to write instead. `^` marks the column."""

import pytest

from hexpop.engine import HexpopError, SceneError
from hexpop.scenes import Game

LEVEL = "vars: {hp: 3, name: kraken}\nqueue: [red, red]\nboard: R R B B G G Y Y\n"
RULE = "connections:\n  - signal: settled\n    "


def assert_refused(marked, message):
    before = (LEVEL + marked).partition("^")[0].split("\n")
    with pytest.raises(SceneError) as raised:
        Game.from_text(LEVEL + marked.replace("^", "", 1))
    (problem,) = raised.value.problems
    assert message in problem.message
    assert (problem.line, problem.column) == (len(before), len(before[-1]) + 1)


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ("1 + ^hpp > 0", "unknown name 'hpp'; did you mean 'hp'?"),
        ("count(^poped)", "did you mean 'popped'?"),
        ("^shot_left", "did you mean 'shots_left'?"),
        ("name == ^squid", "declare it under `vars`, or if it is text, write \"'squid'\""),
        ("\"'♥♥' == ^nam\"", "did you mean 'name'?"),
        ("popped & ^arond(cell)", "unknown function 'arond'; did you mean 'around'?"),
        ("^len(popped)", "did you mean 'count'?"),
        ("^open('level.yaml')", "unknown function 'open'; there are abs, around"),
        ("popped & ^empty", "`empty` is a function; write empty(...)"),
        ("1 < ^count()", "count(cells): missing a required argument: 'cells'"),
        ("^count(popped, dropped)", "count(cells): too many positional arguments"),
        ("^around(cell, size=2)", "around(cells, radius): got an unexpected keyword"),
        ("^around(cell, radius=1, radius=2)", "this gives one argument twice"),
        ("around(^hp)", "takes cells, but this is a number; a cell is written (column, row)"),
        ("around(^'ink')", "group('name') gives a group's cells"),
        ("around(cell, ^17)", "`radius` must be at most 16, not 17"),
        ("colored(^'rde')", "cannot be 'rde'; did you mean 'red'?"),
        ("^popped > 3", "cannot take cells and a number; count(...) gives the number of cells"),
        ("^popped + dropped", "`|` joins cells"),
        ("^hp & 1", "it joins cells, and `and` joins conditions"),
        ("^name == 3", "`==` cannot take text and a number"),
        ("hp if hp else ^name", "this is text, but the other side of `if` is a number"),
        ("(1, ^name)", "a cell's column or row takes a number"),
        ("^(1, 2, 3)", "a cell is written (column, row)"),
        ("cell in ^[1, 2]", "write a cell as (3, 0)"),
        ("hp ^= 0", "write `==` in place of `=`"),
        ("hp &^& hp", "write `and` in place of `&&`"),
        ("^hp is 0", "write `==` in place of `is`"),
        ("^hp ** 2", "an expression has no `**`"),
        ("^name.__class__", "an expression has no `.`"),
        ("^name.upper()", "an expression has no `.`"),
        ("^popped[0]", "an expression cannot have this"),
        ("hp == ^None", "a value is a number, true, false"),
        ("count^(popped", "the brackets of this expression do not pair up"),
        ("name == ^'kraken", "this text has no closing quote"),
        ("name == ^f'{hp}'", "write 'text' with no letter before it"),
        ("hp > ^$need", "write `vars: {n: $n}`"),
        ("hp^#3", "an expression has no `#`"),
        ("^2hp", "put a space or an operator after this number"),
        ("hp < ^1000000001", "the largest number is 1,000,000,000"),
        ("1" * 500 + "^1", "500 characters at most"),
        ("not " * 30 + "^not hp", "may nest 30 deep at most"),
    ],
)
def test_a_fault_in_a_condition(condition, message):
    assert_refused(f"{RULE}when: {condition}\n    do: [win]\n", message)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (RULE + "do: [let: {hq: ^1}]", "there is no var 'hq' to set; declare it under `vars`"),
        (RULE + "do: [let: {nam: ^name}]", "did you mean 'name'?"),
        (RULE + "do: [let: {hp: ^popped}]", "the var `hp` takes a number, but this is cells"),
        (RULE + "do: [pop: ^hp]", "`cells` of `pop` takes cells"),
        (RULE + "do: [add_score: ^popped]", "count(...) gives the number of cells"),
        (RULE + "do: [^pip: cell]", "unknown action 'pip'; did you mean 'pop'?"),
        (RULE + "do: [place: {cells: cell, piece: ^stome}]", "did you mean 'stone'?"),
        (RULE + "do: [recolor: {cells: cell, color: ^blu}]", "did you mean 'blue'?"),
        (RULE + "do: [emit: ^popped]", "is the game's own signal"),
        (RULE + "do: [win]\n    ^pop: cell", "`pop` is an action; put it in a list under `do`"),
        (RULE + "do: [win]\n    ^wen: hp", "did you mean 'when'?"),
        (RULE + "do: [win]\n    ^when:", "`when` needs a condition"),
        (RULE + "do: [win]\n    ^action: lose", "write `do` or `action`, not both"),
        ("connections: [{signal: ^setled, do: [win]}]", "did you mean 'settled'?"),
        ("connections: [{signal: a, do: [^emit: a]}]", "this connection would never stop"),
        ("connections: [{signal: popped, when: color == ^'rde', do: [win]}]", "mean 'red'?"),
        ("connections: [{signal: landed, when: ^dropped, do: [win]}]", "unknown name 'dropped'"),
        ("connections: [^{signal: fired, do: [pop: row(0)]}]", "while a shot is in the air"),
        ("rules: {goal: {when: ^hpp == 0, text: Win}}", "did you mean 'hp'?"),
        ("rules: {goal: {when: ^1 / (hp - 3), text: Win}}", "it divides by zero"),
        ("nodes: {A: {bind: {text.value: ^hp}}}", "its node has no `text`"),
        ("nodes: {A: {bind: {opacity: ^name}}}", "`opacity` takes a number, but this is text"),
        ("nodes: {A: {bind: {opacty: ^hp}}}", "did you mean 'opacity'?"),
        ("nodes: {A: {bind: {position: ^hp}}}", "bind `position.x` and `position.y`"),
        ("nodes: {A: {vars: {own: 1}}, B: {bind: {opacity: ^own}}}", "unknown name 'own'"),
        ("^bind: {rules.match: hp}", "could change the game"),
    ],
)
def test_a_fault_in_a_rule(text, message):
    assert_refused(text, message)


@pytest.mark.parametrize(
    "text",
    [
        RULE + "do:\n      - let: {hp: ^max(hp - 1, 0)}",
        RULE + "do: [pop: ^around(cell, 2)]",
        RULE + "do: [pop: ^(1, 0)]",
        RULE + "do:\n      - place: {cells: ^pick(empty(), 2), piece: red}",
        RULE + "action: spin\n    with: {center: ^(3, 1), radius: 2}",
        "connections: [{signal: settled, when: ^cell == (1, 1), do: [win]}]",
        "rules: {goal: {when: ^min(hp, 1) == 0, text: Win}}",
        "nodes: {A: {bind: {opacity: ^min(hp, 1)}}}",
        "nodes: {A: {bind: {opacity: ^min(hp, 1), scale: min(hp, 1)}}}",
    ],
)
def test_an_expression_that_yaml_has_cut_is_to_be_quoted(text):
    assert_refused(text, "YAML has cut this at a comma; put quotes round the whole expression")


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("{if: 1}", "'if' cannot be a var's name"),
        ("{hit points: 1}", "cannot be a var's name"),
        ("{a: {b: 1}}", "`a` must be a number, true, false, text or a list of cells"),
        ("{a: [1, 2, 3]}", "`a` must be a number"),
        ("{a: 2000000000}", "a number must stay between"),
    ],
)
def test_a_var_that_no_expression_could_use_is_refused(written, message):
    with pytest.raises(SceneError, match=rf"level\.yaml:2:\d+: .*{message}"):
        Game.from_text(f"board: R\nvars: {written}")


def test_cells_off_the_board_count_as_work():
    far = "|".join(f"({40 * number},-99)" for number in range(4))
    loop = f"  - signal: more\n    when: not around({far}, 16)\n    do: [add_score: 1, emit: more]"
    with Game.from_text(f"{LEVEL}{RULE}do: [emit: more]\n{loop}") as game:
        with pytest.raises(HexpopError, match="keeps being set off"):
            game.shoot(90)
        assert game.score < 1000


def in_time(game, angle):
    game.fire(angle)
    game.update(5)


@pytest.mark.parametrize("shoot", [Game.shoot, in_time])
@pytest.mark.parametrize(
    ("text", "told"),
    [
        (RULE + "do: [let: {hp: 1 / (hp - 3)}]", r"6:20: `1 / \(hp - 3\)` .* divides by zero"),
        (RULE + "when: hp % (shots - 1)\n    do: [win]", "6:11: .* divides by zero"),
        (RULE + "do: [let: {hp: hp * 999999999}]", "6:20: .* must stay between"),
        (RULE + "do: [spin: {center: cell, steps: hp * 3}]", "6:38: .* at most 6, not 9"),
        (RULE + "do: [add_score: hp / 2]", "6:21: .* not a whole number"),
        ("rules: {goal: {when: 1 / (shots - 1) > 5, text: Win}}", "4:22: .* divides by zero"),
        (
            RULE + "do: [emit: more]\n  - {signal: more, when: hp, do: [emit: more]}",
            "7:5: the connection from `more` to `emit` keeps being set off",
        ),
        (
            RULE + "do: [pop: cell]\n"
            "  - {signal: popped, do: [place: {cells: cell, piece: red}, pop: cell]}",
            r"7:\d+: the connection from `popped` .* keeps being set off",
        ),
    ],
)
def test_a_fault_in_play_stops_the_move_at_its_line_and_for_good(text, told, shoot):
    with Game.from_text(LEVEL + text) as game:
        for attempt in (shoot, Game.shoot):
            with pytest.raises(HexpopError, match=rf"^level\.yaml:{told}"):
                attempt(game, 90)
        assert len(game.moves) == 1
