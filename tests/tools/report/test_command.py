"""`hexpop report`: its page, its JSON and its errors."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

from hexpop.tools.report import survey
from hexpop.tools.report.games import SERIES

PAIRS = "rules: {shots: 3, par: 9}\nqueue: [red, blue]\nboard: R R . . B B\n"
MARKUP = "<script>x</script>&\"'<img src=//h>"


@pytest.fixture
def here(monkeypatch, counted_time):
    """Studies the levels in this process, with a clock that counts work."""

    class Call:
        def __init__(self, function, args):
            self.result = lambda: function(*args)

    def one_by_one(function, calls):
        return reversed([*enumerate(Call(function, args) for args in calls)])

    monkeypatch.setattr(survey, "on_all_cores", one_by_one)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = set(), set(), ""
        self.feed(Path(path).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links.update(value for name, value in attrs if name in ("href", "src"))

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("cores", [1, 2, 8])
def test_json_has_the_same_figures_on_any_number_of_cores(hexpop, here, monkeypatch, cores):
    monkeypatch.setattr(survey, "cores", lambda: cores)
    result = hexpop("report a.yaml --json --time 0.5", a=PAIRS)
    (level,) = (figures := json.loads(result.stdout))["levels"]
    assert (result.exit_code, figures["simulated"]) == (0, True)
    assert (level["file"], level["verdict"], level["flags"]) == ("a.yaml", "won", ["short_win"])
    assert (level["win_rate"], level["win_rate_other_seeds"], level["losses"]) == (1, 1, {})
    assert all(level["players"][name]["games"] for name in SERIES if name != "other seeds")


def test_a_short_time_says_how_few_games_it_left(hexpop, here):
    result = hexpop("report a.yaml --json -o a.html --time 0.002", a=PAIRS)
    (level,) = json.loads(result.stdout)["levels"]
    assert (level["games"], level["win_rate"], level["few_games"]) == (0, None, True)
    assert "left only 0 simulated games" in result.stderr
    assert "left only 0 simulated games" in Page("a.html").text


def test_a_project_is_reported_whole_with_its_faults_and_its_names_as_text(hexpop, here):
    name = json.dumps(MARKUP)
    listed = "[a.yaml, bad.yaml, b.yaml]"
    files = {
        "game/project": f"name: {name}\nchapters: [{{name: {name}, levels: {listed}}}]\n",
        "game/a": f"name: {name}\nlegend: {{R: {{color: red, text: {name}}}}}\n{PAIRS}",
        "game/bad": "board: R R ?\n",
        "game/b": "queue: [bomb]\nboard: R G B\n"
        f"connections: [{{signal: settled, do: [lose: {name}]}}]\n",
    }
    result = hexpop("report game -o out.html --json --time 1", **files)
    levels = json.loads(result.stdout)["levels"]
    assert result.exit_code == 1 and "bad.yaml:1:" in result.stderr
    assert [level["verdict"] == "faults" for level in levels] == [False, True, False]
    assert (levels[2]["introduces"], [*levels[2]["losses"]]) == (["bomb", "connections"], [MARKUP])
    page = Page("out.html")
    assert not page.tags & {"script", "img"}
    assert all(re.match("#|data:", link) for link in page.links)
    assert page.text.count(MARKUP) >= 6 and "bad.yaml:1:" in page.text
    assert "Mechanics: bomb, connections" in page.text
    # A style's selector does not reach the copy that <use> makes.
    assert re.search('<text [^>]*text-anchor="middle"', Path("out.html").read_text("utf-8"))


@pytest.mark.parametrize("level", ["click-pop", "endless", "hex-map", "51-bell-jar"])
def test_any_kind_of_level_gets_a_page(hexpop, here, level):
    result = hexpop("report", level, "-o out.html --time 0.05")
    assert result.exit_code == 0, result.output
    assert "Simulated win rate" in Page("out.html").text


def test_a_file_is_not_overwritten_unasked(hexpop, here):
    Path("a.html").write_text("mine")
    result = hexpop("report a.yaml -o a.html", a=PAIRS)
    assert (result.exit_code, Path("a.html").read_text()) == (1, "mine")
    assert "--force" in result.stderr
    assert hexpop("report a.yaml -o a.html --time 0.1 --force").exit_code == 0
    assert "how hard, and why" in Page("a.html").text


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("a.yaml", "give -o FILE.html"),
        ("a.yaml -o a.yaml --force", "must end in .html"),
        ("a.yaml --json --time nan", "not a finite number"),
        ("missing.yaml --json", "missing.yaml"),
        ("bad.yaml --json", "bad.yaml:1:"),
        ("empty --json", "there is no level in it"),
    ],
)
def test_bad_input_gets_a_clear_error(hexpop, arguments, told):
    Path("empty").mkdir()
    result = hexpop(f"report {arguments}", a=PAIRS, bad="board: R R ?\n")
    assert result.exit_code != 0 and told in result.stderr


@pytest.mark.slow
def test_other_processes_make_a_report_with_no_display(hexpop_process, tmp_path):
    (tmp_path / "a.yaml").write_text(PAIRS)
    (tmp_path / "bad.yaml").write_text("board: R R ?\n")
    done = hexpop_process("report", tmp_path, "-o", tmp_path / "out.html", "--time", 600)
    assert (done.returncode, "a.yaml: short_win: " in done.stdout) == (1, True)
    assert "The shortest win there is, in 2 moves" in Page(tmp_path / "out.html").text
