"""From a file's tables to the model's types, for each size of party."""

import unicodedata
from functools import lru_cache
from itertools import islice
from typing import Any, Final, TypeVar

import msgspec

from game.model.cards import HEALTH_BY_PARTY_SIZE, Trade
from game.model.text import printable
from game.packs import limits
from game.packs.faults import Problem, Unreadable, did_you_mean
from game.packs.type_errors import misfits

T = TypeVar("T")
Table = dict[str, Any]

SIZES: Final = {"two": 2, "three": 3, "four": 4}
# The values of all other keys are words of the vocabulary, in any case.
_PROSE: Final = frozenset(
    (
        "title",
        "text",
        "omen",
        "death",
        "entrance",
        "victory",
        "epilogue",
        "wish",
        "contented",
        "lost",
        "label",
        "ask",
        "cause",
        "foe",
        "name",
        "phase",
    )
)


class _Varying(dict[int, Any]):
    """A value for each size of party."""


def tables(raw: Table, problems: list[Problem]) -> dict[int, Table]:
    """A whole file, as it reads for each size of party."""
    if isinstance(tidy := _tidied(raw, "", "", 0, problems), _Varying):
        raise Unreadable("two, three and four vary the value of a key, and cannot stand at the top of the file")
    return {size: _for_party(tidy, size) for size in HEALTH_BY_PARTY_SIZE}


def _prose(text: str) -> str:
    # Most text is clean, and looking at each letter is the slowest part of reading a card.
    text = " ".join(text.split())
    return unicodedata.normalize("NFC", text) if text.isprintable() else " ".join(printable(text).split())


@lru_cache(maxsize=1024)
def _word(text: str) -> str:
    return _prose(unicodedata.normalize("NFKC", text)).lower()


def _tidied(raw: Any, key: str, place: str, depth: int, problems: list[Problem]) -> Any:
    if depth > limits.DEEPEST:
        raise Unreadable(f"is nested more than the limit of {limits.DEEPEST} deep")
    if isinstance(raw, str):
        return _prose(raw) if key in _PROSE or key == "marked" else _word(raw)
    if isinstance(raw, list):
        return [_tidied(entry, key, f"{place}[{at}]", depth + 1, problems) for at, entry in enumerate(raw)]
    if not isinstance(raw, dict):
        return raw
    table = {_word(name): value for name, value in raw.items()}
    if len(table) < len(raw):
        problems.append((place, "has the same key twice, in different cases"))
    if written := sorted(table.keys() & SIZES.keys()):
        if table.keys() != SIZES.keys():
            guess = "".join(did_you_mean(name, SIZES.keys() - written) for name in sorted(table.keys() - written)[:1])
            cause = f"a value that varies with the party needs exactly the keys two, three and four.{guess}"
            problems.append((place, cause))
        tidy = {word: _tidied(table[word], key, place, depth + 1, problems) for word in written}
        return _Varying({size: tidy.get(word, tidy[written[0]]) for word, size in SIZES.items()})
    return {
        name: _tidied(value, name, f"{place}.{name[:40]}".lstrip("."), depth + 1, problems)
        for name, value in table.items()
    }


def _for_party(tidy: Any, size: int) -> Any:
    if isinstance(tidy, _Varying):
        return _for_party(tidy[size], size)
    if isinstance(tidy, dict):
        return {key: _for_party(value, size) for key, value in tidy.items()}
    return [_for_party(entry, size) for entry in tidy] if isinstance(tidy, list) else tidy


def convert(table: Table, kind: type[T], owner: str, given: dict[str, str], problems: list[Problem]) -> T | None:
    """`given` is what the file's name and folder say. None if the table does not fit."""
    for key in sorted(given.keys() & table.keys()):
        problems.append((key, "comes from the file's name and folder, and is not written in it"))
    table = _with_talent_named(_with_die_spelt_out(table) if kind is Trade else table, owner) | given
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        # The quick converter stops at its first fault.
        problems += list(islice(misfits(table, kind), limits.MOST_FAULTS_A_FILE + 1)) or [("", str(error))]
        return None


def _with_die_spelt_out(table: Table) -> Table:
    """A prisoner's faces are written "might", "double might" and "might/cunning"."""

    def spelt(face: str) -> Table:
        trait, slash, split = (part.strip() for part in face.removeprefix("double ").partition("/"))
        return {"trait": trait, "double": face.startswith("double ")} | ({"split": split} if slash else {})

    if not isinstance(faces := table.get("die"), list):
        return table
    return table | {"die": [spelt(face) if isinstance(face, str) else face for face in faces]}


def _with_talent_named(table: Table, owner: str) -> Table:
    """A talent is written as an item, with no file of its own to take an id from. No file's name holds a slash."""
    if not isinstance(talent := table.get("talent"), dict):
        return table
    return table | {"talent": {"kind": "trick", **talent, "id": f"{owner}/talent"}}
