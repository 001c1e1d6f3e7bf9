"""The JSON Schema of scene files and of projects, generated from a world's names."""

import inspect
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from ..assets.synthesizer import SOUNDS
from ..assets.tints import THEME_COLORS
from ..ecs.components import COLORS
from ..ecs.names import Names, current_names
from ..ecs.signals import signals_for_connections
from ..expressions.values import Cells, ValueKind, kind_of_annotation
from ..nodes.prefab import Prefab
from ..project.key_names import KEY_NAMES
from ..project.project import FORMAT as PROJECT_FORMAT
from ..project.project import ID_PATTERN, SCREEN_NAMES, SKINS
from .build.compose import FORMAT
from .build.fields import Maker, fields_of, has_short_forms, prefab_fields, takes_list, whole_field
from .build.validate import adapter

Schema = dict[str, Any]

_NULL: Schema = {"type": "null"}
_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_PARAMETER: Schema = {"type": "string", "pattern": r"^\$"}
_NODE: Schema = {"$ref": "#/$defs/node"}


class _WrittenFieldsOnly(GenerateJsonSchema):
    """Leaves out what a nested dataclass keeps for itself, such as how far a tween has got."""

    def field_is_present(self, field: Any) -> bool:
        return field.get("init") is not False


def scene_schema(names: Names | None = None) -> Schema:
    names = names or current_names()
    definitions: Schema = {}
    node = {name: _component(cls, definitions) for name, cls in names.components.items()}
    nodes = {"type": "object", "additionalProperties": _NODE}
    arguments = {
        name: _component(function, definitions, computed=True)
        for name, function in names.actions.items()
    }
    action = {"enum": list(names.actions)}
    signal = {
        "anyOf": [{"enum": signals_for_connections(names)}, _about("One that is emitted.", _TEXT)]
    }
    connection = _object(
        {"signal": signal, "from": _TEXT, "action": action, "with": {}}
        | {"when": _about("An expression that must hold.", _TEXT)}
        | {
            "do": _about(
                "The actions, in order.", _one_or_many({"anyOf": [action, _object(arguments)]})
            )
        },
        required=["signal"],
        oneOf=[{"required": ["action"]}, {"required": ["do"]}],
        allOf=[
            {
                "if": {"properties": {"action": {"const": name}}, "required": ["action"]},
                "then": {"properties": {"with": schema}},
            }
            for name, schema in arguments.items()
        ],
    )
    node |= {
        "instance": _about("A prefab's name, or a path relative to this file.", _TEXT),
        "with": _about("Values for the scene's `params`.", {"type": "object"}),
        "groups": _about("The groups that this node is in.", _one_or_many(_TEXT)),
        "children": _about("Adds nodes below this one.", nodes),
        "set": _about("Changes nodes, by their path.", nodes),
        "connections": _about("Signals, and the actions they call.", _one_or_many(connection)),
    }
    system = {"enum": list(names.systems)}
    placed = {"anyOf": [system, _object({"name": system, "before": system, "after": system})]}
    edits = _object({"add": _one_or_many(placed), "remove": _one_or_many(system)})
    top = {
        "format": {"const": FORMAT},
        "name": _about("The title that players see.", _TEXT),
        "extends": _about("The scene that this one changes.", {"type": ["string", "null"]}),
        "params": _about("Parameters and their defaults, used as `$name`.", {"type": "object"}),
        "legend": _about("What the picture's own tokens stand for.", nodes),
        "nodes": _about("Adds nodes.", nodes),
        "systems": {"anyOf": [{"type": "array", "items": placed}, edits]},
    }
    word = {"type": "string", "examples": list(COLORS)}
    definitions["node"] = {"anyOf": [_object(node), word, _NULL]}
    header = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "hexpop scene"}
    return header | _object(top | node) | {"$defs": definitions}


