"""`logs/`: an account of each unexpected error, fit to be sent to a stranger."""

import os
import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Final

from game.storage.files import home, write_atomically
from game.storage.privacy import without_the_user
from game.version import VERSION
from game.words import errors
from game.words.errors import ErrorMessage

MOST_LOGS: Final = 20


class Stopped(Exception):
    """The program cannot go on. Making one reports the error, and the message says what there is to tell."""

    def __init__(self, error: BaseException) -> None:
        message, particulars, _ = report(error)
        super().__init__(errors.stopped(message, particulars))


def report(error: BaseException) -> tuple[ErrorMessage, str, Path | None]:
    """What befell, its particulars, and the log. Only a fault of the game's is logged."""
    message = errors.message_for(error)
    if isinstance(error, OSError) and message is not errors.OUR_FAULT:
        where = errors.AT_FILE.format(path=without_the_user(str(error.filename)))
        return message, where if error.filename else "", None
    log = write(error)
    return message, told(error, log), log


def write(error: BaseException) -> Path | None:
    """Where it went: among the system's temporary files if the player's folder will not have it, or else nowhere."""
    now = datetime.now(UTC)
    heading = f"dark-castle {VERSION}, Python {platform.python_version()}, {platform.platform()}\n{now:%c} UTC\n\n"
    content = without_the_user(heading + "".join(traceback.format_exception(error))).encode(errors="replace")
    name = f"error-{now:%Y%m%d-%H%M%S}-{os.urandom(2).hex()}.txt"
    with suppress(OSError):
        write_atomically(path := home() / "logs" / name, content)
        with suppress(OSError):
            for old in sorted(set(path.parent.glob("error-*.txt")) - {path}, reverse=True)[MOST_LOGS - 1 :]:
                old.unlink()
        return path
    with suppress(OSError):
        write_atomically(path := Path(tempfile.gettempdir()) / f"dark-castle-{name}", content)
        return path
    return None


def told(error: BaseException, log: Path | None) -> str:
    """What to tell the player. The error's own message stays in the log, since it could hold a hidden seed."""
    if log is None:
        return errors.NOT_LOGGED.format(kind=type(error).__name__)
    return errors.LOGGED.format(path=without_the_user(str(log)))
