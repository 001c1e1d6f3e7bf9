"""Each screen in each shape of window: nothing overlaps or is cut off, and a finger can use it."""

import itertools
import math
import re
from datetime import timedelta
from pathlib import Path

import polib
import pytest

from hexpop.engine import Box, Text
from hexpop.engine.language.codes import OUR_TRANSLATIONS
from hexpop.engine.project.trust import TRUSTED_FOR_NOW, plugins_of
from hexpop.engine.scene.build.blueprint import Blueprint
from hexpop.engine.scene.read.finder import find_builtin
from hexpop.engine.ui.areas import placed_area, scroll_by
from hexpop.engine.ui.elements import elements_of
from hexpop.engine.ui.menu import use_control
from hexpop.levels import CAMPAIGN
from hexpop.scenes import Game, Move, Versus, VersusReplay
from hexpop.scenes.library.shelves import folder_of
from hexpop.scenes.menus.file_chooser import choose_file
from hexpop.scenes.saves.achievements import BestScore
from hexpop.scenes.saves.daily import daily_key
from hexpop.scenes.saves.player import Record
from hexpop.scenes.screens.opening import screen_for
from hexpop.scenes.screens.projects import open_project
from hexpop.scenes.screens.versus_watch import VersusWatch
from hexpop.scenes.screens.watch import Watch
from hexpop.scenes.session.menu_screen import open_menu
from hexpop.scenes.session.question import ask
from hexpop.scenes.sharing.shared_levels import code_of_level
from hexpop.systems.versus.garbage import receive
from hexpop.tools.editor.screen.editor import open_editor
from hexpop.tools.editor.screen.report import show_report

DESKTOP = [(1280, 720), (1024, 768)]
PHONE = [(390, 844), (844, 390)]
LONG = "The Extraordinarily Long-Winded Chronicles of the Bubble Kingdom, Part Seventeen"
# Each opens one screen for a `player`.
OPENERS = {}


def screen(opener=None, *, sizes=(*DESKTOP, *PHONE)):
    if opener is None:
        return lambda opener: screen(opener, sizes=sizes)
    OPENERS[opener.__name__] = opener, sizes
    return opener


@screen
def question(player):
    ask(player.app, LONG, f"{LONG}. " * 8, {"Keep it": print, LONG: print, "Forget it": print})


# The title and the level pages


@screen
def title(player):
    player.app.open_title()


def choose_on_title(player, caption):
    """With long words in a low window, a click would first have to scroll to it."""
    title(player)
    use_control(player.app.top.world, player.control(caption).entity)
    player.wait()


@screen
def title_in_mid_game(player):
    day = daily_key(player.app.today())
    for key in ("01-first-pop", day):
        player.app.records.change(lambda saved, key=key: saved.levels.update({key: Record(3, 900)}))
    player.app.achievements.change(lambda saved: saved.medals.append("01-first-pop"))
    player.play(f"name: {LONG}\nqueue: [red]\nboard: . . . G G . B B\n")
    player.shoot_at((0, 0))
    player.app.pop_to(None)
    player.app.open_title()


@screen
def title_of_a_project(player):
    player.level.write_text(f"name: {LONG}\nboard: R R B B\n")
    chapters = f"chapters: [{{name: '{LONG}', levels: ./level.yaml}}]"
    project = player.level.with_name("project.yaml")
    project.write_text(f"name: {LONG}\nauthor: {LONG}\n{chapters}\n")
    open_project(player.app, player.app.projects.load(project))


@screen
def levels(player):
    record = Record(2, 1_234_560)
    player.app.records.change(lambda saved: saved.levels.update({"01-first-pop": record}))
    player.app.achievements.change(lambda saved: saved.medals.append("01-first-pop"))
    title(player)
    player.click("Levels")


@screen
def levels_of_a_project(player):
    title_of_a_project(player)
    player.click("Levels")


@screen
def candy_title(player):
    candy = Path(__file__).parents[3] / "examples" / "candy"
    TRUSTED_FOR_NOW.add(plugins_of(candy))
    open_project(player.app, player.app.projects.load(candy))


