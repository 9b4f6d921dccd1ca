"""A castle as a whole: what was chosen for it, and what is in force in it."""

from collections.abc import Collection, Sequence
from typing import Final

from game.model.modes import Difficulty, Rung
from game.model.night import ACTS
from game.model.state import CLASSIC_CHAPTERS, Setup
from game.model.view import View
from game.model.wings import Wing
from game.words import night
from game.words.hardships import hardship_rules
from game.words.modes import edition, title
from game.words.names import capital, counted
from game.words.omens import rumour_line, stage_line

CHOICES: Final = {"mode": "Mode", "difficulty": "Difficulty", "chapters": "Length", "seed": "Seed"}
WINGS: Final = "Wings"
CHAPTERS: Final = "{count} chapters"
ABOUT_LENGTH: Final = "The short castle suits a party. The tabletop game has fifteen chapters."
ABOUT_ACTS: Final = "One act is a short night, with an ending of its own. The whole night has three."
ANY_SEED, HIDDEN_SEED = "Any", "Hidden"
SEED_OR_CODE: Final = "Seed or code"
COPY_CODE, COPY = "Copy code", "Copy"
PASTE_CODE, PASTE = "Paste code", "Paste"
ABOUT_SEEDS: Final = "The same seed always deals the same castle. A castle code carries these other choices too."
IS_A_CODE: Final = "That is a castle code, so the mode, difficulty, length and wings are its own."
IS_AN_OLD_CODE: Final = "{edition}: this code deals the cards as they were when it was made."
SEED_TOO_LONG: Final = "That is no castle code, and a seed has at most {most} letters."
NOTHING_TO_PASTE: Final = "There is nothing to paste. Copy a castle code or a seed first."


def wing_opened(wing: Wing) -> tuple[str, str]:
    return f"A wing is open: {wing.title}", f"{wing.text} Choose it with the castle, when you pick your party."


def in_brief(wing: Wing) -> str:
    return capital(wing.id)


def about_wing(wing: Wing, *, chosen: bool) -> str:
    return f"{wing.title} is {'part of' if chosen else 'left out of'} the castle. {wing.text}"


def about_rung(rung: Rung) -> str:
    return f"{rung.name}. {rung.rule}"


def about_difficulty(rungs: Sequence[Rung], difficulty: Difficulty, opened: Collection[Difficulty]) -> list[str]:
    at = [rung.difficulty for rung in rungs].index(difficulty)
    lower = ["The hardships of every lower step stay."] if at > 2 else []
    locked = [f"A win opens {above.title}." for above in rungs[at + 1 : at + 2] if above.difficulty not in opened]
    return [about_rung(rungs[at]), *lower, *locked]


def length(setup: Setup) -> str:
    """Empty for the usual one."""
    if setup.is_night:
        return counted(setup.acts, "act", "acts") if setup.acts != ACTS else ""
    return counted(setup.chapters, "chapter", "chapters") if setup.chapters != CLASSIC_CHAPTERS else ""


def chosen(setup: Setup) -> str:
    """Such as "Omens, Dread 3, 9 chapters". What is usual goes unsaid."""
    parts = [title(setup.mode)]
    if setup.difficulty != "classic":
        parts.append(title(setup.difficulty))
    parts += [length(setup), *map(capital, setup.wings)]
    return ", ".join(filter(None, [*parts, edition(setup)]))


def about_code(setup: Setup) -> list[str]:
    return [IS_AN_OLD_CODE.format(edition=edition(setup))] if edition(setup) else []


def chosen_and_seeded(setup: Setup) -> str:
    return f"{chosen(setup)}, seeded" if setup.seed else chosen(setup)


def lie_of_the_land(view: View) -> list[str]:
    ahead = view.chapters - view.chapter
    lines = [f"{capital(counted(ahead, 'chapter', 'chapters'))} to go, and then the boss."] if ahead >= 0 else []
    if view.act:
        lines = night.lie_of_the_land(view)
    if view.rumour:
        lines.append(rumour_line(view.rumour))
    lines += [f"From chapter {stage.begins}: {stage_line(stage)}" for stage in view.stages]
    lines += [f"{hardship.name}: {hardship_rules(hardship)}" for hardship in view.hardships]
    return lines or ["Only the boss stands between you and daylight."]
