"""The codex's carvings: each that is unlocked, with its rule and its deepened form."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.model.carvings import Carving
from game.progress.night import TIER_SCORES
from game.ui.paint import theme
from game.ui.paint.layout import cut_bottom, inset
from game.ui.paint.ornament import plaque
from game.ui.paint.symbols import icon
from game.ui.paint.type import style
from game.ui.paint.whole import whole
from game.ui.scenes.base.scene import Host, Scene
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.widgets.carving_card import roundel
from game.ui.widgets.entries import Entry, entry_list
from game.ui.widgets.shelves import Shelves
from game.ui.widgets.widget import Tip, Widget
from game.words import carvings as words
from game.words import codex, menus


def carving_shelves(scene: Scene, carvings: Sequence[Carving], tier: int, area: Rect) -> list[Widget]:
    metrics, px = scene.metrics, scene.metrics.px

    def make(at: int, place: Rect) -> Widget:
        carving, tile = carvings[at], Widget(place, (codex.CARVINGS, carvings[at].id))
        known = carving.tier <= tier
        tile.add(plaque(place.size, theme.SOOT, theme.BRASS if known else theme.ASH, metrics.unit))
        label, picture = cut_bottom(inset(place, px(12)), metrics.line, px(4))
        if known:
            tile.add(roundel(carving, (min(picture.size),) * 2), center=picture.center)
            tile.press, tile.appeal = CarvingSheet(scene.app, carving).open, 1
        else:
            tile.add(icon("key", min(picture.size) // 2, theme.ASH), center=picture.center)
        tile.tip = (
            Tip(carving.title, words.rules(carving)) if known else Tip(*codex.locked(TIER_SCORES[carving.tier - 1]))
        )
        look = style(metrics, "bold") if known else style(metrics, "italic", theme.DUST)
        tile.put(whole(carving.title if known else codex.LOCKED, look, label.width), center=label.center)
        return tile

    cell = round(px(210) * metrics.text_scale), px(140) + metrics.line
    return Shelves(metrics, area, cell).fill(len(carvings), make, scene.pages, codex.CARVINGS)


class CarvingSheet(Sheet):
    title = menus.CODEX

    def __init__(self, app: Host, carving: Carving) -> None:
        super().__init__(app)
        self._carving = carving

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        return round(metrics.px(1000) * metrics.text_scale), round(metrics.px(460) * metrics.text_scale)

    def contents(self, area: Rect) -> Iterator[Widget]:
        forms = (self._carving, words.kind(self._carving)), (replace(self._carving, deep=True), self._carving.text)
        entries = [
            Entry(form.deep, words.title(form), words.rules(form), note, picture=partial(roundel, form))
            for form, note in forms
        ]
        yield from entry_list(self.metrics, area, entries, self.pages, "forms")
