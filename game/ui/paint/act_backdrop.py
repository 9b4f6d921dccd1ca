"""The picture of an act, as it lies behind the map and the carvings."""

from typing import Final

from pygame import Surface

from game.model.night import Setting
from game.ui.paint.layout import Metrics
from game.ui.paint.materials import vignette
from game.ui.paint.pictures import of_the_table, softened
from game.ui.paint.store import kept
from game.ui.paint.theme import Colour

# Each act has a light of its own: drain water, candles and the moon. The table's wood takes it too.
_LIGHTS: Final[dict[Setting, Colour]] = {
    "dungeons": (140, 160, 130),
    "halls": (200, 140, 100),
    "battlements": (130, 150, 200),
}
WOODS: Final[dict[Setting, Colour]] = {"dungeons": (50, 56, 42), "halls": (82, 44, 34), "battlements": (42, 50, 72)}


@kept
def act_backdrop(metrics: Metrics, setting: Setting) -> Surface:
    """Its lines are melted, or they would fight with the words that stand on it."""
    picture = softened(
        of_the_table(setting).afresh((1536, round(1536 * metrics.size[1] / metrics.size[0]))), metrics.size
    )
    return vignette(picture, _LIGHTS[setting], (14, 12, 14), 1.1, 1.3)
