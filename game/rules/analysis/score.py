"""What a Long Night scores."""

from typing import Final, NamedTuple

from game.model.modes import DIFFICULTIES, Difficulty
from game.model.night import RoomKind
from game.model.view import View

_A_FLOOR: Final = 10
_FELLED: Final[dict[RoomKind, int]] = {"foe": 15, "elite": 50, "keeper": 100, "boss": 150}
_AN_ACT_ESCAPED: Final = 100
# For the share of its health that the party has left.
_UNHURT: Final = 100
_A_HIT, _A_LINK = 3, 5
_MERCIFUL, _A_STEP_OF_DREAD = 50, 10


class Score(NamedTuple):
    floors: int
    foes: int
    flair: int
    escape: int
    percent: int

    @property
    def total(self) -> int:
        return (self.floors + self.foes + self.flair + self.escape) * self.percent // 100


def rooms_cleared(view: View) -> list[RoomKind]:
    assert view.night is not None
    path = view.night.path[: None if view.outcome == "escaped" else -1]
    return [view.night.floor(floor)[lane].room or "chapter" for floor, lane in enumerate(path)]


def score(view: View, difficulty: Difficulty) -> Score:
    assert view.night is not None
    rooms, best = rooms_cleared(view), view.night.exploits
    health = sum(each.health for each in view.prisoners) / sum(each.max_health for each in view.prisoners)
    steps = DIFFICULTIES.index(difficulty) - DIFFICULTIES.index("classic")
    return Score(
        _A_FLOOR * len(rooms),
        sum(_FELLED.get(room, 0) for room in rooms),
        _A_HIT * best.hits + _A_LINK * best.links,
        _AN_ACT_ESCAPED * len(view.night.acts) + round(_UNHURT * health) if view.outcome == "escaped" else 0,
        _MERCIFUL if steps < 0 else 100 + _A_STEP_OF_DREAD * steps,
    )
