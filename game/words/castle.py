"""A castle as a whole: what was chosen for it, and what is in force in it."""

from game.model.state import CLASSIC_CHAPTERS, Setup
from game.model.view import View
from game.words.hardships import hardship_rules
from game.words.modes import title
from game.words.names import capital, counted
from game.words.omens import rumour_line, stage_line


def chosen(setup: Setup) -> str:
    """Such as "Omens, Dread 3, 9 chapters". What is usual goes unsaid."""
    parts = [title(setup.mode)]
    if setup.difficulty != "classic":
        parts.append(title(setup.difficulty))
    if setup.chapters != CLASSIC_CHAPTERS:
        parts.append(counted(setup.chapters, "chapter", "chapters"))
    return ", ".join(parts)


def lie_of_the_land(view: View) -> list[str]:
    ahead = view.chapters - view.chapter
    lines = [f"{capital(counted(ahead, 'chapter', 'chapters'))} to go, and then the boss."] if ahead >= 0 else []
    if view.rumour:
        lines.append(rumour_line(view.rumour))
    lines += [f"From chapter {stage.begins}: {stage_line(stage)}" for stage in view.stages]
    lines += [f"{hardship.name}: {hardship_rules(hardship)}" for hardship in view.hardships]
    return lines or ["Only the boss stands between you and daylight."]
