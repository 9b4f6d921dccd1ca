"""What the game says when this computer cannot do as it is asked."""

from typing import Final

SMALLER_WINDOW: Final = "A smaller window"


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
