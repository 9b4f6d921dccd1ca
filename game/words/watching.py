"""A replay's controls."""

from typing import Final

from game.model.journey import Stop

PLAY: Final = "Play"
PAUSE: Final = "Pause"
CHAPTER_BEFORE: Final = "Chapter before"
NEXT_CHAPTER: Final = "Next chapter"
SPEED: Final = "Speed"
CHAPTERS: Final = "Chapters"
LEAVE: Final = "Leave"
GO_TO_A_CHAPTER: Final = "Go to a chapter"


def rate(times: int) -> str:
    return f"{times}×"


def chapter(stop: Stop, chapters: int) -> str:
    """The start card and the boss have no number."""
    return f"{stop.chapter}. {stop.title}" if 0 < stop.chapter <= chapters else stop.title
