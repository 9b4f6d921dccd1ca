"""What is said of finished runs in History."""

from collections.abc import Sequence
from datetime import datetime

from game.model.cards import Catalog, short_id
from game.model.modes import Difficulty
from game.model.record import Summary
from game.model.state import CLASSIC_CHAPTERS, Setup
from game.words import modes
from game.words.codes import castle_code, daily_date
from game.words.names import clean_name, listing, percent, printable

SAVE_TROUBLE = "A saved run gave trouble"
NO_FIGURES = "Its file lacks the figures for awards and a chart. Watch it to the end to see them."
_LONGEST_CODE = 80
_TROUBLES_TOLD, _LONGEST_TROUBLE = 3, 300


def title_of(catalog: Catalog, wanted: str) -> str:
    """Of a card or a prisoner. One from a pack that is gone has only its id to go by."""
    box = catalog.boxes[2]
    titles = (each.title for kind in (box.prisoners, box.bosses, box.chapters) for each in kind if each.id == wanted)
    return next(titles, None) or printable(short_id(wanted))[:30].replace("_", " ").title()


def members(catalog: Catalog, setup: Setup, *, with_trades: bool = False) -> list[str]:
    def member(trade: str, name: str) -> str:
        return f"{name} the {trade}" if name and with_trades else name or trade

    names = (*setup.names, "", "", "", "")
    return [member(title_of(catalog, trade), clean_name(name)) for trade, name in zip(setup.party, names, strict=False)]


def parties(catalog: Catalog, setup: Setup) -> list[str]:
    """Ways to name the party, from the fullest to the shortest."""
    names = members(catalog, setup)
    return [listing(members(catalog, setup, with_trades=True)), listing(names), f"{names[0]} +{len(names) - 1}"]


def ends(catalog: Catalog, run: Summary) -> list[str]:
    """Ways to tell the end, from the fullest to the shortest."""
    card = title_of(catalog, run.last_card)
    if run.escaped:
        return [f"Escaped: {card}", "Escaped"]
    where = "" if run.setup.card else " at the last door" if run.boss else f" in chapter {run.chapter}"
    return [f"Died{where}: {card}", f"Died: {card}", f"Died{where}", "Died"]


def manner(run: Summary) -> str:
    return setting(run.setup) if run.by_hand else f"{setting(run.setup)} · Bot"


def setting(setup: Setup) -> str:
    """Such as "Omens · Dread 2 · 9 chapters"."""
    parts = [
        "Daily" if daily_date(setup) else modes.title(setup.mode),
        modes.title(setup.difficulty) if setup.difficulty != "classic" else "",
        "One card" if setup.card else f"{setup.chapters} chapters" if setup.chapters != CLASSIC_CHAPTERS else "",
    ]
    return " · ".join(filter(None, parts))


def code(setup: Setup, *, hidden: bool) -> str:
    """To show. The code of a very long seed is of no use on a screen."""
    if hidden:
        return "hidden"
    whole = castle_code(setup)
    return whole if len(whole) <= _LONGEST_CODE else printable(setup.seed)[:_LONGEST_CODE]


def manner_and_code(run: Summary, *, hidden: bool) -> str:
    return f"{manner(run)} · Castle code: {code(run.setup, hidden=hidden)}"


def day(moment: datetime) -> str:
    local = moment.astimezone()
    return f"{local.day} {local:%b %Y}"


def count(number: int, one: str) -> str:
    return f"{number:,} {one}{'s' * (number != 1)}"


def scores(runs: int, escapes: int, *, boss: bool = False) -> list[str]:
    met, won = (count(runs, "fight"), f"{escapes:,} won") if boss else (count(runs, "run"), f"{escapes:,} escaped")
    return [f"{met} · {won} ({percent(escapes / runs)})", f"{met} · {won}"]


def first_few(troubles: Sequence[str]) -> str:
    more = [f"And {len(troubles) - _TROUBLES_TOLD:,} more."] * (len(troubles) > _TROUBLES_TOLD)
    return "\n".join([*(each[:_LONGEST_TROUBLE] for each in troubles[:_TROUBLES_TOLD]), *more])


def hardest(difficulty: Difficulty | None) -> str:
    return f"Best: {modes.title(difficulty)}" if difficulty else ""
