"""A picture that takes the whole screen: the boss looming out of the dark, and the daylight beyond it."""

from functools import partial

from pygame import Surface

from game.model.view import View
from game.ui.paint import theme
from game.ui.paint.image_worker import ImageWorker
from game.ui.paint.layout import Metrics, cut_bottom
from game.ui.paint.materials import Size, faded, gradient, multiply, veil, vignette
from game.ui.paint.pictures import Engraving, of_the_table
from game.ui.paint.tween import clamp, ease_in_out
from game.ui.paint.type import balanced, height_of, paginate, style
from game.ui.stage.effects import Effect
from game.ui.widgets.widget import Widget

_DUSK = 0.8
_SECONDS_A_WORD = 0.2
_BLACK = (4, 2, 3)


def last_picture(view: View, metrics: Metrics | None = None) -> Engraving:
    """As many walk out as there are prisoners."""
    return of_the_table(f"escape_{len(view.prisoners)}" if view.outcome == "escaped" else "death", metrics)


def _looming(metrics: Metrics, engraving: Engraving, words_from: int) -> Surface:
    size, top, band = metrics.size, max(0, words_from - metrics.px(160)), metrics.px(200)
    picture = vignette(engraving.afresh(size), (255, 130, 100), (0, 0, 0), 1.1, 1.25)
    multiply(picture.subsurface((0, top, size[0], band)), gradient((size[0], band), (255, 255, 255), (0, 0, 0)))
    picture.fill((0, 0, 0), (0, top + band, *size))
    return picture


def _dawning(size: Size, engraving: Engraving) -> Surface:
    return vignette(engraving.afresh(size), (255, 250, 235), (240, 185, 110), 1, 1.4)


class Entrance(Effect):
    """The table goes dark, the words come a line at a time, and behind them the boss is slowly lit."""

    calm = covers = True

    def __init__(self, metrics: Metrics, images: ImageWorker, engraving: Engraving, text: str) -> None:
        super().__init__(2 * _DUSK + 1.2 + _SECONDS_A_WORD * min(60, len(text.split())))
        area = metrics.clear
        lines = balanced(text, style(metrics, "italic", theme.BONE, 46), min(area.width, metrics.px(1500)))
        shown = paginate(lines, area.height - metrics.px(80))[0]
        self._words = Widget(cut_bottom(area, height_of(shown) + metrics.px(80))[0])
        self._words.write(shown, self._words.rect)
        self._picture = images.start(partial(_looming, metrics, engraving, self._words.rect.top))

    def draw(self, surface: Surface) -> None:
        left = self.seconds - self.elapsed
        veil(surface, _BLACK, ease_in_out(min(self.elapsed / _DUSK, 2 * left / _DUSK)))
        staying = clamp(2 * left / _DUSK - 1)
        if lit := min(ease_in_out((self.elapsed - _DUSK) / 3), staying):
            surface.blit(faded(self._picture.result, lit))
        for at, (line, place) in enumerate(self._words.lines):
            arrived = clamp((self.elapsed - _DUSK - 0.6 * at) / 0.7)
            surface.blit(faded(line.picture, min(arrived, staying)), place.move(0, -line.height // 2))


class Daylight(Effect):
    """Light floods the table, and the world outside comes into focus through it."""

    calm = covers = True

    def __init__(self, metrics: Metrics, images: ImageWorker, engraving: Engraving) -> None:
        super().__init__(3.6)
        self._picture = images.start(partial(_dawning, metrics.size, engraving))

    @property
    def done(self) -> bool:
        """It stays until the ending takes over, however late, so that the table is never seen again."""
        return False

    def draw(self, surface: Surface) -> None:
        veil(surface, (255, 246, 222), ease_in_out(self.elapsed / _DUSK))
        if self.elapsed > _DUSK:
            surface.blit(faded(self._picture.result, ease_in_out((self.elapsed - _DUSK) / 1.3)))
