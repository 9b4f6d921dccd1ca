"""Paths as the screen may show them: it could be on air, and a home folder is named after its owner."""

import getpass
import re
from contextlib import suppress
from pathlib import Path
from typing import Final

# Not ~, which would name another place.
_SOMEONE: Final = "<user>"
_START_OF_A_PATH: Final = r"(?<![\w.~\\/-])"
# A home is at the root of a drive, which Linux under Windows has in /mnt. Any other folder named "home" is not one.
_ANY_HOME: Final = re.compile(
    rf"{_START_OF_A_PATH}((?:[a-z]:|/mnt/[a-z])?[\\/]+(?:home|Users)[\\/]+)[^\\/\n'\"]+(?=[\\/'\"]|$)",
    re.IGNORECASE | re.MULTILINE,
)


def without_the_user(text: str) -> str:
    with suppress(RuntimeError):
        if len(own := str(Path.home())) > 1:
            text = re.sub(rf"{_START_OF_A_PATH}{re.escape(own)}(?![\w-]|\.\w)", "~", text)
    text = _ANY_HOME.sub(rf"\1{_SOMEONE}", text)
    # The name also turns up in such as /media/NAME and /tmp/files-of-NAME.
    with suppress(OSError, KeyError, ImportError):
        name = re.compile(rf"(?<![^\W_]|<){re.escape(getpass.getuser())}(?![^\W_])", re.IGNORECASE)
        text = re.sub(r"\S+", lambda it: name.sub(_SOMEONE, it[0]) if re.search(r"[\\/]", it[0]) else it[0], text)
    return text
