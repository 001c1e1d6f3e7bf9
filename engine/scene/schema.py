"""The JSON Schema of scene files, generated from the registry."""

import inspect
from typing import Any

from ..components import COLORS
from ..prefab import Prefab
from ..registry import ACTIONS, COMPONENTS, SIGNALS, SYSTEMS
from .compose import FORMAT
from .fields import Maker, fields_of, has_short_forms, takes_list
from .validate import adapter

Schema = dict[str, Any]

_NULL: Schema = {"type": "null"}
_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_PARAMETER: Schema = {"type": "string", "pattern": r"^\$"}
_NODE: Schema = {"$ref": "#/$defs/node"}


def scene_schema() -> Schema:
    definitions: Schema = {}
    node = {name: _component(cls, definitions) for name, cls in COMPONENTS.items()}
    nodes = {"type": "object", "additionalProperties": _NODE}
    connection = _object(
        {"signal": {"enum": list(SIGNALS)}, "from": _TEXT, "action": {"enum": list(ACTIONS)}}
        | {"with": {}},
        required=["signal", "action"],
        allOf=[
            {
                "if": {"properties": {"action": {"const": name}}},
                "then": {"properties": {"with": _component(function, definitions)}},
            }
            for name, function in ACTIONS.items()
        ],
    )
    node |= {
        "instance": _about("A built-in prefab, or a path relative to this file.", _TEXT),
        "with": _about("Values for the scene's `params`.", {"type": "object"}),
        "groups": _about("The groups that this node is in.", _one_or_many(_TEXT)),
        "children": _about("Adds nodes below this one.", nodes),
        "set": _about("Changes nodes, by their path.", nodes),
        "connections": _about("Signals, and the actions they call.", _one_or_many(connection)),
    }
    system = {"enum": list(SYSTEMS)}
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


def _object(properties: Schema, **more: Any) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False} | more


def _one_or_many(item: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": item}, item, _PARAMETER, _NULL]}


def _about(description: str, schema: Schema) -> Schema:
    return {"description": description} | schema


def _component(maker: Maker, definitions: Schema) -> Schema:
    """The schema of a component or action. No field is required: a file may inherit the rest."""
    fields, properties = fields_of(maker), {}
    for name, field in fields.items():
        listed = (
            {"items": _NODE} if field.annotation is Prefab else adapter(maker, name).json_schema()
        )
        for title, nested in listed.get("$defs", {}).items():
            # Loading refuses a nested dataclass's unknown keys. pydantic says so only from 2.14.
            closed = {"additionalProperties": False} if "properties" in nested else {}
            definitions[title] = closed | nested
        properties[name] = {"anyOf": [listed["items"], _PARAMETER, _NULL]}
    forms = [_object(properties), _PARAMETER, _NULL]
    for name, field in list(fields.items())[: has_short_forms(maker)]:
        forms.append(properties[name])
        if not takes_list(field.annotation):
            in_order = list(properties.values())
            forms.append({"type": "array", "items": in_order, "maxItems": len(in_order)})
    return _about(inspect.getdoc(maker) or "", {"anyOf": forms})
