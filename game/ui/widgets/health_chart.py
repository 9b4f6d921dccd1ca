"""Everyone's health through the castle. Each line has its own stroke, and carries its seat's emblem."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Final

import pygame
from pygame import Rect, Surface, Vector2

from game.model.journey import Stop
from game.model.view import View
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, cut_bottom, cut_left, cut_top, inset
from game.ui.paint.materials import Size
from game.ui.paint.ornament import plaque
from game.ui.paint.store import kept
from game.ui.paint.symbols import icon
from game.ui.paint.theme import Colour
from game.ui.paint.type import line, measure, style
from game.ui.paint.whole import whole
from game.ui.widgets.widget import Tip, Widget
from game.words.ending import party_health
from game.words.names import hearts, label

# By seat: the length of a dash and of the gap after it.
_STROKES: Final = ((1, 0), (18, 10), (1, 9), (7, 10))
_FINE: Final = 2

Path = tuple[tuple[float, float], ...]


def _stroke(picture: Surface, path: Path, seat: int, unit: float) -> None:
    (dash, gap), gone = _STROKES[seat], 0.0
    for start, end in pairwise(Vector2(point) * _FINE for point in path):
        length = start.distance_to(end)
        for along in range(round(length)):
            if (gone + along) / (unit * _FINE) % (dash + gap) <= dash:
                pygame.draw.circle(picture, theme.SEATS[seat], start.lerp(end, along / length), 2.3 * unit * _FINE)
        gone += length


@kept
def _lines(size: Size, paths: tuple[Path, ...], unit: float, first_seat: int = 0) -> Surface:
    picture = Surface((size[0] * _FINE, size[1] * _FINE), pygame.SRCALPHA)
    for seat, path in enumerate(paths, first_seat):
        _stroke(picture, path, seat, unit)
    return pygame.transform.smoothscale(picture, size)


@lru_cache(maxsize=48)
def medal(symbol: str, side: int, colour: Colour) -> Surface:
    """A symbol in a ring, on a ground that hides what it lies on."""
    disc = Surface((side * 4, side * 4), pygame.SRCALPHA)
    pygame.draw.circle(disc, colour, disc.get_rect().center, side * 2)
    pygame.draw.circle(disc, theme.INK, disc.get_rect().center, side * 2 - max(4, side // 5))
    picture, figure = pygame.transform.smoothscale(disc, (side, side)), icon(symbol, round(side * 0.68), colour)
    picture.blit(figure, figure.get_rect(center=picture.get_rect().center))
    return picture


def _rule(size: Size, colour: Colour) -> Surface:
    rule = Surface(size)
    rule.fill(colour)
    return rule


def _legend(metrics: Metrics, chart: Widget, area: Rect, view: View) -> Rect:
    """Sets the names along the top, and gives what is left."""
    px, side = metrics.px, metrics.px(34 * metrics.text_scale**0.5)
    sample = side + px(44)
    margin = sample + px(24)
    words = [
        whole(label(prisoner), style(metrics, "bold", theme.SEATS[seat]), area.width // 2 - margin)
        for seat, prisoner in enumerate(view.prisoners)
    ]
    across = len(words) if len(words) * (max(word.width for word in words) + margin) <= area.width else 2
    for seat, word in enumerate(words):
        if seat % across == 0:
            row, area = cut_top(area, metrics.line, px(4))
        x, y = row.left + round(row.width * (seat % across + 0.5) / across) - (sample + word.width) // 2, row.centery
        path = ((px(4), px(6)), (sample - px(12), px(6)))
        chart.add(_lines((sample, px(12)), (path,), metrics.unit, seat), midleft=(x, y))
        chart.add(medal(f"seat{seat}", side, theme.SEATS[seat]), midright=(x + sample - px(6), y))
        chart.put(word, midleft=(x + sample, y))
    return area


def health_chart(metrics: Metrics, rect: Rect, view: View, stops: Sequence[Stop]) -> Iterator[Widget]:
    px, figures, size = metrics.px, style(metrics, "text", theme.DUST), len(view.prisoners)
    chart = Widget(rect, "chart")
    chart.add(plaque(rect.size, theme.SOOT, theme.ASH, metrics.unit))
    area = _legend(metrics, chart, inset(rect, px(24), px(16)), view)
    most = max(prisoner.max_health for prisoner in view.prisoners)
    foot, area = cut_bottom(area, metrics.line, px(20))
    scale, plot = cut_left(cut_top(area, metrics.line // 2 + px(20))[1], measure(hearts(most), figures), px(28))
    plot.width -= px(24)
    first, last = stops[0].chapter, max(stops[-1].chapter, stops[0].chapter + 1)
    step = plot.width / (last - first)

    def at(chapter: int, health: float) -> tuple[float, float]:
        return plot.left + (chapter - first) * step, plot.bottom - plot.height * health / most

    for health in (0, most // 2, most) if plot.height > 3 * metrics.line else (0, most):
        y = at(first, health)[1]
        chart.add(_rule((plot.width, px(2)), theme.ASH if health else theme.BLOOD), midleft=(plot.left, y))
        chart.put(line(hearts(health), figures), midright=(scale.right, y))
    every = int((measure("22", figures) + px(16)) // step) + 1
    for stop in stops:
        x = at(stop.chapter, 0)[0]
        chart.add(_rule((1, plot.height), theme.mix(theme.SOOT, theme.ASH, 0.5)), midtop=(x, plot.top))
        if not 0 < stop.chapter <= view.chapters:
            symbol = "crown" if stop.chapter else "door"
            chart.add(icon(symbol, px(34), theme.EMBER if stop.chapter else theme.DUST), center=(x, foot.centery))
        elif stop.chapter % every == 0:
            chart.put(line(str(stop.chapter), figures), center=(x, foot.centery))

    # Lines at the same health run side by side.
    def point(stop: Stop, seat: int) -> Vector2:
        return Vector2(at(stop.chapter, stop.health[seat])) + Vector2(0, (seat - (size - 1) / 2) * px(5))

    paths = tuple(
        tuple((point(stop, seat).x - rect.left, point(stop, seat).y - rect.top) for stop in stops)
        for seat in range(size)
    )
    chart.add(_lines(rect.size, paths, metrics.unit))
    # The emblems take turns along the lines, so that none hides another.
    for turn, stop in enumerate(stops[:-1]):
        seat = turn % size
        chart.add(medal(f"seat{seat}", px(36), theme.SEATS[seat]), center=point(stop, seat))
    for seat, health in enumerate(stops[-1].health):
        aside = Vector2(-px(30) * stops[-1].health[:seat].count(health), 0)
        symbol = f"seat{seat}" if health else "skull"
        chart.add(medal(symbol, px(42), theme.SEATS[seat]), center=point(stops[-1], seat) + aside)
    yield chart
    for stop in stops:
        column = Rect(0, plot.top, step, plot.height).move_to(centerx=at(stop.chapter, 0)[0]).clip(rect)
        yield Widget(column, ("stop", stop.chapter), tip=Tip(stop.title, party_health(view, stop.health)))
