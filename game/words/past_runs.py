"""What is said of finished runs in History."""

from collections.abc import Sequence
from datetime import datetime
from typing import Final

from game.model.cards import Card, Trade, short_id
from game.model.catalog import Catalog
from game.model.modes import Difficulty
from game.model.night import ACTS, Foe, NightRoom
from game.model.record import Summary
from game.model.state import CLASSIC_CHAPTERS, Setup
from game.model.text import clean_name, printable
from game.words import modes, night
from game.words.audience import mark
from game.words.codes import castle_code, daily_date
from game.words.labels import out_of, side_by_side
from game.words.names import HEART, capital, counted, listing, percent

SAVE_TROUBLE: Final = "A saved run gave trouble"

RUNS, PRISONERS, BOSSES, GROUPS, PLAYERS = "Runs", "Prisoners", "Bosses", "Groups", "Players"
NO_PLAYERS: Final = "Give the seats your names as you choose a party, and each of you has a record here."
NO_RUNS: Final = "Nothing is written yet. Every run that ends, in daylight or not, is kept here."
NO_RECORDS: Final = "No records yet. They count castles of nine chapters or more, played by people."
READING: Final = ("Reading {left:,} more", "Reading")
LAST_ON: Final = "Last on {day}"
NOT_SHOWN: Final = "{runs} cannot be shown"
NOT_OPENED, BAD_FILE = "That run cannot be opened", "history/{fault}."

NO_FIGURES: Final = "Its file lacks the figures for awards and a chart. Watch it to the end to see them."
PLAY_AGAIN: Final = "Play it again"
COPY_CODE, COPIED, NOT_COPIED = "Copy the code", "Copied", "The code was not copied"
THE_CHRONICLE: Final = "The chronicle"
ONLY_READ: Final = "It can only be read"
UNWATCHABLE: Final = "The rules or the cards have changed since this run, so it cannot be watched. {why}"

DICE: Final = "Dice"
THE_END, AWARDS, HEALTH, LUCK, FATES, EARNED = "The end", "Awards", "Health", "Luck", "Fates", "Earned"
HEADLINE: Final = "{prisoner}: {verdict}"
FEAT: Final = "Feat: {title}"
EARNED_ON: Final = "Earned {day}"

_LONGEST_CODE = 80
_TROUBLES_TOLD, _LONGEST_TROUBLE = 3, 300


def title_of(catalog: Catalog, wanted: str) -> str:
    """Of a card or a prisoner. One from a pack that is gone has only its id to go by."""
    box = catalog.whole()
    kinds: tuple[Sequence[Trade | Card | Foe | NightRoom], ...] = (
        box.prisoners,
        box.bosses,
        box.chapters,
        box.night.foes,
        box.night.rooms,
    )
    titles = (each.title for kind in kinds for each in kind if each.id == wanted)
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
    where = f"on floor {run.chapter}" if run.setup.is_night else f"in chapter {run.chapter}"
    died = "Died" if run.setup.card else "Died at the last door" if run.boss else f"Died {where}"
    return [f"{died}: {card}", f"Died: {card}", died, "Died"]


def party_health(catalog: Catalog, setup: Setup, health: Sequence[int]) -> str:
    """A line breaks only between two prisoners."""
    party = zip(members(catalog, setup, with_trades=True), health, strict=True)
    return side_by_side(*("\N{NO-BREAK SPACE}".join([*who.split(" "), f"{left}{HEART}"]) for who, left in party))


def manner(run: Summary) -> str:
    score = night.score_line(run.night.score) if run.night else ""
    return side_by_side(*filter(None, (setting(run.setup), score, mark(run.chat) or ("" if run.by_hand else "Bot"))))


def _length(setup: Setup) -> str:
    if setup.is_night:
        return night.acts(setup.acts) if setup.acts != ACTS else ""
    return f"{setup.chapters} chapters" if setup.chapters != CLASSIC_CHAPTERS else ""


def setting(setup: Setup) -> str:
    """Such as "Omens · Dread 2 · 9 chapters"."""
    parts = [
        ("Daily night" if setup.is_night else "Daily") if daily_date(setup) else modes.title(setup.mode),
        modes.title(setup.difficulty) if setup.difficulty != "classic" else "",
        "One card" if setup.card else _length(setup),
        modes.edition(setup),
    ]
    return side_by_side(*filter(None, parts))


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


def runs(count: int) -> str:
    return "1 run" if count == 1 else f"{count:,} runs"


def evenings(count: int) -> str:
    return "1 evening" if count == 1 else f"{count:,} evenings"


def scores(tries: int, wins: int, *, boss: bool = False) -> list[str]:
    fights = "1 fight" if tries == 1 else f"{tries:,} fights"
    score = f"{fights} · {wins:,} won" if boss else f"{runs(tries)} · {wins:,} escaped"
    return [f"{score} ({percent(wins / tries)})", score]


def feats_earned(count: int, whole: int) -> list[str]:
    return [f"{count} of {whole} earned", out_of(count, whole)]


def new_in_codex(count: int) -> tuple[str, str]:
    return "New in the codex", f"{capital(counted(count, 'entry', 'entries'))}."


def first_few(troubles: Sequence[str]) -> str:
    more = [f"And {len(troubles) - _TROUBLES_TOLD:,} more."] * (len(troubles) > _TROUBLES_TOLD)
    return "\n".join([*(each[:_LONGEST_TROUBLE] for each in troubles[:_TROUBLES_TOLD]), *more])


def hardest(difficulty: Difficulty | None) -> str:
    return f"Best: {modes.title(difficulty)}" if difficulty else ""
