"""The pause menu, and the question that it asks before a run is abandoned."""

from typing import Final

PAUSED: Final = "Paused"
RESUME: Final = "Resume"
SAVE_AND_QUIT: Final = "Save and quit"
CASTLE_CODE: Final = "Castle code"
ABOUT_THE_CODE: Final = "Click to copy it. It deals this castle to anyone who pastes it."
COPY_THE_CODE: Final = "Copy the castle code"

ABANDON_THE_RUN: Final = "Abandon the run"
ABANDON_QUESTION: Final = "Abandon the run?"
ABANDON_WARNING: Final = "Its save will be deleted. This cannot be undone."
KEEP_PLAYING: Final = "Keep playing"
ABANDON: Final = "Abandon"


def code_line(code: str) -> str:
    return f"Code: {code}"