@screen
def candy_hud(player):
    candy_title(player)
    player.click("Play")


@screen
def puzzles(player):
    title(player)
    player.click("Puzzles")


@screen
def examples(player):
    about(player)
    player.click("Engine examples")


@screen
def about(player):
    choose_on_title(player, "About")


@screen
def no_scores(player):
    title(player)
    player.click("Scores")


@screen
def scores(player):
    for number in range(1, 10):
        day, won = player.app.today() - timedelta(number - 1), Record(2, number * 12_340)
        row = BestScore(number * 123_456, number, day.isoformat(), number)
        player.app.records.change(lambda saved, d=day, won=won: saved.improve(daily_key(d), won))
        player.app.achievements.change(lambda saved, row=row: saved.enter("endless", row))
    no_scores(player)


@screen
def locked_levels(player):
    names = [f"{number}.yaml" for number in range(6)]
    for name in names:
        player.level.with_name(name).write_text("queue: [red]\nboard: . . . G G . B B\n")
    project = player.level.with_name("project.yaml")
    project.write_text(f"unlock: in_order\nchapters: [{{levels: {names}}}]")
    open_project(player.app, player.app.projects.load(project))
    player.click("Play")
    player.app.top.game.shoot(60)
    player.app.pop()
    player.click("Levels")


def finish_campaign(player, levels_won):
    for level in player.app.projects.load(CAMPAIGN).levels[-levels_won:]:
        player.app.records.change(lambda saved, key=level.stem: saved.improve(key, Record(2, 900)))
    player.app.achievements.change(lambda saved: saved.award_medal("64-kraken"))
    title(player)
    levels = player.app.project.levels
    player.app.open_level(levels[-1], levels)
    player.app.top.ending.after_win(player.app.top)()


@screen
def ending(player):
    finish_campaign(player, 64)


@screen
def ending_with_levels_to_win(player):
    finish_campaign(player, 2)


# A level and its dialogs

BUSY_LEVEL = f"""
name: {LONG}
tip: {LONG}. {LONG}.
rules: {{shots: 30, par: 12, ceiling_every: 2, goal: {{free: keys, text: "{LONG}"}}}}
legend: {{K: key, X: bomb, S: stone, A: anchor, I: {{instance: ice, color: red}}}}
queue: [cyan, star, rainbow]
board: R R K X S A I B B G G
"""


def open_builtin(player, name):
    player.app.push(screen_for(player.app, find_builtin(name)))
    player.wait()
    return player.app.top


def wait_for_result(player):
    while player.screen != "result":
        player.app.update(0.25)


@screen
def hud(player):
    open_builtin(player, "10-awning")


@screen
def hud_with_a_lesson(player):
    open_builtin(player, "01-first-pop")


@screen
def hud_of_a_tall_board(player):
    open_builtin(player, "46-totem-pole")


@screen
def hud_of_a_puzzle(player):
    open_builtin(player, "1-thin-ice")


@screen
def hud_with_a_score_to_beat(player):
    player.app.records.change(lambda saved: saved.improve("endless", Record(0, 123_450)))
    open_builtin(player, "endless")


@screen
def hud_with_long_words(player):
    player.play(BUSY_LEVEL)


@screen
def pause_with_a_boss(player):
    open_builtin(player, "64-kraken").pause()


@screen
def pause_with_many_pieces(player):
    player.app.open_editor = print
    player.play(BUSY_LEVEL).pause()


@screen
def result(player):
    player.app.open_editor = print
    play = player.play(f"name: {LONG}\nrules: {{par: 2}}\nqueue: [red]\nboard: R R")
    play.on_next = print
    play.game.shoot(90)
    wait_for_result(player)


@screen
def hud_with_a_challenge(player):
    player.app.open_editor = print
    with Game.load("05-hanging-basket") as game:
        code = code_of_level(game.world.resource(Blueprint), [Move(125.6), Move(54.5)])
    player.app.open_code(code)
    player.wait()
    return player.app.top


