"""One file for each unfinished run. Its state holds its cards by value, so it outlives any change to a pack."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Annotated, Final

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.model.journey import Journey
from game.storage import migrations, validate_save
from game.storage.files import home, previous_copy, write_atomically
from game.storage.locks import Locks
from game.storage.run import Run

SAVE_FORMAT: Final = 2
LARGEST_SAVE: Final = 32 * 1024 * 1024


class _Format(Struct):
    format: int


class _Save(_Format):
    saved: Annotated[datetime, Meta(tz=True)]
    run: Run


class Glance(Struct):
    """What can be had of a saved run without building its state or trying it against the rules."""

    id: str
    journey: Journey = Journey()


class _Glanced(_Format):
    saved: Annotated[datetime, Meta(tz=True)]
    run: Glance


class _FromTheFuture(Exception):
    pass


@dataclass
class Shelf:
    """The runs that can be continued, latest first, and a sentence for each file that gave trouble."""

    runs: list[Run] = field(default_factory=list)
    troubles: list[str] = field(default_factory=list)


def new_run_id() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"


def _folder() -> Path:
    return home() / "saves"


def _path(run_id: str) -> Path:
    return _folder() / f"{run_id}.json"


def write(run: Run) -> None:
    write_atomically(_path(run.id), msgspec.json.encode(_Save(SAVE_FORMAT, datetime.now(UTC), run)), keep_previous=True)


def remove(run_id: str) -> None:
    # The previous copy goes first, or a crash in between would bring the run back a step behind.
    previous_copy(_path(run_id)).unlink(missing_ok=True)
    _path(run_id).unlink(missing_ok=True)


class Listing:
    """The saved runs. `catch_up` glances at their files, and a run is read whole only when `runs` is asked for it."""

    def __init__(self) -> None:
        # A sentence for each file that gave trouble.
        self.troubles: list[str] = []
        self._unread = _paths()
        self._found: list[_Glanced] = []
        self._opened: dict[str, Run] = {}

    @classmethod
    def whole(cls) -> "Listing":
        listing = cls()
        listing.catch_up(listing.unread)
        return listing

    @property
    def unread(self) -> int:
        return len(self._unread)

    @property
    def glances(self) -> list[Glance]:
        """The latest first."""
        return [found.run for found in self._found]

    def catch_up(self, most: int) -> None:
        for _ in range(min(most, self.unread)):
            if found := self._glance_at(self._unread.pop()):
                self._found.append(found)
        self._found.sort(key=lambda found: (-found.saved.timestamp(), found.run.id))

    def runs(self, count: int, start: int = 0) -> list[Run]:
        """So many, from that place among the glances. One that will not open leaves the list to the next."""
        runs: list[Run] = []
        while len(runs) < count and (at := start + len(runs)) < len(self._found):
            run_id = self._found[at].run.id
            if run_id in self._opened or self._open(_path(run_id)):
                runs.append(self._opened[run_id])
            else:
                del self._found[at]
        return runs

    def _glance_at(self, path: Path) -> _Glanced | None:
        with suppress(OSError, ValueError, RecursionError):
            found = msgspec.json.decode(_content(path), type=_Glanced)
            if found.format <= SAVE_FORMAT and found.run.id == path.stem:
                return found
        save = self._open(path)
        return _Glanced(save.format, save.saved, Glance(save.run.id, save.run.journey)) if save else None

    def _open(self, path: Path) -> _Save | None:
        if save := _recover(path, self.troubles):
            self._opened[save.run.id] = save.run
        return save


def _paths() -> list[Path]:
    folder = _folder()
    with suppress(OSError):
        # A run may have only its previous copy left.
        names = {path.name.removesuffix(".previous") for path in folder.iterdir()}
        return [folder / name for name in sorted(names) if name.endswith(".json")]
    return []


def read_all(most: int | None = None) -> Shelf:
    """Each run costs milliseconds to check, so a screen uses a `Listing`."""
    listing = Listing.whole()
    return Shelf(listing.runs(most or len(listing.glances)), listing.troubles)


def take_up(run: Run, locks: Locks) -> Run:
    """The run as it now stands. If another copy of the game is playing it, or has ended it, it gets a new id."""
    ours = locks.play(run.id)
    save = _recover(_path(run.id), [])
    return save.run if ours and save else replace(save.run if save else run, id=new_run_id())


def _recover(path: Path, troubles: list[str]) -> _Save | None:
    damage = []
    save = None
    for copy in (path, previous_copy(path)):
        try:
            save = _read(copy, path.stem)
            break
        except FileNotFoundError:
            continue
        except _FromTheFuture:
            troubles.append(f"saves/{copy.name} is from a newer version of the game, and was left as it is.")
            return None
        except OSError as error:
            troubles.append(f"saves/{copy.name} cannot be read: {error.strerror}.")
            return None
        except (ValueError, RecursionError) as error:
            damage.append(f"saves/{copy.name} is damaged ({error}){_set_aside(copy)}.")
    troubles += damage + (["The run goes on from its previous copy."] if damage and save else [])
    return save


def _content(path: Path) -> bytes:
    if path.stat().st_size > LARGEST_SAVE:
        raise ValueError("it is far larger than any run")
    return path.read_bytes()


def _read(path: Path, run_id: str) -> _Save:
    content = _content(path)
    if msgspec.json.decode(content, type=_Format).format > SAVE_FORMAT:
        raise _FromTheFuture
    save = msgspec.json.decode(content, type=_Save)
    if save.run.id != run_id:
        # It would be played into another run's file, and never be rid of its own.
        raise ValueError(f"it holds another run, whose file is {save.run.id}.json")
    if save.format < 2:
        save.run = migrations.from_format_1(save.run)
    validate_save.check(save.run)
    return save


def _set_aside(path: Path) -> str:
    places = (path.with_name(f"{path.name}.damaged{again or ''}") for again in count())
    try:
        path.replace(next(place for place in places if not place.exists()))
    except OSError:
        return ""
    return ", and was kept aside"
