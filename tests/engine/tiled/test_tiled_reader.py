import base64
import json
import random
import re
import tracemalloc
import zlib
from pathlib import Path

import pytest

from hexpop.engine import HexpopError, MapObject, Position, Rotation, Sprite, load_tiled
from hexpop.engine.hex import Hex, HexMap
from hexpop.engine.tiled.elements import Element
from hexpop.engine.tiled.layer_data import global_ids

FORMS = "csv.tmx csv.json base64.tmx zlib.tmx gzip.json elements.tmx infinite.tmx infinite.json"
IDS = [[1, 1, 2, 0], [3, 1, 2, 2], [1, 3, 1, 1]]


def cells(shifted="odd_rows", left=0, top=0):
    return {
        Hex.from_offset(col, row, shifted, y_down=True): number
        for row, numbers in enumerate(IDS, top)
        for col, number in enumerate(numbers, left)
        if number
    }


def ids(layer):
    return {cell: tile.id for cell, tile in layer.items()}


def parts(prefab):
    return {type(part): part for part in prefab.components}


@pytest.mark.parametrize("name", FORMS.split())
def test_every_form_gives_the_same_map(maps, name):
    land = load_tiled(maps / name)
    ground = land.layers["Ground"]
    assert list(land.layers) == ["Ground", "Top"] and isinstance(ground, HexMap)
    assert ids(ground) == cells()
    assert [(t.flip_x, t.flip_y, t.rotation) for t in ground.values() if t.id == 1] == [
        *[(False, False, 0)] * 2,
        (False, True, 0),
        (False, False, -60),
        (False, False, -120),
        (True, False, -180),
    ]
    assert land.layers["Top"].opacity == 0.5
    assert land.properties == {"title": "Isle", "sky": "#10203080"}
    assert [tile.name for tile in land.tilesets["land"].values()] == ["grass", "water", "tower"]
    assert [land.cost((q, 0)) for q in range(4)] == [1, 2.5, None, None]
    assert {name: node.groups for name, node in land.objects.items()} == {
        "Start": ("spawn",),
        "Guard": ("foe",),
        "Guard 2": ("foe",),
        "Object 4": (),
    }


@pytest.mark.parametrize("index", ["odd", "even"])
@pytest.mark.parametrize(("axis", "lines"), [("y", "rows"), ("x", "columns")])
def test_each_stagger_is_numbered_as_the_toolkit_does_below_zero_too(edit, axis, lines, index):
    stagger = f'staggeraxis="{axis}" staggerindex="{index}"'
    moved = '<chunk x="0" y="0"', '<chunk x="-3" y="-5"'
    land = load_tiled(edit("infinite.tmx", 'staggeraxis="y" staggerindex="odd"', stagger, *moved))
    assert ids(land.layers["Ground"]) == cells(f"{index}_{lines}", -3, -5)
    assert land.flat == (axis == "x")


def test_objects_have_their_places_images_and_properties(maps):
    found = {n: parts(node) for n, node in load_tiled(maps / "csv.tmx", size=2).objects.items()}
    # The map is 72 by 40 pixels, and a unit is 8.
    assert found["Start"][Position] == Position(-0.5, 0)
    assert found["Start"][MapObject].properties == {"side": "red"}
    assert (found["Guard"][Position], found["Guard"][Sprite].size) == (Position(-2.5, 0.25), 2)
    assert found["Guard"][MapObject].properties == {"cost": 2.5, "opaque": True, "hp": 3}
    turned = found["Guard 2"]
    assert (turned[Position].x, turned[Position].y) == pytest.approx((1.75, -2))
    assert (turned[Rotation].degrees, turned[MapObject].properties["hp"]) == (-90, 5)
    assert found["Object 4"][MapObject].points == [(0, 0), (2, 0), (0, -1)]


