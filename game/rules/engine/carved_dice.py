"""What carvings and sickness make of a die: the faces that it then shows, and the rules that each of them has."""

from collections import Counter
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from game.model.carvings import Carving, Reach, Rule
from game.model.events import FaceCarved
from game.model.steps import MOST_SPOILED
from game.model.traits import Die, Face
from game.model.view import Prisoner, Throw, View
from game.rules.engine.table import Table

# Each rule, and the carving that it comes from.
FaceRules = tuple[tuple[Carving, Rule], ...]


def lasting(carving: Carving | None, gift: str) -> int:
    return sum(rule.amount for rule in carving.in_force if rule.gives == gift) if carving else 0


@lru_cache(maxsize=1024)
def recut(carved: Die) -> Die:
    """From the left, so that one mirror can show another. The first face's left is the last, as it was cut."""
    faces = [replace(face, double=True) if lasting(face.carving, "double") else face for face in carved]
    for side, face in enumerate(faces):
        if face.carving and lasting(face.carving, "mirror"):
            shown = faces[side - 1]
            own = (*shown.carving.in_force, *shown.carving.mirrored) if shown.carving else ()
            notches = shown.carving.notches if shown.carving else 0
            copied = tuple(rule for rule in own if rule.faces == "this" and rule.on != "cut")
            faces[side] = replace(shown, carving=replace(face.carving, mirrored=copied, notches=notches))
    return tuple(faces)


def _reaches(reach: Reach, source: Face, face: Face, *, itself: bool) -> bool:
    match reach:
        case "this":
            return itself
        case "all":
            return True
        case "others":
            return not itself
        case "alike":
            return face.trait == source.trait
        case "doubles":
            return face.double
        case "carved" | "uncarved":
            return (face.carving is not None) == (reach == "carved")


@lru_cache(maxsize=4096)
def rules_of(die: Die, face: Face) -> FaceRules:
    """Its own first, and then those that other faces lend it."""
    if face.spoiled:
        return ()
    own = die.index(face) if face in die else -1
    return tuple(
        (source.carving, rule)
        for side, source in sorted(enumerate(die), key=lambda pair: pair[0] != own)
        if source.carving
        for rule in (*source.carving.in_force, *source.carving.mirrored)
        if rule.on != "cut" and _reaches(rule.faces, source, face, itself=side == own)
    )


@lru_cache(maxsize=1024)
def families(die: Die) -> Counter[str]:
    return Counter(face.carving.family for face in die if face.carving)


def with_carving(prisoner: Prisoner, side: int, carving: Carving | None) -> Prisoner:
    carved = tuple(replace(face, carving=carving) if at == side else face for at, face in enumerate(prisoner.carved))
    return with_die(replace(prisoner, carved=carved), recut(carved))


def with_die(prisoner: Prisoner, sound: Die) -> Prisoner:
    """With as many of its faces spoiled as their marks come to."""
    count = min(MOST_SPOILED, sum([borne.mark.spoils for borne in prisoner.marks]))
    die, unspoiled = (_spoiled(sound, count), sound) if count else (sound, ())
    if (die, unspoiled) == (prisoner.trade.die, prisoner.unspoiled):
        return prisoner
    return replace(prisoner, trade=replace(prisoner.trade, die=die), unspoiled=unspoiled)


@lru_cache(maxsize=1024)
def _spoiled(die: Die, count: int) -> Die:
    """From the right, and doubles last."""
    sides = sorted(range(len(die)), key=lambda side: (die[side].double, -side))[:count]
    return tuple(Face(face.trait, spoiled=True) if side in sides else face for side, face in enumerate(die))


def follow_the_faces(table: Table, seat: int, was: Die) -> None:
    """A die that lies on the table shows what has become of its face."""
    becomes = dict(zip(was, table.view.prisoners[seat].trade.die, strict=True))

    def followed(throw: Throw) -> Throw:
        former = throw.former and becomes.get(throw.former, throw.former)
        return replace(throw, face=becomes.get(throw.face, throw.face), former=former)

    table.change(throws=tuple(followed(throw) if throw.seat == seat else throw for throw in table.view.throws))


@lru_cache(maxsize=256)
def _more_nerve(die: Die) -> int:
    return sum(lasting(face.carving, "most_nerve") for face in die)


def most_nerve(view: View) -> int:
    assert view.night is not None
    return view.night.most_nerve + sum([_more_nerve(prisoner.carved) for prisoner in view.prisoners])


def carve(
    table: Table, seat: int, side: int, carving: Carving, how: Literal["cut", "deepened", "planed", "notched"]
) -> None:
    before = table.view.prisoners[seat]
    after = with_carving(before, side, None if how == "planed" else carving)
    table.change_prisoner(seat, carved=after.carved, trade=after.trade, unspoiled=after.unspoiled)
    follow_the_faces(table, seat, before.trade.die)
    table.change_night(nerve=min(table.night.nerve, most_nerve(table.view)))
    table.emit(FaceCarved(seat, side, carving, how))
