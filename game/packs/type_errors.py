"""Every way in which a table does not fit one of the model's types, in words for someone who does not program."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, Final, NamedTuple

from msgspec import inspect

from game.model.cards import Card, Companion, Item, Trade
from game.model.carvings import Carving
from game.model.night import Foe, NightRoom
from game.model.steps import Condition, Fight, FoePhase, Twist
from game.model.tactics import IntentKind, Power
from game.model.timings import TIMINGS
from game.model.traits import Face
from game.packs.faults import Problem
from game.rules.verbs import VERBS
from game.rules.verbs.declaration import SETTINGS, Setting
from game.words.guesses import meant

type_info = cache(inspect.type_info)
# These come from the file's name and folder, or from play.
UNWRITTEN: Final[dict[type, tuple[str, ...]]] = {
    **dict.fromkeys((Item, Trade, Foe, NightRoom, Power, IntentKind), ("id",)),
    Card: ("id", "kind"),
    Carving: ("id", "deep", "notches", "mirrored"),
    Companion: ("wounded", "content"),
    Fight: ("tactics",),
    FoePhase: ("tactics",),
    Face: ("carving", "spoiled"),
}
_KINDS: Final[dict[type, str]] = {
    bool: "true or false",
    int: "a whole number",
    str: "text",
    list: "a list",
    dict: "a table",
}
# What other games call these things. No likeness of spelling would find them.
_KNOWN_AS: Final = {
    "hurt": ("damage", "harm", "wound", "lose"),
    "amount": ("damage", "value", "health", "count"),
    "attack": ("damage",),
    "fight": ("combat", "battle"),
    "trial": ("test", "check", "roll"),
    "choose": ("choice",),
    "draw": ("loot", "give"),
    "might": ("strength",),
    "draught": ("potion",),
    "all": ("everyone", "everybody", "party"),
    "title": ("name",),
    "name": ("title",),
    "text": ("description", "story"),
    "otherwise": ("else",),
    "failure": ("fail",),
    "success": ("pass",),
}


class _Where(NamedTuple):
    """What bears on the words that can stand in a place, so that no advice leads to another fault."""

    setting: Setting = "card"
    # The one verb that a twist at "roll" or "harm" takes.
    only: str = ""
    barred: tuple[str, ...] = ()

    def takes(self, name: str, step: type) -> bool:
        return name == self.only if self.only else self.setting in SETTINGS[VERBS[step].stands]

    def within(self, owner: type, table: dict[str, Any], key: str) -> "_Where":
        setting: Setting = "item" if key == "use" else "mid_trial" if key == "miss" else self.setting
        if owner is Twist and key == "steps":
            return _Where("twist", next((it.only for at, it in TIMINGS.items() if at == table.get("at")), ""))
        if owner is FoePhase and key == "steps":
            return _Where("twist")
        if owner is Condition and key == "who":
            return _Where(barred=("chosen", "helper"))
        if (owner, key) in ((Fight, "twists"), (FoePhase, "twists"), (Twist, "at")):
            early = tuple(at for at, moment in TIMINGS.items() if moment.during == "chapter")
            return _Where(setting, barred=self.barred if owner is Twist else early)
        return _Where(setting, barred=() if setting == "item" else ("named",))


def misfits(table: dict[str, Any], kind: type) -> Iterator[Problem]:
    return _misfits(table, type_info(kind), "", _Where())


def alternatives(wanted: inspect.Type) -> list[inspect.Type]:
    """TOML has no null: a key that may be None is left out."""
    members = wanted.types if isinstance(wanted, inspect.UnionType) else (wanted,)
    return [member for member in members if not isinstance(member, inspect.NoneType)]


def _misfits(value: Any, wanted: inspect.Type, place: str, where: _Where) -> Iterator[Problem]:
    match members := alternatives(wanted):
        case [inspect.StructType(), *_] if isinstance(value, dict):
            yield from _table(value, [each for each in members if isinstance(each, inspect.StructType)], place, where)
        case [inspect.StructType(), *_]:
            yield place, _wrong_kind(value, dict)
        case [inspect.VarTupleType() as listed] if isinstance(value, list):
            if cause := _outside(len(value), listed.min_length, listed.max_length):
                yield place, f"needs {cause} entries, and has {len(value):,}"
            for at, entry in enumerate(value):
                yield from _misfits(entry, listed.item_type, f"{place}[{at}]", where)
        case [inspect.VarTupleType()]:
            yield place, _wrong_kind(value, list)
        case _ if cause := _plain_value(value, members, where):
            yield place, cause


def _plain_value(value: Any, members: Sequence[inspect.Type], where: _Where) -> str:
    match members[0]:
        case inspect.LiteralType():
            words = [word for each in members if isinstance(each, inspect.LiteralType) for word in each.values]
            if type(value) is not type(words[0]):
                return _wrong_kind(value, type(words[0]))
            return "" if value in words else _unknown(value, "word", [w for w in words if w not in where.barred])
        case inspect.IntType(ge=least, le=most) if type(value) is int:
            return (cause := _outside(value, least, most)) and f"must be {cause}"
        case inspect.StrType(min_length=least, max_length=most) if isinstance(value, str):
            return (cause := _outside(len(value), least, most)) and f"needs {cause} characters, and has {len(value):,}"
        case inspect.BoolType():
            return "" if isinstance(value, bool) else _wrong_kind(value, bool)
        case other:
            return _wrong_kind(value, int if isinstance(other, inspect.IntType) else str)


def _table(
    table: dict[str, Any], structs: Sequence[inspect.StructType], place: str, where: _Where
) -> Iterator[Problem]:
    struct = structs[0]
    if tag := struct.tag_field:
        verbs = {str(each.tag): each for each in structs}
        possible = [name for name, each in verbs.items() if where.takes(name, each.cls)]
        if not isinstance(verb := table.get(tag), str):
            yield place, f'lacks the key `{tag}`, which names a verb, as in {tag} = "{possible[0]}"'
            return
        if verb not in verbs:
            yield f"{place}.{tag}", _unknown(verb, "verb", possible)
            # The likeliest verb still shows what else is wrong.
            verb = _guess(verb, possible)
        if not verb:
            return
        struct = verbs[verb]
    fields = {field.name: field for field in struct.fields}
    unused = [name for name in fields if name not in table and name not in UNWRITTEN.get(struct.cls, ())]
    guesses = set()
    for key, value in table.items():
        if key in fields:
            inner = place if struct.cls is Face else f"{place}.{key}".lstrip(".")
            yield from _misfits(value, fields[key].type, inner, where.within(struct.cls, table, key))
        elif key != tag:
            guesses.add(_guess(key, unused))
            yield place, _unknown(key, "key", unused) + _too_late(key, place)
    for name in unused:
        if fields[name].required and name not in guesses:
            yield place, f"lacks the key `{name}`"


def _too_late(key: str, place: str) -> str:
    """A line that is added at the end of a file belongs to the last [[heading]], to the surprise of most."""
    of_the_card = place and key in (*Card.__struct_fields__, *Trade.__struct_fields__)
    return " If it is about the whole card, move it above the first [heading]." if of_the_card else ""


def _guess(word: str, known: Sequence[str]) -> str:
    return next((name for name in known if word in _KNOWN_AS.get(name, ())), "") or meant(word, known) or ""


def _unknown(word: object, what: str, known: Sequence[object]) -> str:
    words = list(map(str, known))
    help_ = f" Did you mean {guess!r}?" if isinstance(word, str) and (guess := _guess(word, words)) else ""
    shown = repr(word[:40]) if isinstance(word, str) else "that"
    others = f" These can: {', '.join(words)}." if words else ""
    return f"{shown} is not a {what} that can stand here.{help_ or others}"


def _outside(number: int, least: int | None, most: int | None) -> str:
    if (least is None or number >= least) and (most is None or number <= most):
        return ""
    return f"exactly {most}" if least == most else f"at most {most:,}" if least is None else f"{least} to {most}"


def _wrong_kind(value: Any, wanted: type) -> str:
    got = _KINDS.get(type(value), "a number with a decimal point" if isinstance(value, float) else "a date or time")
    advice: dict[type, str] = {
        list: ": put [ and ] round it",
        str: ": put it in quotes",
        dict: ", which goes between { and }",
    }
    if isinstance(value, str) and wanted in (int, bool):
        return f"expected {_KINDS[wanted]}, with no quotes round it, and got text"
    return f"expected {_KINDS[wanted]}{'' if isinstance(value, list) else advice.get(wanted, '')}. This is {got}"