def test_old_files_have_a_dtd_no_counts_and_properties_as_mappings(maps, edit):
    edit("tiles.tsx", ' tilecount="3" columns="3"', "", ' width="54" height="22"', "")
    doctype = '<!DOCTYPE map SYSTEM "map.dtd"><map '
    old = load_tiled(edit("csv.tmx", "<map ", doctype, ' infinite="0"', ""))
    assert ids(old.layers["Ground"]) == cells()
    data = json.loads((maps / "csv.json").read_bytes())
    del data["type"], data["infinite"]
    sheet = {"image": "tiles.png", "tilewidth": 16, "tileheight": 20, "margin": 1, "spacing": 2}
    data["tilesets"] = [{"firstgid": 1, "tileproperties": {"0": {"cost": 7}}} | sheet]
    (maps / "old.json").write_text(json.dumps(data | {"properties": {"a": 1}}), encoding="utf-8")
    old = load_tiled(maps / "old.json")
    assert (old.cost((0, 0)), old.properties) == (7, {"a": 1})


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("csv.tmx", "hexagonal", "isometric", "csv.tmx:2: the map is 'isometric', not hexagonal"),
        ("csv.tmx", "</map>", "", r"csv.tmx:\d+: the XML is damaged"),
        ("csv.tmx", "1,1,2,0", "1,1,9,0", r"csv.tmx:\d+: tile 9 is in none of the map's tile sets"),
        ("csv.tmx", "1,1,2,0", "1,1,2", "holds 11 cells, and its size needs 12"),
        ("csv.tmx", "1,1,2,0", "1,x,2,0", "one whole number for each"),
        ("csv.tmx", 'tilewidth="16"', 'tilewidth="nan"', "`tilewidth` must be a number from 2"),
        ("csv.tmx", '"Ground" width="4"', '"Ground" width="9999999"', "limit of 4,000,000 cells"),
        ("csv.tmx", "tiles.tsx", "lost.tsx", "the tileset 'lost.tsx': there is no such file"),
        ("csv.tmx", "tiles.tsx", "csv.json", "csv.json: this is not a Tiled tileset"),
        ("csv.tmx", "<map ", '<!DOCTYPE m [<!ENTITY a "b">]><map ', "declares XML entities"),
        ("csv.tmx", "<layer ", "<group>" * 99 + "<layer ", "nests deeper than the limit"),
        ("csv.json", "[1, 1, 2, 0", "[1, 1, 9, 0", r"csv.json, at layers\[0\]: tile 9"),
        ("csv.json", "[1, 1, 2, 0", "[1 1", r"csv.json:\d+: the JSON is damaged"),
        ("zlib.tmx", '"zlib"', '"zstd"', "Zstandard .* set Tile Layer Format to Base64"),
        ("zlib.tmx", "eJ", "AA", "zlib data is damaged"),
        ("base64.tmx", "AQAA", "A?AA", "base64 data is damaged"),
    ],
)
def test_a_fault_is_told_with_its_place_and_cause(edit, name, old, new, message):
    with pytest.raises(HexpopError, match=message):
        load_tiled(edit(name, old, new))


@pytest.mark.parametrize("value", ['value="-1"', 'value="cheap"'])
def test_a_cost_that_no_search_could_use_is_refused(maps, edit, value):
    edit("tiles.tsx", 'type="float" value="2.5"', ('type="int" ' * ("1" in value)) + value)
    with pytest.raises(HexpopError, match=r"tiles.tsx:6: .*`cost` must be a number"):
        load_tiled(maps / "csv.tmx")


def test_a_bomb_is_not_inflated():
    data = base64.b64encode(zlib.compress(bytes(20_000_000))).decode()
    layer = Element({"encoding": "base64", "compression": "zlib", "data": data}, Path("bomb.tmx"))
    tracemalloc.start()
    with pytest.raises(HexpopError, match="more than its 12 cells"):
        global_ids(layer, layer, 12)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1_000_000


@pytest.mark.parametrize("name", ["csv.tmx", "infinite.json", "tiles.tsx", "guard.tx"])
def test_no_wrong_value_gives_a_traceback(maps, name):
    text, dice, refused = (maps / name).read_text(encoding="utf-8"), random.Random(1), 0
    words = list(re.finditer(r'"[^"]*"|(?<=:)[\w.-]+|(?<=<)\w+', text))
    others = ['""', '"-1"', '"1e99"', '"0"', "[]", "{}", "null", "[[1]]", '"\\u0000"', "1e999"]
    for _ in range(100):
        word, other = dice.choice(words), dice.choice([*others, dice.choice(words)[0]])
        (maps / name).write_text(text[: word.start()] + other + text[word.end() :], "utf-8")
        try:
            load_tiled(maps / (name if name.endswith("json") else "csv.tmx"))
        except HexpopError:
            refused += 1
    assert 10 < refused < 100
