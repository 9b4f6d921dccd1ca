"""Notes on a pack's files: what is probably a slip, but does not stop the pack. Each follows the file's name."""

from typing import Final

NOT_UNICODE: Final = (
    "is not Unicode, and was read as {encoding}, which gives “{words}”. Save it as UTF-8, so that no letter is mistaken"
)
DAMAGED_PICTURE: Final = "is damaged or cut short, so an emblem is shown in its place: export it again"
ANIMATED_PICTURE: Final = "is animated, and only its first frame is shown"

UNUSED: Final = "is not used: the game reads only cards, pictures and recordings"
OUTSIDE: Final = "is not used: it lies outside the folder that holds pack.toml"
MISPLACED_CARD: Final = "is not used: a card goes straight into one of {folders}"
NESTED_CARD: Final = "is not used: folders within {folder} are not read, so move it up into {folder}"
NOT_TOML: Final = "is not used: the name of a card's file ends in .toml"
WRONG_TYPE: Final = "is not used: a {what} must be one of {types}"
MISPLACED: Final = "is not used: a {what} lies beside its card, so move it next to {card}"
MISNAMED: Final = "is not used: a {what} lies beside its card's file, and has the same name.{guess}"
SECOND: Final = "is not used: {other} is, and a card has only one"
NOT_A_PRISONER: Final = "is not used: only a prisoner has pictures for being hurt and dying"
NOT_READ_ALOUD: Final = "is not used: only chapters, bosses and the start card are read aloud"
NO_SUCH_PASSAGE: Final = "is not used: {card} has no `{passage}` line"
GARBLED_NAME: Final = (
    "is not used: the zip does not hold its name as Unicode. "
    "Rename it with the letters a to z and zip it again, or give the folder in place of the zip"
)
TOO_MANY: Final = "holds more than {most:,} files, and the rest were not looked at"
FLAT: Final = "{cause}. Until that is mended, the flat picture is shown"
