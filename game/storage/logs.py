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
from game.words import mishaps
from game.words.mishaps import Mishap

MOST_LOGS: Final = 20


class Stopped(Exception):
    """The program cannot go on. Making one reports the error, and the message says what there is to tell."""

    def __init__(self, error: BaseException) -> None:
        mishap, particulars, _ = report(error)
        super().__init__(mishaps.stopped(mishap, particulars))


def report(error: BaseException) -> tuple[Mishap, str, Path | None]:
    """What befell, its particulars, and the log. Only a fault of the game's is logged."""
    mishap = mishaps.mishap_of(error)
    if isinstance(error, OSError) and mishap is not mishaps.OUR_FAULT:
        return mishap, mishaps.at_file(without_the_user(str(error.filename))) if error.filename else "", None
    log = write(error)
    return mishap, told(error, log), log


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
        return f"No log of it could be written. It was of the kind {type(error).__name__}."
    return f"There is a log of it at {without_the_user(str(log))}"
