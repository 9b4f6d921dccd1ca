"""What the command line asks of the window."""

from dataclasses import dataclass, field
from functools import partial

from game.model.modes import NEWEST
from game.model.state import Setup, Transition
from game.storage.pack_shelf import PackShelf
from game.storage.run import Run
from game.storage.settings import Speed
from game.ui.paint.image_worker import ImageWorker


@dataclass(frozen=True)
class Launch:
    start: Run | Transition | None = None
    notices: list[str] = field(default_factory=list)
    # What the choice of party starts from.
    choices: Setup = field(default_factory=partial(Setup, edition=NEWEST))
    # The command line said what kind of castle, so the last one is not remembered over it.
    names_a_castle: bool = False
    edition: int = NEWEST
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    speed: Speed | None = None
    bot: str | None = None
    quit_at_end: bool = False
    overlay: bool = False
    hands_off: bool = False
    packs: PackShelf | None = None
    # A route to follow from the title screen.
    then: object = None
    images: ImageWorker | None = None
