"""What is said when the game cannot go on. Want of room or of leave to write is no fault of the game's."""

import errno
from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True)
class ErrorMessage:
    headline: str
    advice: str


OUR_FAULT: Final = ErrorMessage(
    "Something has gone wrong",
    "The fault is the game’s, not yours. A run that was under way can be continued from its last save.",
)
_FULL: Final = ErrorMessage("The disk is full", "Free some space, and try again. Saved runs are kept.")
_OF_THE_DISK: Final = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EROFS: ErrorMessage("The disk is read-only", "Nothing can be written to it. Saved runs are kept."),
    errno.EACCES: ErrorMessage(
        "A file is out of reach", "Check its permissions, and that no other program has it open. Saved runs are kept."
    ),
}
AT_FILE: Final = "The file is {path}"
LOGGED: Final = "There is a log of it at {path}"
NOT_LOGGED: Final = "No log of it could be written. It was of the kind {kind}."
COPY_LOG, THE_LOG = "Copy the path", "The log’s path"
ESCAPE_CLOSES: Final = "{error}\n\nPress Escape to close the game."


def message_for(error: BaseException) -> ErrorMessage:
    return _OF_THE_DISK.get(error.errno or 0, OUR_FAULT) if isinstance(error, OSError) else OUR_FAULT


def stopped(message: ErrorMessage, particulars: str) -> str:
    if message is OUR_FAULT:
        return f"{message.headline}, and the game must stop. Saved runs are kept. {particulars}"
    return f"{message.headline}. {message.advice} {particulars}".strip()
