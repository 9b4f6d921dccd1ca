"""A JSON Schema for each kind of file, made from the model's types, so that an editor can offer completion."""

import json
from itertools import permutations
from pathlib import Path
from typing import Any, Final

from msgspec import NODEFAULT, inspect

from game.model.cards import Card, Item, OmensRules, Trade
from game.model.carvings import Carving
from game.model.modes import Ladder
from game.model.night import Foe, NightRoom, NightRules
from game.model.sickness import Sickness
from game.model.tactics import IntentKind, Power
from game.model.traits import TRAITS, Face
from game.packs.pack import ID_PATTERN, PACK_FORMAT, Manifest
from game.packs.shape import SIZES
from game.packs.type_errors import UNWRITTEN, alternatives, type_info

Schema = dict[str, Any]

KINDS: Final[dict[str, type]] = {
    "pack": Manifest,
    "card": Card,
    "item": Item,
    "prisoner": Trade,
    "difficulty": Ladder,
    "omens": OmensRules,
    "sickness": Sickness,
    "foe": Foe,
    "room": NightRoom,
    "carving": Carving,
    "power": Power,
    "intent": IntentKind,
    "acts": NightRules,
}


def write_schemas(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in KINDS:
        (folder / f"{name}.json").write_text(schema_text(name), encoding="utf-8", newline="\n")


def schema_text(name: str) -> str:
    """One definition to a line, which keeps the file short and its changes readable."""
    definitions: dict[str, Schema] = {}
    struct = type_info(KINDS[name])
    assert isinstance(struct, inspect.StructType)
    top = {"$schema": "http://json-schema.org/draft-07/schema#", **_table(struct, definitions, top=True)}
    if struct.cls is Manifest:
        top["properties"] |= {"format": {"const": PACK_FORMAT}, "id": {"type": "string", "pattern": f"^{ID_PATTERN}$"}}
    lines = "".join(f"  {json.dumps(key)}: {json.dumps(value)},\n" for key, value in top.items())
    defined = ",\n".join(f"    {json.dumps(key)}: {json.dumps(value)}" for key, value in sorted(definitions.items()))
    return f'{{\n{lines}  "definitions": {{\n{defined}\n  }}\n}}\n'


def _table(struct: inspect.StructType, definitions: dict[str, Schema], *, top: bool = False) -> Schema:
    fields = [field for field in struct.fields if field.name not in UNWRITTEN.get(struct.cls, ())]
    # An item that is not a file of its own is a talent, whose kind has a default.
    required = [field.name for field in fields if field.required and (top or field.name != "kind")]
    if struct.cls in (Foe, NightRoom):
        # These may be borrowed from a chapter.
        required = [name for name in required if name not in ("title", "text")]
    properties = {field.name: _value(field.type, definitions) | _default(field) for field in fields}
    if struct.tag_field:
        properties, required = {struct.tag_field: {"const": struct.tag}, **properties}, [struct.tag_field, *required]
    described = {"description": struct.cls.__doc__.replace("`", "")} if struct.cls.__doc__ else {}
    return {
        **described,
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }


def _default(field: inspect.Field) -> Schema:
    return {} if field.default in (NODEFAULT, None, "", ()) else {"default": field.default}


def _value(wanted: inspect.Type, definitions: dict[str, Schema]) -> Schema:
    """Any value may vary with the size of the party."""
    plain = _plain(alternatives(wanted), definitions)
    varying = {
        "type": "object",
        "patternProperties": {f"^({'|'.join(SIZES)})$": plain},
        "required": list(SIZES),
        "additionalProperties": False,
    }
    return {"anyOf": [plain, varying]}


def _plain(members: list[inspect.Type], definitions: dict[str, Schema]) -> Schema:
    match members[0]:
        case inspect.StructType(cls=cls) if cls is Face:
            return {
                "enum": [*TRAITS, *(f"double {trait}" for trait in TRAITS), *map("/".join, permutations(TRAITS, 2))]
            }
        case inspect.StructType(cls=cls, tag=tag):
            if (name := "Step" if tag else cls.__name__) not in definitions:
                # Claimed first, since steps hold steps.
                definitions[name] = {}
                structs = [member for member in members if isinstance(member, inspect.StructType)]
                definitions.update({each.cls.__name__: _table(each, definitions) for each in structs})
                if tag:
                    definitions[name] = {"anyOf": [_reference(each.cls.__name__) for each in structs]}
            return _reference(name)
        case inspect.VarTupleType(item_type=inner, min_length=least, max_length=most):
            return _given(type="array", items=_value(inner, definitions), minItems=least, maxItems=most)
        case inspect.LiteralType():
            return {"enum": [word for each in members if isinstance(each, inspect.LiteralType) for word in each.values]}
        case inspect.IntType(ge=least, le=most):
            return _given(type="integer", minimum=least, maximum=most)
        case inspect.StrType(min_length=least, max_length=most):
            return _given(type="string", minLength=least, maxLength=most)
        case inspect.BoolType():
            return {"type": "boolean"}
    raise TypeError(f"a pack cannot hold {members[0]}")


def _reference(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _given(**rules: object) -> Schema:
    return {rule: value for rule, value in rules.items() if value is not None}
