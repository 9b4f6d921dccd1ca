"""Castle codes, such as `ashen-crow-4821-omens-dread-3-v2`: a seed with all else that the deal turns on.

A code is read by its letters and digits alone, so it survives being said aloud, shouted or wrapped by a chat program.
"""

import re
from base64 import b32decode, b32encode
from datetime import UTC, date, datetime
from typing import Final

from msgspec.structs import replace

from game.model.carvings import TIERS
from game.model.modes import EDITIONS, MODES, read_difficulty, read_mode
from game.model.night import ACTS
from game.model.state import CLASSIC_CHAPTERS, MOST_CHAPTERS, SHORT_CHAPTERS, Setup
from game.model.text import squashed
from game.words.seeds import spoken_seed

_CODE: Final = re.compile(
    f"(?P<seed>[a-z0-9]+)(?P<mode>{'|'.join(map(squashed, MODES))})"
    r"(?P<difficulty>merciful|dread(?:10|[1-9]))?"
    r"(?:(?P<short>short)|length(?P<length>[0-9]{1,2}))?"
    r"(?:acts(?P<acts>[1-3]))?(?:tier(?P<tier>[0-3]))?"
    r"(?:wing(?P<wings>[a-z]+))?"
    r"(?:v(?P<edition>[0-9]))?"
)
_DAILY: Final = re.compile(r"daily([0-9]{4})([0-9]{2})([0-9]{2})")
_PLAIN_SETUP: Final = Setup()


def castle_code(setup: Setup) -> str:
    words = [_written(setup.seed), setup.mode]
    if setup.difficulty != "classic":
        words.append(setup.difficulty)
    if setup.is_night:
        words += [f"acts-{setup.acts}"] * (setup.acts != ACTS) + [f"tier-{setup.tier}"] * (
            setup.tier not in (None, TIERS)
        )
    elif setup.chapters != CLASSIC_CHAPTERS:
        words.append("short" if setup.chapters == SHORT_CHAPTERS else f"length-{setup.chapters}")
    words += [f"wing-{wing}" for wing in sorted(setup.wings)]
    # The first edition's codes stay as they were released, so that release can still read them.
    if setup.edition_meant != 1:
        words.append(f"v{setup.edition_meant}")
    return "-".join(words)


def read_code(text: str, setup: Setup = _PLAIN_SETUP) -> Setup | None:
    """The setup with all that the code carries, or None if the text is not a code."""
    if not (found := _CODE.fullmatch(squashed(text))) or (seed := _read(found["seed"])) is None:
        return None
    chapters = SHORT_CHAPTERS if found["short"] else int(found["length"] or CLASSIC_CHAPTERS)
    mode, difficulty = read_mode(found["mode"]), read_difficulty(found["difficulty"] or "classic")
    edition = int(found["edition"]) if found["edition"] else None
    if not (mode and difficulty and 1 <= chapters <= MOST_CHAPTERS and edition in (None, *EDITIONS)):
        return None
    setup = replace(setup, seed=seed, mode=mode, difficulty=difficulty, chapters=chapters, edition=edition)
    setup = replace(setup, wings=tuple(sorted(set(found["wings"].split("wing")))) if found["wings"] else ())
    if not setup.is_night:
        return None if found["acts"] or found["tier"] else replace(setup, acts=ACTS, tier=None)
    if found["short"] or found["length"]:
        return None
    acts, tier = int(found["acts"] or ACTS), int(found["tier"] or TIERS)
    return replace(setup, acts=acts, tier=tier, edition=setup.edition_meant)


def with_seed(setup: Setup, text: str) -> Setup:
    """For whatever was typed as a seed. One of the game's own is forgiven its spelling, like a code."""
    return read_code(text, setup) or replace(setup, seed=_our_own(squashed(text)) or text)


def daily(day: date, setup: Setup = _PLAIN_SETUP, *, night: bool = False) -> Setup:
    """The castle of this UTC date, for the setup's party and edition. The daily `night` has every carving."""
    if isinstance(day, datetime):
        day = (day.astimezone(UTC) if day.tzinfo else day).date()
    setup = replace(setup, seed=f"daily-{day.isoformat()}", difficulty="classic", chapters=CLASSIC_CHAPTERS, card=None)
    return replace(setup, mode="long-night" if night else "omens", acts=ACTS, tier=TIERS if night else None, wings=())


def today() -> date:
    return datetime.now(UTC).date()


def daily_date(setup: Setup) -> date | None:
    """The date whose daily castle this is, if it is one."""
    day = _day(squashed(setup.seed))
    return day if day and daily(day, setup, night=setup.is_night) == setup else None


def _day(letters: str) -> date | None:
    try:
        return date(*map(int, found.groups())) if (found := _DAILY.fullmatch(letters)) else None
    except ValueError:
        return None


def _our_own(letters: str) -> str | None:
    return daily(day).seed if (day := _day(letters)) else spoken_seed(letters)


def _written(seed: str) -> str:
    """A player's own seed follows a word that marks it, or "bad omens" could not be a plain seed."""
    if _our_own(squashed(seed)) == seed:
        return seed
    if re.fullmatch(r"[a-z0-9]+", seed):
        return f"seed-{seed}"
    # Its case, spaces and marks are part of it, and must survive a reader that ignores them.
    letters = b32encode(seed.encode(errors="replace")).decode().rstrip("=").lower()
    return "-".join(["runes", *re.findall(r".{1,4}", letters)])


def _read(letters: str) -> str | None:
    if letters.startswith("seed"):
        return letters.removeprefix("seed") or None
    if not letters.startswith("runes"):
        return _our_own(letters)
    runes = letters.removeprefix("runes").upper()
    try:
        return b32decode(runes + "=" * (-len(runes) % 8)).decode()
    except ValueError:
        return None