@screen
def pause_with_a_challenge(player):
    hud_with_a_challenge(player).pause()


@screen
def result_of_a_challenge(player):
    play = hud_with_a_challenge(player)
    for move in play.challenge:
        play.game.play(move)
    wait_for_result(player)


@screen
def best_scores(player):
    play = open_builtin(player, "endless")
    for score in range(1, 9):
        row = BestScore(score * 123_456, score, "2030-12-28", score)
        player.app.achievements.change(lambda saved, row=row: saved.enter(play.keeper.key, row))
    while play.game.status == "playing":
        play.game.shoot(90)
    wait_for_result(player)


# Settings


@screen
def settings(player):
    choose_on_title(player, "Settings")


@screen
def languages(player):
    settings(player)
    use_control(player.app.top.world, player.app.top.world.node("Dialog/Rows/Language"))


@screen
def keys(player):
    open_menu(player.app, "screen-keys")
    player.click("Aim left")
    player.press("RSHIFT")


@screen
def keys_for_two(player):
    open_menu(player.app, "screen-keys-versus")


@screen
def keys_of_another_game(player):
    folder, action = player.level.parent, LONG.lower().replace(" ", "_")[:40]
    (folder / "main.yaml").write_text("systems: [timer]")
    actions = f"{{{action}: [NUM_PAGE_DOWN, PAD_RIGHTSTICK], shoot: [MOUSE_MIDDLE]}}"
    (folder / "project.yaml").write_text(f"name: Mine\nmain: ./main.yaml\ninput: {actions}")
    player.app.open_file(folder)
    open_menu(player.app, "screen-keys")


@screen
def key_prompt(player):
    open_menu(player.app, "screen-keys")
    player.click("Aim finely (hold)")
    player.press("F11")


@screen
def progress(player):
    open_menu(player.app, "settings")
    player.click("Progress")


# The library and files


@screen
def library(player):
    player.app.open_editor = print
    (folder := folder_of("levels")).mkdir(parents=True, exist_ok=True)
    for number in range(14):
        name, board = LONG[: 6 + 30 * (number % 4)], "R R G B Y" if number != 2 else "["
        (folder / f"{number} {name}.yaml").write_text(f"name: {name}\nboard: {board}")
    player.app.open_library()


@screen
def empty_library(player):
    player.app.open_library()
    player.click("Replays")


@screen
def file_chooser(player):
    folder = player.level.parent / LONG
    (folder / "drafts").mkdir(parents=True)
    for name in (LONG, *range(30)):
        (folder / f"{name}.yaml").touch()
    choose_file(player.app, "Save as", folder, [".yaml"], print, save_as=f"{LONG}.yaml")
    player.press("ENTER")


@screen
def file_chooser_with_no_files(player):
    choose_file(player.app, "Open a pack or a replay", player.level.parent, [".zip"], print)


# Versus, replays and maps


@screen
def versus_setup(player):
    player.play(f"extends: versus\nname: {LONG}\n")
    menu = player.app.top.interface
    use_control(menu, menu.node("Dialog/Terms/Opponent/Person"))


@screen
def versus_match(player):
    player.play("extends: versus\n").start()
    receive(player.app.top.match.round.games[0].world, 30)


@screen
def versus_for_two(player):
    versus_setup(player)
    player.wait()
    player.app.top.start()


@screen
def versus_pause(player):
    versus_match(player)
    player.press("P")


@screen
def versus_round(player):
    versus_match(player)
    lose_round(player.app.top.match.round)
    player.app.update(2)


@screen
def versus_result(player):
    versus_round(player)
    (play := player.app.screens[1]).next_round()
    lose_round(play.match.round)
    player.app.update(2)


def lose_round(duel):
    while duel.winner is None:
        duel.play(0, Move(90))


@screen
def versus_replay(player):
    with Versus.load(seed=1) as duel:
        lose_round(duel)
        player.app.push(VersusWatch(player.app, VersusReplay.of(duel)))


