"""One pack: what it holds, or all that is wrong with it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Final

from msgspec.structs import replace
from pygame import Rect

from game.model.cards import Card
from game.model.state import Setup
from game.model.text import printable
from game.packs import Pack
from game.storage.pack_shelf import told
from game.storage.privacy import without_the_user
from game.ui.paint import theme
from game.ui.paint.layout import centred, cut_bottom
from game.ui.paint.type import Line, height_of, style, wrap
from game.ui.scenes.base.routes import ToNewRun
from game.ui.scenes.base.scene import Host
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.widgets.button import Button, button
from game.ui.widgets.pager import paged_text
from game.ui.widgets.widget import Widget
from game.words import packs as words
from game.words.seeds import fresh_seed

# Setting more than this would stall the window, and `check` prints them all.
_MOST_FAULTS: Final = 200


def name_of(pack: Pack) -> str:
    return pack.name or printable(pack.source.name)


class PackSheet(Sheet):
    def __init__(self, app: Host, pack: Pack, switch_on: Callable[[], None], check_on: Callable[[], None]) -> None:
        """`check_on` does a frame's worth of the checks, which may not have reached this pack yet."""
        super().__init__(app)
        self._pack, self._switch_on, self._check_on = pack, switch_on, check_on
        self._take_stock()

    def _take_stock(self) -> None:
        pack = self._pack
        self.title = words.errors(len(pack.faults)) if pack.faults else words.PACK
        self._card = None if pack.faults else _last_changed(pack)
        self._found = pack.faults + pack.notes

    def update(self, dt: float) -> None:
        super().update(dt)
        self._check_on()
        if len(self._found) < len(self._pack.faults) + len(self._pack.notes):
            self._take_stock()
            self.app.scenes.refresh()

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        width = min(round(metrics.px(1200) * metrics.text_scale), metrics.clear.width - metrics.px(72))
        foot = metrics.button_height + metrics.line + metrics.gap if self._card else 0
        return width, height_of(self._lines(width)) + foot + metrics.gap

    def _lines(self, width: int) -> list[Line]:
        metrics, pack, space = self.metrics, self._pack, self.metrics.px(16)
        lines = [*wrap(name_of(pack), style(metrics, "title", theme.EMBER, 40), width)]
        if not pack.faults:
            lines += wrap(pack.text, style(metrics, "italic"), width, space)
            lines += wrap(
                words.as_sentence(words.contents(pack.counts | pack.night_counts)), style(metrics), width, space
            )
        found = self._found
        for at, fault in enumerate(found[:_MOST_FAULTS]):
            where = told(replace(fault, cause=""), pack)
            for text, look, above in (
                (where, style(metrics, "bold", theme.WOUND if at < len(pack.faults) else theme.STEEL), space),
                (words.as_sentence(fault.cause), style(metrics), 0),
            ):
                lines += wrap(printable(without_the_user(text)), look, width, above)
        if len(found) > _MOST_FAULTS:
            lines += wrap(
                words.AND_MORE.format(count=len(found) - _MOST_FAULTS), style(metrics, "italic"), width, space
            )
        return lines

    def contents(self, area: Rect) -> list[Widget]:
        metrics, widgets = self.metrics, []
        if card := self._card:
            foot, area = cut_bottom(area, metrics.button_height + metrics.line, metrics.gap)
            spec = Button(words.TRY_LATEST, lambda: self._try(card), card.title, appeal=1, short_detail=words.ALONE)
            place = centred(foot, min(foot.width, round(metrics.px(560) * metrics.text_scale)), foot.height)
            widgets.append(button(metrics, place, spec))
        return [*paged_text(metrics, area, self._lines, self.pages, "pack", "left", from_top=True), *widgets]

    def _try(self, card: Card) -> None:
        self._switch_on()
        self.app.bus.publish(ToNewRun(Setup(seed=fresh_seed(), players=1, card=card.id, edition=self.app.edition)))


def _last_changed(pack: Pack) -> Card | None:
    def changed(card: Card) -> float:
        with suppress(OSError):
            return pack.files[card.group, card.id].stat().st_mtime
        return 0

    return max((editions[2] for editions in pack.chapters + pack.bosses), key=changed, default=None)
