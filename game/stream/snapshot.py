"""What the screen shows, as `state.json` and the text files tell it. These names and files last between releases."""

from typing import Final, Literal

import msgspec
from msgspec import Struct

from game.model.view import View
from game.words import streaming as words
from game.words.chronicle import chapter_heading
from game.words.names import label

OVERLAY_FORMAT: Final = 1

VoteStage = Literal["soon", "open", "counting", "closed", "paused", "offline"]


class Seat(Struct, frozen=True):
    name: str
    trade: str
    health: int
    max_health: int
    you: bool
    items: tuple[str, ...]


class DayScore(Struct, frozen=True):
    escaped: int = 0
    died: int = 0


class Choice(Struct, frozen=True):
    number: int
    label: str
    votes: int


class Vote(Struct, frozen=True):
    question: str
    options: tuple[Choice, ...]
    seconds_left: int
    seconds: int
    rehearsal: bool
    # By number, once the time is up. It stays None if nobody voted.
    winner: int | None = None
    stage: VoteStage = "open"
    # Until the next stage, or 0 if no clock is running.
    stage_seconds: int = 0


class Snapshot(Struct, frozen=True):
    format: int = OVERLAY_FORMAT
    playing: bool = False
    heading: str = ""
    chapter: int = 0
    chapters: int = 0
    card: str = ""
    prisoners: tuple[Seat, ...] = ()
    outcome: str | None = None
    today: DayScore = DayScore()
    vote: Vote | None = None


def snapshot(view: View, today: DayScore, vote: Vote | None) -> Snapshot:
    seats = tuple(
        Seat(
            label(each),
            each.trade.title,
            each.health,
            each.max_health,
            at == view.you,
            tuple(i.title for i in each.items),
        )
        for at, each in enumerate(view.prisoners)
    )
    title = view.card.title if view.card else ""
    heading = chapter_heading(view)
    return Snapshot(OVERLAY_FORMAT, True, heading, view.chapter, view.chapters, title, seats, view.outcome, today, vote)


def files_of(shown: Snapshot) -> dict[str, bytes]:
    texts = {
        "chapter.txt": shown.heading,
        "card.txt": shown.card,
        "health.txt": "\n".join(f"{seat.name} {seat.health}/{seat.max_health}" for seat in shown.prisoners),
        "tally.txt": words.TALLY.format(escaped=shown.today.escaped, died=shown.today.died),
    }
    return {name: text.encode() for name, text in texts.items()} | {"state.json": msgspec.json.encode(shown)}
