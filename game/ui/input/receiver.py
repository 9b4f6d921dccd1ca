"""What the devices need to know of the scene that their input goes to."""

from typing import Protocol

from game.ui.paint.layout import Metrics
from game.ui.widgets.widget import Widget


class Receiver(Protocol):
    typing: bool
    listening: bool

    @property
    def moment(self) -> int: ...
    @property
    def metrics(self) -> Metrics: ...
    @property
    def widgets(self) -> list[Widget]: ...
    def let_go(self) -> None: ...
