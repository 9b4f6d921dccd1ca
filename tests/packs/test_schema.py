import json
import re
import tomllib
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from game import data
from game.packs.schema import KINDS, schema_text
from tests.packs.folders import RATS, examples_in_the_docs

PUBLISHED = Path(__file__).parents[2] / "docs" / "schemas"
BY_PLACE = {"chapters": "card", "bosses": "card", "start": "card", "items": "item", "prisoners": "prisoner"}

BY_PLACE |= {f"{kind}s": kind for kind in ("foe", "room", "carving", "power", "intent")}


@cache
def validator(kind):
    schema = json.loads(schema_text(kind))
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


def accepts(name, text):
    place = name.removeprefix("long-night/").partition("/")[0].removesuffix(".toml")
    return validator(BY_PLACE.get(place, place)).is_valid(tomllib.loads(text))


def test_the_published_schemas_are_current():
    published = {path.stem: path.read_text(encoding="utf-8") for path in PUBLISHED.iterdir()}
    assert published == {kind: schema_text(kind) for kind in KINDS}, "run python -m build_scripts.schemas"


@pytest.mark.slow
@pytest.mark.parametrize("pack", [data.BASE_PACK, data.EXAMPLE_PACK], ids=lambda pack: pack.name)
def test_they_accept_the_packs_that_ship(pack):
    files = {path.relative_to(pack).as_posix(): path.read_text(encoding="utf-8") for path in pack.rglob("*.toml")}
    # An earlier edition's files are laid out like the newest's. Its list of cards has no schema, nor have the voices.
    files = {name: text for name, text in files.items() if not re.fullmatch(r"(editions/\d+|sound/voices)\.toml", name)}
    refused = [name for name, text in files.items() if not accepts(re.sub(r"^editions/\d+/", "", name), text)]
    assert files and refused == []


def test_they_accept_the_examples_in_the_docs():
    assert [name for name, text in examples_in_the_docs().items() if not accepts(name, text)] == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("fight", "figth"), ("attack", "atack"), ("wisdom", "wit"), ("k = 1", "k = 0"), ("k = 1", "k = { two = 1 }")],
)
def test_they_refuse_a_slip(right, wrong):
    assert not accepts("chapters/rats.toml", RATS.replace(right, wrong))
