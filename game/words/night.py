"""What the Long Night says of its acts, its map and its score."""

from collections.abc import Sequence
from typing import Final

from game.model.carvings import Carving
from game.model.night import ACTS, FLOORS, RoomKind
from game.model.view import Door, Exploits, View
from game.words import carvings, foes
from game.words.names import capital, counted, listing
from game.words.omens import door_peril, omen_of
from game.words.rule_text import continued
from game.words.voice import Voice

BACK_FOR_LOOT: Final = "Back for the loot", "Loot"
SEE_THE_MAP: Final = "Press to see the map."
MORE_UNLOCKED: Final = "More carvings unlocked"
TO_THE_MAP: Final = "To the map"
WHICH_WAY: Final = "Which way? Point at a room to see what waits there."
THE_MAP: Final = "The map"
ROOMS: Final[dict[RoomKind, tuple[str, str]]] = {
    "foe": ("Foe", "A fight."),
    "elite": ("Elite", "A hard fight."),
    "chapter": ("Chapter", "A card, and a choice."),
    "camp": ("Camp", "Heal, deepen carvings, or regain your talents."),
    "pedlar": ("Pedlar", "She barters for items, carvings and blood."),
    "keeper": ("Keeper", "It holds the way on."),
    "boss": ("Boss", "The last fight of the night."),
}
_LANES: Final = {2: ("upper", "lower"), 3: ("upper", "middle", "lower")}


def floor_heading(view: View) -> str:
    """Of the room that the party is in."""
    assert view.night is not None
    act = view.night.acts[(view.chapter - 1) // FLOORS]
    return f"{act.title}, floor {(view.chapter - 1) % FLOORS + 1}"


def acts(count: int) -> str:
    return capital(counted(count, "act", "acts")) if count < ACTS else "The whole night"


def room_title(door: Door) -> str:
    assert door.room is not None
    return door.title or ROOMS[door.room][0]


def kind_of(door: Door) -> str:
    assert door.room is not None
    return ROOMS[door.room][0]


def short_title(door: Door) -> str:
    return room_title(door).removeprefix("The ")


def room_label(view: View, index: int) -> str:
    """Two rooms of one kind are told apart by their lanes."""
    assert view.night is not None
    title = room_title(view.doors[index])
    if [room_title(door) for door in view.doors].count(title) == 1:
        return title
    return f"{title}, {_LANES[len(view.night.floor(len(view.night.path)))][view.night.lanes[index]]}"


def about_room(view: View, door: Door) -> tuple[str, str]:
    assert door.room is not None
    kind, about = ROOMS[door.room]
    if door.foe:
        spoils = f"Spoils: {continued(door.foe.won, Voice())}" if door.foe.won and door.room != "boss" else ""
        return f"{door.title}: {kind.lower()}", "\n".join(
            filter(None, [about, *foes.in_brief(door.foe, len(view.prisoners)), spoils])
        )
    return kind, f"{omen_of(door)}\n{door_peril(door)}." if door.room == "chapter" else about


def lie_of_the_land(view: View) -> list[str]:
    assert view.night is not None
    return [f"{act.title}: kept by {act.floors[-1][0].title}." for act in view.night.acts]


def score_line(score: int) -> str:
    return f"Score {score:,}"


def exploits(best: Exploits) -> str:
    return f"Your best rounds: {best.hits} hits, {best.stopped} stopped, and a chain of {best.links}."


def verdict(score: int, best_before: int) -> str:
    """`best_before` is 0 on a first night, which beats nothing."""
    return f"{score_line(score)}, your best yet" if 0 < best_before < score else score_line(score)


def tier_opened(titles: Sequence[str]) -> tuple[str, str]:
    return "New carvings", f"{listing(titles)} can now be offered."


def second_opened(trades: Sequence[str]) -> tuple[str, str]:
    return "A second carving", f"{capital(listing(f'the {trade}' for trade in trades))} may now start with another."


def starts_with(carving: Carving, *, can_change: bool) -> str:
    change = (
        "Press to change it." if can_change else "Escape a night with them, or beat two keepers, to unlock another."
    )
    return f"{carvings.rules(carving)}\n{change}"
