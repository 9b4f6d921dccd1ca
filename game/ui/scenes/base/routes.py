"""What travels on the app's bus: mostly the places that a scene can ask to go, so that it need not know them."""

from dataclasses import dataclass

from game.model.record import Record
from game.model.state import Setup, Transition
from game.storage.run import Run


@dataclass(frozen=True)
class ToTitle:
    pass


@dataclass(frozen=True)
class ToCharacterSelect:
    # The choices to start from.
    setup: Setup | None = None
    # It names only a mode, so the difficulty and length are the last game's if that was in the same one.
    as_last_time: bool = False


@dataclass(frozen=True)
class ToNewRun:
    setup: Setup


@dataclass(frozen=True)
class ToOpening:
    """Of a run that has been dealt already."""

    opening: Transition


@dataclass(frozen=True)
class ToSavedRun:
    run: Run


@dataclass(frozen=True)
class ToHistory:
    # The id of a run to open at.
    showing: str = ""


@dataclass(frozen=True)
class ToCodex:
    pass


@dataclass(frozen=True)
class ToFeats:
    pass


@dataclass(frozen=True)
class ToPacks:
    # The name of a folder or zip to open at.
    showing: str = ""


@dataclass(frozen=True)
class FileDropped:
    path: str


@dataclass(frozen=True)
class ToReplay:
    record: Record
    run_id: str = ""
    quit_at_end: bool = False


class ToRules:
    """Over the top scene."""


class ToSettings:
    """Over the top scene."""


class ToInspector:
    """Over the top scene, if there is anything there to explain."""


Route = (
    ToTitle
    | ToCharacterSelect
    | ToNewRun
    | ToOpening
    | ToSavedRun
    | ToHistory
    | ToCodex
    | ToFeats
    | ToPacks
    | FileDropped
    | ToReplay
    | ToRules
    | ToSettings
    | ToInspector
)


@dataclass(frozen=True)
class TimePassed:
    seconds: float


class FrameShown:
    """It has gone to the window."""
