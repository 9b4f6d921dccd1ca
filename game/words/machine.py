"""What the game says of this computer: its screen, disk, clipboard and fonts."""

from typing import Final

NO_DISPLAY: Final = "there is no display to open a window on"
NO_WINDOW: Final = "a window cannot be opened: {cause}"
SMALLER_WINDOW: Final = "A smaller window"
NOT_SAVED: Final = "Not saved"
FILE_TROUBLE: Final = "Some of your files gave trouble"
COPIED: Final = "It is copied, and ready to paste."
NO_CLIPBOARD: Final = "It was not copied, since there is no clipboard here."


def too_large(asked: tuple[int, int], given: tuple[int, int]) -> str:
    return f"{asked[0]} × {asked[1]} does not fit on this screen, so the window is {given[0]} × {given[1]}."


def no_font(letters: int) -> tuple[str, str]:
    """In full, and in brief."""
    if letters == 1:
        return "No font on this computer has one of these letters, so it shows as a box.", "No font has one letter."
    return (
        f"No font on this computer has {letters} of these letters, so they show as boxes.",
        f"No font has {letters} letters.",
    )
