"""Labels that more than one screen shows."""

from typing import Final

GAME: Final = "Escape the Dark Castle"

BACK: Final = "Back"
CHRONICLE: Final = "Chronicle"
CONTINUE: Final = "Continue"
DONE: Final = "Done"
HINT: Final = "Hint"
HISTORY: Final = "History"
QUIT: Final = "Quit"
RULES: Final = "Rules"
SETTINGS: Final = "Settings"
THE_CASTLE: Final = "The castle"
TITLE_SCREEN: Final = "Title screen"
UNDO: Final = "Undo"
WATCH: Final = "Watch"


def out_of(count: int, whole: int) -> str:
    return f"{count} of {whole}"


def is_open(title: str) -> str:
    """Of a difficulty that a win has unlocked."""
    return f"{title} is open"


def side_by_side(*parts: str) -> str:
    return " · ".join(parts)
