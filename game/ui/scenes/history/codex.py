"""The codex: the cards, items, bosses and deaths met so far. The rest lie face down."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from pygame import Rect, Surface

from game.model.cards import Card, Item
from game.progress.records import Met
from game.storage import saves
from game.ui.paint import theme
from game.ui.paint.layout import cut_bottom, inset
from game.ui.paint.materials import Size, multiply
from game.ui.paint.ornament import framed, plaque
from game.ui.paint.pictures import Engraving, of_the_table
from game.ui.paint.previews import Previews
from game.ui.paint.store import kept
from game.ui.paint.type import balanced, style
from game.ui.scenes.base.scene import Host
from game.ui.scenes.history.book import Book
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.widgets.card import CardFace, card
from game.ui.widgets.items import item_tile
from game.ui.widgets.shelves import Shelves, fullest
from game.ui.widgets.widget import Widget
from game.words import codex
from game.words.cards import item_class, item_rules

T = TypeVar("T", Card, Item)


@dataclass(frozen=True)
class _Leaf:
    id: str
    title: str
    met: bool
    # Its rule text is worked out only if it is shown.
    face: Callable[[], CardFace]


@kept
def _plate(engraving: Engraving, size: Size, tint: theme.Colour, unit: float) -> Surface:
    return framed(multiply(engraving.afresh(size), tint), theme.ASH, unit * 0.7, notch=7)


class CodexScene(Book):
    title = "Codex"

    def __init__(self, app: Host) -> None:
        app.writer.wait()
        self._under_way = [run.journey for run in saves.Listing.whole().glances]
        self._previews = Previews(app.images)
        super().__init__(app)

    def take_stock(self) -> None:
        box, met = self.app.catalog.boxes[2], Met.of(self.ledger.runs, self._under_way)
        mortal = [each for each in box.chapters + box.bosses if each.death]

        def leaves(entries: Iterable[T], known: Container[str], face: Callable[[T], CardFace]) -> list[_Leaf]:
            found = (_Leaf(each.id, each.title, each.id in known, partial(face, each)) for each in entries)
            return sorted(found, key=lambda leaf: (not leaf.met, leaf.title.removeprefix("The ")))

        self._met = met
        self._sections = {
            "Cards": leaves(box.chapters, met.cards, self._card),
            "Items": leaves(box.items, met.items, self._item),
            "Bosses": leaves(box.bosses, met.cards, self._card),
            "Deaths": leaves(mortal, met.deaths, self._death),
        }

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._previews.update():
            self.refresh()

    def _card(self, each: Card) -> CardFace:
        story = codex.story(each, felled=each.id in self._met.felled)
        return CardFace(self.app.pictures.card(each), each.title, story, codex.rules(each), dire=each.kind == "boss")

    def _item(self, each: Item) -> CardFace:
        return CardFace(self.app.pictures.item(each), each.title, each.text, f"{item_class(each)}. {item_rules(each)}")

    def _death(self, each: Card) -> CardFace:
        return replace(self._card(each), story=codex.death(each), rules="", dire=True)

    def tallies(self) -> list[str]:
        sections = list(self._sections.values())
        leaves = sections[self.pages.current("tab", len(sections))]
        figure = f"{sum(leaf.met for leaf in leaves)} of {len(leaves)}"
        return [f"{figure} met", figure]

    def contents(self, area: Rect) -> Iterable[Widget]:
        return self.tabbed(area, {name: partial(self._tiles, name, all_) for name, all_ in self._sections.items()})

    def _tiles(self, name: str, leaves: list[_Leaf], area: Rect) -> list[Widget]:
        metrics, px = self.metrics, self.metrics.px
        cell = round(px(300) * metrics.text_scale), px(200) + 2 * metrics.line
        if len(leaves) <= 3:
            cell = max(cell[0], px(480)), max(cell[1], area.height // 2)
        self._previews.begin_page()
        back = of_the_table("item_back" if name == "Items" else "chapter_back", metrics)

        def make(at: int, place: Rect) -> Widget:
            leaf = leaves[at]
            tile = Widget(place, (name, leaf.id))
            tile.add(plaque(place.size, theme.SOOT, theme.BRASS if leaf.met else theme.ASH, metrics.unit))
            label, plate = cut_bottom(inset(place, px(10)), 2 * metrics.line, px(4))
            tint = (70, 66, 62) if not leaf.met else (240, 130, 110) if name == "Deaths" else (255, 255, 255)
            if not leaf.met:
                picture = _plate(back, plate.size, tint, metrics.unit)
            elif name == "Items":
                picture = self._previews.of(leaf.face().picture, plate.size, item_tile, theme.ASH, metrics.unit)
            else:
                picture = self._previews.of(leaf.face().picture, plate.size, _plate, tint, metrics.unit)
            tile.add(picture, center=plate.center)
            look = style(metrics, "bold") if leaf.met else style(metrics, "italic", theme.DUST)
            lines = balanced(leaf.title if leaf.met else "Not yet met", look, label.width)
            tile.write(lines if len(lines) <= 2 else [fullest([leaf.title], look, label.width)], label)
            if leaf.met:
                tile.press, tile.appeal = lambda: self.app.scenes.push(CodexSheet(self.app, leaf.face())), 1
            return tile

        return Shelves(metrics, area, cell).fill(len(leaves), make, self.pages, name)


class CodexSheet(Sheet):
    title = "Codex"

    def __init__(self, app: Host, face: CardFace) -> None:
        super().__init__(app)
        self._face = face

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        return round(metrics.px(1000 if len(self._face.rules) > 200 else 760) * metrics.text_scale), metrics.size[1]

    def contents(self, area: Rect) -> list[Widget]:
        return card(self.metrics, area, self._face, self.pages)
