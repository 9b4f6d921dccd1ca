"""What a prisoner's marks are called on their panel, and on the sheet that gives their rules."""

from typing import Final

from game.model.steps import Mark
from game.model.view import Prisoner
from game.words.names import GLYPHS, subject
from game.words.rule_text import mark_text

_DENIED: Final = {
    "rest": "no rest",
    "roll": "no roll",
    "block": "no block",
    "heal": "no healing",
    "items": "no items",
}


def in_brief(mark: Mark) -> str:
    """With its rule, if a few words tell the whole of it."""
    if mark.twists or not mark.bans:
        return mark.name
    denied = ", ".join(_DENIED.get(ban) or f"no {GLYPHS[ban]}" for ban in mark.bans)
    return f"{mark.name}: {denied}"


def in_full(mark: Mark) -> str:
    return f"{mark.name}: {mark_text(mark)}"


def more(count: int) -> str:
    return f"+{count}"


def borne_by(prisoner: Prisoner) -> str:
    return f"{subject(prisoner)}’s {'mark' if len(prisoner.marks) == 1 else 'marks'}"