def project_schema() -> Schema:
    file: Schema = {"type": ["string", "null"]}
    name: Schema = {"type": ["string", "number", "boolean", "null"], "maxLength": 80}
    spellings = [*KEY_NAMES, *(key.lower() for key in KEY_NAMES if not key.isdigit()), *range(10)]
    theme = _object(
        {
            "font": _about("A TTF or OTF file, for all text that names none.", file),
            "background": _about("A picture that fills the window behind every screen.", file),
            "music": _about("A sound that loops while no scene has music of its own.", file),
            "colors": _object({color: {"type": "string"} for color in THEME_COLORS}),
            "images": _about("Files that replace images, by name.", _mapping({"type": "string"})),
            "sounds": _about("Files that replace sounds.", _object(dict.fromkeys(SOUNDS, file))),
            "skins": _about("Pictures for the interface.", _object(dict.fromkeys(SKINS, file))),
        }
    )
    themed = {"anyOf": [{"$ref": "#/$defs/theme"}, _NULL]}
    chapter = _object({"name": name, "levels": _list_of({"type": "string"}), "theme": themed})
    screens = _object({screen: {"type": "string"} for screen in SCREEN_NAMES})
    project_id = name | {"pattern": f"^{ID_PATTERN}$", "maxLength": 60}
    top = {
        "format": {"const": PROJECT_FORMAT},
        "name": _about("Shown on the title and in the window's caption.", name),
        "id": _about("Names its saves, so that they survive a move.", project_id),
        "former_id": _about("An earlier id, whose saves carry over.", project_id),
        "author": _about("Shown on the title.", name),
        "icon": _about("The window's icon.", file),
        "plugins": _about("Python files, which run once trusted.", _list_of({"type": "string"})),
        "prefabs": _about("Names for files, for all its scenes.", _mapping({"type": "string"})),
        "screens": _about("Scenes in place of the built-in menus.", {"anyOf": [screens, _NULL]}),
        "translations": _about("A PO file for each language.", _mapping({"type": "string"})),
        "input": _about("Actions, and their keys.", _mapping(_list_of({"enum": spellings}))),
        "theme": _about("Changes the look and the sound.", themed),
        "chapters": _about("The levels, in order.", _list_of(chapter)),
        "unlock": _about("Whether levels unlock in order.", {"enum": ["all", "in_order"]}),
        "ending": _about("Shown once every level is won.", name | {"maxLength": 600}),
        "main": _about("In place of chapters: the first scene of a game of your own.", file),
        "files": _about("More files, folders or patterns for an export to take.", _list_of(file)),
    }
    header = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "hexpop project"}
    either = [{"required": ["chapters"]}, {"required": ["main"]}]
    return header | _object(top, oneOf=either) | {"$defs": {"theme": theme}}


def _mapping(value: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": value}


def _list_of(item: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": item}, item, _NULL]}


def _object(properties: Schema, **more: Any) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False} | more


def _one_or_many(item: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": item}, item, _PARAMETER, _NULL]}


def _about(description: str, schema: Schema) -> Schema:
    return {"description": description} | schema


def _component(maker: Maker, definitions: Schema, *, computed: bool = False) -> Schema:
    """The schema of a component or action. No field is required: a file may inherit the rest."""
    fields, properties = fields_of(maker), {}
    for name, field in fields.items():
        if shape := prefab_fields(maker).get(name):
            many = _mapping(_NODE) if shape is dict else _list_of(_NODE)
            listed: Schema = {"items": _NODE if shape is Prefab else many}
        else:
            listed = adapter(maker, name).json_schema(schema_generator=_WrittenFieldsOnly)
        for title, nested in listed.get("$defs", {}).items():
            # Loading refuses a nested dataclass's unknown keys. pydantic says so only from 2.14.
            closed = {"additionalProperties": False} if "properties" in nested else {}
            definitions[title] = closed | nested
        kind = kind_of_annotation(field.annotation) if computed else None
        expression = [{"type": "string"}] * (kind in (ValueKind.NUMBER, ValueKind.CELLS))
        one_cell = [{"type": "array", "items": {"type": "integer"}}] * (field.annotation == Cells)
        properties[name] = {"anyOf": [listed["items"], *expression, *one_cell, _PARAMETER, _NULL]}
    if whole := whole_field(maker):
        return _about(inspect.getdoc(maker) or "", properties[whole])
    forms = [_object(properties), _PARAMETER, _NULL]
    for name, field in list(fields.items())[: has_short_forms(maker)]:
        forms.append(properties[name])
        if not takes_list(field.annotation):
            in_order = list(properties.values())
            forms.append({"type": "array", "items": in_order, "maxItems": len(in_order)})
    return _about(inspect.getdoc(maker) or "", {"anyOf": forms})