@screen
def replay(player):
    game = Game.from_text(f"name: {LONG}\ntip: {LONG}\nrules: {{par: 3}}\nboard: R R B B G G Y Y")
    player.app.push(Watch(player.app, game, [Move(90)] * 120))


@screen
def wide_replay(player):
    game = Game.from_text(f"name: Part\ntip: {LONG}\nrules: {{width: 30}}\nboard: R R B B G G Y Y")
    player.app.push(Watch(player.app, game, [Move(90)] * 1200))


@screen
def travel_map(player):
    player.play(f"extends: hex-map\nname: {LONG}\ntip: {LONG}\n")


# The editor

SMALL = [(640, 480), (500, 400)]


@screen(sizes=(*DESKTOP, *SMALL))
def editor(player):
    levels = [player.level.with_stem(f"{LONG} {number}") for number in range(30)]
    legend = ", ".join(f"k{number}: {{color: red, groups: g{number}}}" for number in range(20))
    for level in levels:
        details = f"name: {LONG}\ntip: {LONG}\nqueue: {'R G B ' * 4}\nlegend: {{{legend}}}\n"
        level.write_text(f"{details}board: R R B B k1 . . .\n")
    chapter = f"{{name: '{LONG}', levels: {[level.name for level in levels]}}}"
    player.level.with_stem("project").write_text(f"name: {LONG}\nchapters: [{chapter}]\n")
    open_editor(player.app, levels[2]).bench.notice.show(LONG)
    player.press("S")


def editors_tab(player, tab):
    editor(player)
    if player.app.size == SMALL[1]:
        player.click("Tabs")
    player.click(tab)


@screen(sizes=(*DESKTOP, *SMALL))
def editor_rules(player):
    editors_tab(player, "Rules")


@screen(sizes=(*DESKTOP, *SMALL))
def editor_project(player):
    editors_tab(player, "Project")


@screen(sizes=DESKTOP)
def editor_report(player):
    show_report(player.app, f"Exported {LONG * 2}", ["Took:", *[f"  {LONG * 2}", "  a.png"] * 30])


def nudged_in(area, unit):
    return [side * unit + way for side, way in zip(area, (1, 1, -1, -1), strict=True)]


def overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def is_inside(inner, outer):
    return all(inner[i] >= outer[i] - 2 and inner[i + 2] <= outer[i + 2] + 2 for i in (0, 1))


def in_view(world, element, unit):
    """What of it the containers that scroll leave in view, and the nearest of those."""
    area, node, scroller = nudged_in(element.area, unit), element.entity, None
    while (node := world.tree.parent(node)) is not None:
        if (box := world.find(node, Box)) and box.beyond:
            outer, scroller = nudged_in(placed_area(world, node), unit), scroller or node
            assert outer[0] - 2 <= area[0] and area[2] <= outer[2] + 2, f"{element.name} is cut"
            area = [*map(max, area[:2], outer[:2]), *map(min, area[2:], outer[2:])]
    return area, scroller


def is_cut(words, ruler):
    """Whether it ends in an ellipsis, or a word of it is broken."""
    whole = words._replace(width=0, lines=0)
    widest = max(
        ruler.measure(whole._replace(text=word)).width for word in words.text.split() or [""]
    )
    lines = ruler.measure(words._replace(lines=0)).lines
    return widest > words.width or lines > (words.lines or math.inf)


