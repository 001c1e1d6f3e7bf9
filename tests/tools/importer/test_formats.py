"""JSON, arrays out of programs, Tiled maps, and files that are none of these."""

import json

import pytest


@pytest.mark.parametrize(
    "content",
    [
        '{"name": "tiny", "grid": [["RED", "RED", "GREEN"], ["RED", "GREEN"]]}',
        '{"queue": [1, 2], "a": {"b": [[1, 1, 2], [1, 2, null]]}}',
        '{"palette": [[255, 0, 0], [0, 255, 0]], "start": [[1, 1, 2], [1, 2, -1]]}',
        '["RRG", "RG"]',
        '{"row10": [1, 2], "row9": [1, 1, 2]}',
        '{"rows": [{"at": {"y": 0}, "cells": [1, 1, 2]}, {"at": {"y": 1}, "cells": [1, 2]}]}',
        'map = [\n  list("RRG"),  # . is empty\n  list("RG"),\n]',
        '"RRG",  # top\n"RG",',
        "rows: [\n  [1, 1, 2],\n  [1, 2],\n],",
        '["RRG", "RG", "", ".."]',
        '```json\n["1,1,2\\n", "1,2"]\n```',
        '{"rows": ["1,1,2", "1,2"]}',
        '{"layout": "R R G\\n R G"}',
        '{"key": {"z": "red", "a": "green"}, "grid": ["zza", "za"]}',
        '{"width": 3, "height": 2, "data": [1, 1, 2, 1, 2, 0]}',
        '{"cols": 3, "level": {"cells": [1, 1, 2, 1, 2]}}',
        '{"grid": [\n1, 1, 2,\n1, 2]}',
        '{"width": 3, "height": 2, "grid": [[1, 1], [1, 2], [2, 0]]}',
        '{"rows": [{"cells": [1, 1, 2]}, {"cells": [1, 2]}]}',
        '[[{"color": "#f00"}, {"color": "#f00"}, {"color": "#0f0"}], ["#f00", "#0f0"]]',
        '[["1", "1", "2"], ["1", "2"]]'.encode("utf-16"),
        "// mine\nconst level = [\n  ['R', 'R', 'G'], /* top */\n  [R, G,],\n];",
        "return {\n  {1, 1, 2}, -- top\n  {1, 2},\n}",
        "int[,] m = new int[,] {{1, 1, 2}, {1, 2, 0}};",
        '"RRG",\n"RG",',
    ],
)
def test_finds_a_grid_at_any_key_and_in_any_shape(read, content):
    assert read(content)[0] == "RRG/RG"


FIRST, SECOND = [[1, 1, 2], [1, 2]], [[2, 2, 1], [2, 1]]


@pytest.mark.parametrize(
    ("levels", "select"),
    [
        ([FIRST, SECOND], "[1]"),
        ([["RRG", "RG"], ["GGR", "GR"]], "[1]"),
        ({"easy": FIRST, "hard": SECOND}, "hard"),
        ({"1": FIRST, "2": SECOND}, "2"),
        ({"levels": [{"id": 1, "map": FIRST}, {"id": 2, "map": SECOND}]}, "levels[1]"),
    ],
)
def test_reads_every_level_unless_one_is_selected(read, levels, select):
    assert read(json.dumps(levels))[0] == "RRG/RG + GGR/GR"
    assert read(json.dumps(levels), select=select)[0] == "GGR/GR"


def test_says_which_grid_it_passed_over(read):
    board, notes = read(json.dumps({"hints": SECOND, "board": FIRST}))
    assert board == "RRG/RG"
    assert "at `board`, and not `hints`; to choose, give --select" in notes


def test_the_lines_of_an_array_can_be_taken_from_source_code(read):
    code = "import x from 'y';\nexport default [\n  [1, 1, 2],\n  [1, 2],\n];\nrun();"
    assert read(code, "a.js", select="2-5")[0] == read(code, "a.js", select="3-4")[0] == "RRG/RG"


