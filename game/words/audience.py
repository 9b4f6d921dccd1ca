"""What is said of chat when a run is over."""

from collections.abc import Sequence
from typing import Final

from game.model.audience import Audience, Call, Part
from game.model.text import printable
from game.words.names import counted, hearts, listing

CHAT: Final = "Chat"
NEXT_RUN: Final = "Chat plays alone, so the next run will begin by itself."
NEEDS_CHAT: Final = (
    "--hands-off needs a chat. In Settings, under Streaming, set Chat votes to Twitch, or to Rehearsal to try it."
)
# For History. A run in which chat only voted is as any other.
MARKS: Final[dict[Part, str]] = {"seat": "Chat’s seat", "castle": "Chat’s castle", "alone": "Chat alone"}


def mark(parts: Sequence[Part]) -> str:
    return next((MARKS[part] for part in ("alone", "castle", "seat") if part in parts), "")


def turnout(audience: Audience) -> tuple[str, str]:
    votes, questions = audience.votes, audience.questions
    return f"{votes:,} vote{'s' * (votes != 1)} cast", f"Chat answered {counted(questions, 'question', 'questions')}."


def calls(audience: Audience) -> list[tuple[str, str, bool]]:
    """A heading, what came of it, and whether that went well for the party. The castle wants it not to."""
    best, worst = audience.best, audience.worst
    names = ("Kindest", "Cruellest") if "castle" in audience.parts else ("Best", "Worst")
    pairs = zip(names, (best, worst if worst != best else None), strict=True)
    return [
        (f"{name} call: {_shown(call.answer)}", _outcome(call), call is best)
        for name, call in pairs
        if call is not None
    ]


def _shown(text: str) -> str:
    """It comes from a file, which may come from anyone."""
    return printable(text)[:80]


def _outcome(call: Call) -> str:
    parts = [
        f"broke {counted(call.broken, 'die', 'dice')}" * bool(call.broken and call.span != "chapter"),
        f"found {counted(call.items, 'item', 'items')}" * bool(call.items),
        f"{'gained' if call.health > 0 else 'lost'} {hearts(abs(call.health))}" if call.health else "lost nothing",
    ]
    when = "there" if call.span == "chapter" else "in that round"
    return f"{_shown(call.card)}. The party {listing(filter(None, parts))} {when}.{' It was the end.' * call.fatal}"
