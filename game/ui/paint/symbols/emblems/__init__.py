"""The carvings' emblems, a family to a file. Each is drawn when it is first asked for, so launch pays for none."""

from functools import cache
from typing import Final

from game.ui.paint.symbols.emblems import blood, bond, company, edge, nerve, recut, sickroom, tide, ward
from game.ui.paint.symbols.emblems.finishing import on_disc, thinned
from game.ui.paint.symbols.figure import Figure, bold

_DRAWINGS: Final = {
    drawing.__name__: drawing
    for family in (edge, ward, nerve, bond, blood, recut, tide, sickroom, company)
    for drawing in family.DRAWINGS
}
EMBLEM_NAMES: Final = tuple(_DRAWINGS)


@cache
def emblem_figure(name: str, fine: bool = True) -> Figure:
    """The emblem, filling the circle that fits the block. Unless `fine`, it has no engraving and far fewer points."""
    return thinned(on_disc(_DRAWINGS[name]()), 0.12) if fine else thinned(bold(emblem_figure(name)), 0.9)