@pytest.mark.parametrize(
    ("content", "line", "column", "message"),
    [
        ('{"grid": [\n[1, 1],\n[1, "?"]]}', 3, 6, "unknown cell '?'"),
        ('{"grid": [[1, 2],\n [1,', 2, 2, "never closed"),
        ('{"grid": [1, 1, 2, 1, 2]}', 1, 11, "give --width"),
        ('[{"id": 1, "map": ["RRG"]},\n{"id": 2, "map": [7, [1]]}]', 2, 18, "no grid of rows"),
        ("[" * 5000, 1, 32, "nests deeper"),
    ],
)
def test_a_fault_in_json_is_placed(refusal, content, line, column, message):
    problem = refusal(content)
    assert (problem.line, problem.column) == (line, column)
    assert message in problem.message


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("a.xlsx", b"PK\x03\x04\0\0xl/workbook.xml", "a workbook"),
        ("a.zip", b"PK\x03\x04\0\0a.txt", "an archive"),
        ("a.png", b"\x89PNG\r\n" + bytes(2_000_000), "an image"),
        ("a.dat", b"\x01\x00\x02\x00\xfe", "a binary file"),
        ("a.xml", "<level><row>RRG</row></level>", "XML"),
        ("a.asset", "%YAML 1.1\n%TAG !u! tag:x\n", "a Unity asset"),
        ("a.tres", '[gd_resource type="Resource"]\n', "a Godot"),
        ("a.txt", "import x;\nfunction f() {\n}\n", "source code"),
        ("a.py", "A = [[1, 2]]\nB = [[2, 1]]\n", "source code"),
        ("a.txt", "Read me first.\nIt has a few lines of text in it.", "text with no grid"),
        ("a.txt", "0 0 1\n0 1 1\n0 2 2\n1 0 2\n1 1 3", "a list of bubbles by"),
        (
            "a.json",
            "[[0, 0, 1], [1, 0, 1], [2, 0, 2], [0, 1, 2], [1, 1, 3]]",
            "a list of bubbles by",
        ),
        pytest.param("a.txt", "R\n" * 150_000, "a list of something else", id="endless"),
        ("a.yaml", "board: |\n  R R\n", "a hexpop level"),
        ("a.yml", "rows:\n- R R\n- G G\n", "YAML"),
        ("a.txt", "Hello there.\nThis holds no level at all.\nA\n", "text with no grid"),
        ("a.json", '{"name": "x", "files": ["a.js", "b.js"]}', "JSON with no grid"),
        ("a.json", '{"bubbles": [{"x": 0, "y": 0, "c": 1}]}', "a list of bubbles"),
        ("a.json", '{"bubbles": [[2, 0, "red"], [3, 0, "red"]]}', "a list of bubbles"),
        ("a.json", '{"bubbles": {"RED": [[0, 1], [1, 1]]}}', "a list of bubbles"),
        ("a.json", '{"all": [{"posX": 0, "posY": 0}, null]}', "a list of bubbles"),
        ("a.csv", "row,col,color\n0,0,1\n0,1,2", "a list of bubbles"),
        ("a.csv", "0,0,R\n0,1,G\n1,0,B", "a list of bubbles"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_any_other_format_gets_one_line(refusal, name, content, kind):
    (line,) = str(refusal(content, name)).splitlines()
    assert f"this seems to be {kind}" in line
    assert "CSV or JSON, or a Tiled map" in line


def tmx(data="1,1,2,\n2,1,0", stagger='staggerindex="odd"', tiles="", more=""):
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map orientation="hexagonal" width="3" height="2" tilewidth="8" tileheight="8" {stagger}>
 <tileset firstgid="1" name="t">{tiles}</tileset>{more}
 <layer name="Bubbles" width="3" height="2"><data encoding="csv">{data}</data></layer>
</map>"""


SKY = '<layer name="Sky" width="3" height="2"><data encoding="csv">3,4,5,6,7,8</data></layer>'
NAMED = '<tile id="0" class="Bomb"/><tile id="1"><image source="art/ball_yellow.png"/></tile>'


@pytest.mark.parametrize(
    ("content", "board"),
    [
        (tmx(), "RRG/GR"),
        (tmx("1,2147483649,2,2,1,1"), "RRG/GRR"),
        (tmx("1,1,0,2,1,1", 'staggerindex="even"'), "^RR/GRR"),
        (tmx(tiles=NAMED), "MMY/YM"),
        (tmx(tiles='<tile id="0" class="RedIce"/><tile id="1" class="Red"/>'), "IIR/RI"),
        (tmx(more='<tileset firstgid="9" source="gone.tsx"/>'), "RRG/GR"),
        (tmx().replace("UTF-8", "UTF-16").encode("utf-16"), "RRG/GR"),
    ],
    ids=["odd", "flipped", "even", "named", "special", "lost tile set", "utf-16"],
)
def test_reads_a_tiled_map_without_its_images(read, content, board):
    assert read(content, "a.tmx")[0] == board


def test_chooses_a_layer_and_says_so(read):
    board, notes = read(tmx(more=SKY), "a.tmx")
    assert (board, "layer `Bubbles` of `Sky`, `Bubbles`" in notes) == ("RRG/GR", True)
    assert read(tmx(more=SKY), "a.tmx", select="Sky")[0] == "RGB/YPO"


def test_an_infinite_map_keeps_its_stagger(read):
    chunk = {"x": -2, "y": -2, "width": 3, "height": 3, "data": [0, 0, 0, 0, 1, 2, 0, 2, 1]}
    layers = [{"type": "tilelayer", "name": "a", "chunks": [chunk]}]
    top = {"orientation": "hexagonal", "infinite": True, "tilewidth": 8, "layers": layers}
    assert read(json.dumps(top), "a.json")[0] == "^RG/GR"


@pytest.mark.parametrize(
    ("content", "line", "message"),
    [
        (tmx(stagger='staggeraxis="x"'), 2, "set Stagger Axis to Y"),
        (tmx("1,1"), 4, "holds 2 cells"),
        (tmx("1,0,0,0,0,2"), 4, "at tile 2, 1: this bubble hangs"),
    ],
    ids=["flat", "short", "hanging"],
)
def test_a_fault_in_a_map_is_placed(refusal, content, line, message):
    problem = refusal(content, "a.tmx")
    assert (problem.line, message in problem.message) == (line, True)


def test_a_cell_that_is_an_object_keeps_its_special_bubble_and_tells_what_is_lost(read):
    def cell(color, kind, lives=1):
        return {"color": color, "type": kind, "lives": lives, "size": 32}

    rows = [
        [cell("red", "plain"), cell("blue", "ice"), cell("red", "bomb")],
        [cell("red", "plain", 2)],
    ]
    board, notes = read(json.dumps(rows), "a.json")
    assert board == "RIM/R."
    assert "`blue ice` as blue ice" in notes
    assert "left out each cell's `lives`, which" in notes
    numbered = [[cell(1, "plain"), cell(2, "ice"), cell(1, "plain")], [cell(1, "plain")] * 2]
    board, notes = read(json.dumps(numbered), "a.json")
    assert (board, "left out each cell's `type`" in notes) == ("RGR/RR", True)


def test_selected_lines_of_a_program_or_of_yaml(read, refusal):
    program = 'const A = [\n  "RRG",\n  "RG",\n];\nconst B = [\n  "BBG",\n  "BG",\n];'
    assert read(program, "a.js", select="2-3,6-7")[0] == "RRG/RG + BBG/BG"
    assert "select one at a time" in refusal(program, "a.js", select="1-").message
    assert read("grid:\n  - RRBB\n  - RBB", "a.yaml", select="2-")[0] == "RRBB/RBB"
    places = "A = [(0, 0, RED), (0, 1, RED), (1, 0, BLUE)]"
    assert "by their coordinates" in refusal(places, "a.py", select="1-").message
