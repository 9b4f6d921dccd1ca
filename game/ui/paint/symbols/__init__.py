"""The game's symbols: vector shapes in a woodcut manner, drawn crisply at any size."""

from game.ui.paint.symbols.faces import face_figure
from game.ui.paint.symbols.render import ICON_NAMES, face_tile, icon

__all__ = ["ICON_NAMES", "face_figure", "face_tile", "icon"]
