"""The feats, earned or not."""

from functools import partial

import pygame
from pygame import Rect, Surface

from game.progress import feats
from game.progress.feats import Progress
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, cut_left, inset
from game.ui.paint.materials import Size
from game.ui.paint.ornament import plaque
from game.ui.paint.type import Line, height_of, style, wrap
from game.ui.scenes.history.book import Book
from game.ui.widgets.health_chart import medal
from game.ui.widgets.shelves import Shelves
from game.ui.widgets.widget import Widget
from game.words import labels, menus, past_runs


def badge(symbol: str, size: Size, *, earned: bool = True) -> Surface:
    """One that is earned has a tick as well as its colour."""
    side = min(size)
    picture = Surface((side, side), pygame.SRCALPHA)
    picture.blit(medal(symbol, side, theme.EMBER if earned else theme.ASH))
    if earned:
        tick = medal("check", round(side * 0.4), theme.MOSS)
        picture.blit(tick, tick.get_rect(bottomright=picture.size))
    return picture


def _lines(metrics: Metrics, each: Progress, width: int) -> list[Line]:
    feat, run = each.feat, each.earned_by
    progress = labels.out_of(each.done, feat.needed) if feat.needed > 1 else ""
    note = past_runs.EARNED_ON.format(day=past_runs.day(run.ended)) if run else progress
    return [
        *wrap(feat.words.title, style(metrics, "title", theme.EMBER if run else theme.BONE, 34), width),
        *wrap(feat.words.text, style(metrics, "text", theme.BONE if run else theme.DUST), width),
        *wrap(note, style(metrics, "bold", theme.MOSS if run else theme.STEEL), width),
    ]


class FeatsScene(Book):
    title = menus.FEATS

    def take_stock(self) -> None:
        self._progress = feats.progress(self.ledger.runs, self.app.catalog.wings.values())

    def tallies(self) -> list[str]:
        return past_runs.feats_earned(sum(bool(each.earned_by) for each in self._progress), len(self._progress))

    def contents(self, area: Rect) -> list[Widget]:
        metrics, px = self.metrics, self.metrics.px
        width = area.width if metrics.large_text else (area.width - px(12)) // 2
        texts = [_lines(metrics, each, width - px(164)) for each in self._progress]
        shelves = Shelves(metrics, area, (width, max(map(height_of, texts)) + px(20)))
        return shelves.fill(len(texts), partial(self._plaque, texts), self.pages, "feats")

    def _plaque(self, texts: list[list[Line]], at: int, place: Rect) -> Widget:
        px, each = self.metrics.px, self._progress[at]
        widget = Widget(place, ("feat", each.feat.id))
        widget.add(plaque(place.size, theme.SOOT, theme.BRASS if each.earned_by else theme.ASH, self.metrics.unit))
        seal, words = cut_left(inset(place, px(22), px(10)), px(100), px(20))
        widget.add(badge(each.feat.symbol, seal.size, earned=bool(each.earned_by)), center=seal.center)
        widget.write(texts[at], words, "left")
        return widget
