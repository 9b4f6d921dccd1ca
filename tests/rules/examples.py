"""The steps in the docs' example pack. Tests that need a step of some verb take it from here."""

import tomllib
from functools import cache

from game.packs.shape import tables
from tests.packs.folders import examples_in_the_docs


def _steps_in(value):
    if isinstance(value, dict) and "do" in value:
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _steps_in(inner)


@cache
def examples_of(verb):
    """As they are written, for a party of two."""
    files = [tables(tomllib.loads(text), [])[2] for text in examples_in_the_docs().values()]
    found = [step for step in _steps_in(files) if step["do"] == verb]
    assert found, f"docs/pack-reference.md has no example of `{verb}`"
    return found