def check(player):
    frame, world = player.app.draw(), player.app.top.interface
    unit, (width, height) = player.canvas.unit, player.app.size
    elements = elements_of(world)
    assert elements
    areas = [in_view(world, element, unit)[0] for element in elements]
    shown = [(e, area) for e, area in zip(elements, areas, strict=True) if area[1] < area[3]]
    for element, area in shown:
        assert is_inside(area, (-width / 2, -height / 2, width / 2, height / 2)), element.name
        for node in world.tree.walk(element.entity) if element.role == "button" else ():
            if world.find(node, Text) and world.find(node, Box) and world.get(node, Box).shown:
                inner = nudged_in(placed_area(world, node), unit)
                assert is_inside(inner, nudged_in(element.area, unit)), element.name
    for (one, area), (other, other_area) in itertools.combinations(shown, 2):
        assert not overlap(area, other_area), (one.name, other.name)
    ours = (
        words for words, *_ in frame.texts if words.width and "the ex" not in words.text.lower()
    )
    assert [words.text for words in ours if is_cut(words, frame.ruler)] == []
    if player.app.size in PHONE:
        for element in (e for e in elements if e.role not in ("text", "progressbar")):
            assert (element.area.top - element.area.bottom) * unit >= 44, element.name
        assert [words.text for words, *_ in frame.texts if words.size < 12] == []


# A made-up language, with no plain letters and each text 40% longer

MADE_UP = "qps"
PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
ACCENTED = str.maketrans(PLAIN, "áḃćḋéḟǵĥíĵḱĺḿńóṕɋŕśťúṽẃẋýźÁḂĆḊÉḞǴĤÍĴḰĹḾŃÓṔɊŔŚŤÚṼẂẊÝŹ")
# The screens above also show these: our own words, a project's, keys' names, and a file's faults.
NOT_TRANSLATED = """
    forget keep save drafts open pack replay zip exported took png seventeenthe extraordinari chro
    sweet shop kind lollipop meadow pop sugar sweets three
    english shift back start
    legend never used red hex yaml
"""


def made_up(text):
    if not re.search("[a-zA-Z]", text):
        return text
    parts = re.split(r"(\{\w+\})", text)
    extra = math.ceil(0.4 * len("".join(parts[::2])))
    parts[::2] = (part.translate(ACCENTED) for part in parts[::2])
    return "".join(parts) + (" ḿóŕé ẃóŕḋś" * extra)[: extra - 1] + "é"


@pytest.fixture(scope="module")
def made_up_po(tmp_path_factory):
    po = polib.pofile(OUR_TRANSLATIONS["es"])
    po.metadata["X-Name"] = made_up("Made up")
    for entry in po:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: made_up(entry.msgid), 1: made_up(entry.msgid_plural)}
        else:
            entry.msgstr = made_up(entry.msgid)
    po.save(path := tmp_path_factory.mktemp("po") / "made-up.po")
    return path


def unmarked_words(player):
    known = {*re.findall("[a-z]+", f"{LONG} {NOT_TRANSLATED}".lower())}
    texts = [words.text for words, *_ in player.app.draw().texts]
    if player.app.size in PHONE:  # In a page, a screen reader is told each control's name.
        texts += (element.name for element in elements_of(player.app.top.interface))
    shown = " ".join(text for text in texts if not re.search(r"[/\\]", text))
    return {word for word in re.findall(r"\b[a-z]{3,}\b", shown.lower()) if word not in known}


@pytest.mark.parametrize(
    "language",
    ["en", *(pytest.param(code, marks=pytest.mark.slow) for code in [*OUR_TRANSLATIONS, MADE_UP])],
)
@pytest.mark.parametrize(
    ("name", "size"),
    [(name, size) for name, (_, sizes) in OPENERS.items() for size in sizes],
    ids=str,
)
def test_a_screen_fits(player, name, size, language, request, monkeypatch):
    if language == MADE_UP:
        monkeypatch.setitem(OUR_TRANSLATIONS, MADE_UP, request.getfixturevalue("made_up_po"))
    if language != "en":
        player.app.change_settings(language=language)
    assert player.app.languages.in_use.code == language
    player.app.size = size
    OPENERS[name][0](player)
    player.wait()
    check(player)
    if language == MADE_UP and player.app.languages.in_use.code == MADE_UP:
        assert not (words := unmarked_words(player)), " ".join(sorted(words))
    world = player.app.top.interface
    for node, box in world.query(Box):
        if box.shown and box.beyond and scroll_by(world, node, box.beyond):
            check(player)
