"""What is said when the game cannot go on. Want of room or of leave to write is no fault of the game's."""

import errno
from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True)
class Mishap:
    headline: str
    advice: str


OUR_FAULT: Final = Mishap(
    "Something has gone wrong",
    "The fault is the game’s, not yours. A run that was under way can be continued from its last save.",
)
_FULL: Final = Mishap("The disk is full", "Free some space, and try again. Saved runs are kept.")
_OF_THE_DISK: Final = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EROFS: Mishap("The disk is read-only", "Nothing can be written to it. Saved runs are kept."),
    errno.EACCES: Mishap(
        "A file is out of reach", "Check its permissions, and that no other program has it open. Saved runs are kept."
    ),
}


def mishap_of(error: BaseException) -> Mishap:
    return _OF_THE_DISK.get(error.errno or 0, OUR_FAULT) if isinstance(error, OSError) else OUR_FAULT


def stopped(mishap: Mishap, particulars: str) -> str:
    if mishap is OUR_FAULT:
        return f"{mishap.headline}, and the game must stop. Saved runs are kept. {particulars}"
    return f"{mishap.headline}. {mishap.advice} {particulars}".strip()


def at_file(path: str) -> str:
    return f"The file is {path}"
