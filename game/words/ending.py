"""What is said of a run when it is over, or when it waits to be continued."""

import re
from collections.abc import Sequence

from game.model.deeds import Deeds
from game.model.modes import Difficulty
from game.model.view import Prisoner, View
from game.words import companions, modes
from game.words.chronicle import chapter_heading, source_of
from game.words.labels import is_open, side_by_side
from game.words.names import HEART, capital, counted, hearts, label, listing, name, names, subject

BEFORE_THE_CARD = "At the door"
TO_TITLE = "Title"
SHARE = "Share"
NEW_PARTY = "New party"
# Each is a label and its tip.
AGAIN = "Again", "The same party, in a new castle."
SAME_CASTLE = "Same castle", "The same party and the same cards, from the cell."
_ANY_DEATH = "The others carry {name} as far as the next stair. Then the candle goes out, and the castle has you all."
_ANY_VICTORY = "The last door opens on wet grass and a grey dawn. Nobody speaks. Nobody looks back."


def _about(passage: str, prisoner: Prisoner) -> str:
    return about(passage, name(prisoner), subject(prisoner))


def about(passage: str, within: str, opening: str) -> str:
    """With `{name}` filled in, as it is written within a sentence or at the opening of one."""

    def named(found: re.Match[str]) -> str:
        return f"{found[1]}{opening}" if found[1] is not None else within

    return re.sub(r"((?:^|[.!?][”’]? )“?)?\{name\}", named, passage)


def dead(view: View) -> list[int]:
    return [seat for seat, prisoner in enumerate(view.prisoners) if not prisoner.health]


def title(view: View) -> str:
    if view.outcome == "escaped" and view.night and view.night.is_short:
        return "Moonlight"
    return (
        "Daylight" if view.outcome == "escaped" else f"Here lie{'s' * (len(dead(view)) == 1)} {names(view, dead(view))}"
    )


def killed_by_the_card(view: View) -> bool:
    """A death by an old curse or by an item is not the one that the card's passage tells of."""
    return view.killed_by is None or view.killed_by.kind not in ("mark", "item")


def passage(view: View) -> str:
    assert view.card is not None
    if view.outcome == "escaped":
        return f"{view.card.victory or _ANY_VICTORY} {companions.who_got_out(view)}".strip()
    return _about((view.card.death if killed_by_the_card(view) else "") or _ANY_DEATH, view.prisoners[dead(view)[0]])


def headline(view: View) -> str:
    return "You have escaped" if view.outcome == "escaped" else "The castle keeps you"


def summary(view: View, deeds: tuple[Deeds, ...]) -> str:
    assert view.card is not None
    foes = f"{capital(counted(sum(deed.last_blows for deed in deeds), 'foe', 'foes'))} fell to you."
    if view.outcome == "escaped" and view.act:
        return f"{capital(counted(view.chapter, 'floor lies', 'floors lie'))} behind you. {foes}"
    if view.outcome == "escaped":
        return f"{capital(counted(view.chapters, 'chapter lies', 'chapters lie'))} behind you. {foes}"
    cause = f" to {source_of(view.killed_by)}" if view.killed_by else ""
    return f"{whereabouts(view)}. You lost {names(view, dead(view))}{cause}. {foes}"


def news(opened: Difficulty | None, feats: Sequence[str]) -> str:
    """Given the difficulty that the run opened, and the titles of the feats that it earned."""
    parts = [is_open(modes.title(opened))] if opened else []
    if feats:
        parts.append(f"Feat earned: {feats[0]}" if len(feats) == 1 else f"{len(feats)} feats earned")
    return side_by_side(*parts)


def code_line(code: str) -> str:
    return f"Castle code: {code}"


def last_health(prisoner: Prisoner) -> str:
    return hearts(prisoner.health) if prisoner.health else "Dead"


def fate(view: View, prisoner: Prisoner) -> str:
    return _about(prisoner.trade.epilogue, prisoner) if view.outcome == "escaped" else prisoner.trade.text


def record(prisoner: Prisoner, deeds: Deeds) -> str:
    return (
        f"Cards turned {prisoner.cards_turned} · Dice broken {deeds.dice_broken} · "
        f"Blocks {deeds.blocks} · Lost {deeds.health_lost}{HEART}"
    )


def keepsakes(trouble: str) -> str:
    if trouble:
        return f"This picture and the chapters’ timestamps could not be saved ({trouble})."
    return "This picture and the chapters’ timestamps are saved in the game’s keepsakes folder."


def party(view: View) -> str:
    return listing(map(label, view.prisoners))


def whereabouts(view: View) -> str:
    return f"{chapter_heading(view)}: {view.card.title}" if view.card else "At the first door"


def ways_to_place(view: View) -> list[str]:
    """From the fullest to the shortest."""
    return [whereabouts(view), chapter_heading(view)]


def party_health(view: View, healths: Sequence[int] = ()) -> str:
    """As it is now, unless `healths` are given."""
    pairs = zip(view.prisoners, healths or [prisoner.health for prisoner in view.prisoners], strict=True)
    return side_by_side(*(f"{label(prisoner)} {hearts(health)}" for prisoner, health in pairs))
