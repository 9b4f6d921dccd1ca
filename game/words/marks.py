"""What a prisoner's marks are called on their panel, and on the sheet that gives their rules."""

from typing import Final

from game.model.steps import Mark
from game.model.view import Prisoner
from game.words.names import GLYPHS, stacked, subject
from game.words.rule_text import mark_text

_DENIED: Final = {
    "rest": "no rest",
    "roll": "no roll",
    "block": "no block",
    "heal": "no healing",
    "items": "no items",
}


def title(mark: Mark, count: int) -> str:
    return stacked(mark.name, count)


def in_brief(mark: Mark, count: int) -> str:
    """With its rule, if a few words tell the whole of it."""
    if mark.twists or not mark.bans:
        return title(mark, count)
    denied = ", ".join(_DENIED.get(ban) or f"no {GLYPHS[ban]}" for ban in mark.bans)
    return f"{title(mark, count)}: {denied}"


def in_full(prisoner: Prisoner, mark: Mark) -> str:
    return "\n".join(filter(None, (f"{title(mark, prisoner.mark_counts[mark])}: {rules(prisoner, mark)}", mark.text)))


def rules(prisoner: Prisoner, mark: Mark) -> str:
    if mark != prisoner.stage:
        return mark_text(mark)
    return f"{prisoner.sickness} sickness. {mark_text(mark, sickness=True)}".strip()


def is_bad(prisoner: Prisoner, mark: Mark) -> bool:
    return mark.curse or mark == prisoner.stage


def sickness(prisoner: Prisoner) -> str:
    """Over the portrait, as it changes."""
    return title(prisoner.stage, prisoner.sickness) if prisoner.stage else "Cured"


def lifted(mark: Mark, left: int) -> str:
    """Over the portrait, as it happens."""
    return f"{mark.name} −1" if left else f"No longer {mark.name}"


def more(count: int) -> str:
    return f"+{count}"


def borne_by(prisoner: Prisoner) -> str:
    return f"{subject(prisoner)}’s {'mark' if len(prisoner.mark_counts) == 1 else 'marks'}"
