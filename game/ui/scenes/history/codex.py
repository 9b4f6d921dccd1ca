"""The codex: the cards, items, bosses and deaths met so far. The rest lie face down."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from pygame import Rect, Surface

from game.model.cards import Card, Item
from game.model.carvings import FAMILIES, TIERS
from game.progress import night
from game.progress.records import Met
from game.rules.flow.night_cards import foe_card
from game.storage import saves
from game.ui.paint import theme
from game.ui.paint.layout import cut_bottom, inset
from game.ui.paint.materials import Size, multiply
from game.ui.paint.ornament import framed, plaque
from game.ui.paint.pictures import Engraving, of_the_table
from game.ui.paint.store import kept
from game.ui.paint.type import balanced, style
from game.ui.scenes.base.scene import Host
from game.ui.scenes.history.book import Book
from game.ui.scenes.history.carving_shelves import carving_shelves
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.widgets.card import CardFace, card
from game.ui.widgets.entries import Entry, entry_list
from game.ui.widgets.form import Sections, tabbed
from game.ui.widgets.items import item_tile
from game.ui.widgets.shelves import Shelves, fullest
from game.ui.widgets.widget import Widget
from game.words import codex, loot, menus

T = TypeVar("T", Card, Item)


@dataclass(frozen=True)
class _Entry:
    id: str
    title: str
    met: bool
    # Its rule text is worked out only if it is shown.
    face: Callable[[], CardFace]
    tactics: Callable[[], list[tuple[str, str]]] = list


@kept
def _plate(engraving: Engraving, size: Size, tint: theme.Colour, unit: float) -> Surface:
    return framed(multiply(engraving.afresh(size), tint), theme.ASH, unit * 0.7, notch=7)


class CodexScene(Book):
    title = menus.CODEX

    def __init__(self, app: Host) -> None:
        app.writer.wait()
        self._under_way = [run.journey for run in saves.Listing.whole().glances]
        super().__init__(app)

    def take_stock(self) -> None:
        box, met = self.app.catalog.whole(), Met.of(self.ledger.runs, self._under_way)
        foes = [foe_card(foe, box.night) for foe in box.night.foes]
        cards = {each.id: each for each in (*foes, *box.chapters, *box.bosses)}
        mortal = [each for each in cards.values() if each.death]

        def entries(things: Iterable[T], known: Container[str], face: Callable[[T], CardFace]) -> list[_Entry]:
            found = (_Entry(each.id, each.title, each.id in known, partial(face, each)) for each in things)
            return sorted(found, key=lambda entry: (not entry.met, codex.sort_key(entry.title)))

        self._met, by_id = met, {each.id: each for each in foes}
        self._sections = {
            codex.CARDS: entries(box.chapters, met.cards, self._card),
            codex.ITEMS: entries(box.items, met.items, self._item),
            codex.BOSSES: entries(box.bosses, met.cards, self._card),
            codex.DEATHS: entries(mortal, met.deaths, self._death),
            codex.FOES: [
                replace(entry, tactics=partial(codex.tactics, by_id[entry.id]))
                for entry in entries(foes, met.foes, self._foe)
            ],
        }
        tier = TIERS if self.app.settings.all_difficulties else night.tier(self.ledger.runs)
        self._carvings = sorted(
            box.night.carvings, key=lambda each: (each.tier > tier, FAMILIES.index(each.family), each.title)
        )
        self._tier = tier

    def _foe(self, each: Card) -> CardFace:
        return replace(self._card(each), rules="")

    def _card(self, each: Card) -> CardFace:
        story = codex.story(each, felled=each.id in self._met.felled)
        return CardFace(self.app.pictures.card(each), each.title, story, codex.rules(each), dire=each.kind == "boss")

    def _item(self, each: Item) -> CardFace:
        return CardFace(self.app.pictures.item(each), each.title, each.text, loot.about(each))

    def _death(self, each: Card) -> CardFace:
        return replace(self._card(each), story=codex.death(each), rules="", dire=True)

    def tallies(self) -> list[str]:
        sections = list(self._sections.values())
        if (tab := self.pages.current("tab", len(sections) + 1)) == len(sections):
            return codex.unlocked(sum(each.tier <= self._tier for each in self._carvings), len(self._carvings))
        entries = sections[tab]
        return codex.tally(sum(entry.met for entry in entries), len(entries))

    def contents(self, area: Rect) -> Iterable[Widget]:
        tabs: Sections = {name: partial(self._tiles, name, all_) for name, all_ in self._sections.items()}
        return self.tabbed(area, {**tabs, codex.CARVINGS: partial(carving_shelves, self, self._carvings, self._tier)})

    def _tiles(self, name: str, entries: list[_Entry], area: Rect) -> list[Widget]:
        metrics, px = self.metrics, self.metrics.px
        cell = round(px(300) * metrics.text_scale), px(200) + 2 * metrics.line
        if len(entries) <= 3:
            cell = max(cell[0], px(480)), max(cell[1], area.height // 2)
        self.previews.begin_page()
        back = of_the_table("item_back" if name == codex.ITEMS else "chapter_back", metrics)

        def make(at: int, place: Rect) -> Widget:
            entry = entries[at]
            tile = Widget(place, (name, entry.id))
            tile.add(plaque(place.size, theme.SOOT, theme.BRASS if entry.met else theme.ASH, metrics.unit))
            label, plate = cut_bottom(inset(place, px(10)), 2 * metrics.line, px(4))
            tint = (70, 66, 62) if not entry.met else (240, 130, 110) if name == codex.DEATHS else (255, 255, 255)
            if not entry.met:
                picture = _plate(back, plate.size, tint, metrics.unit)
            elif name == codex.ITEMS:
                picture = self.previews.of(entry.face().picture, plate.size, item_tile, theme.ASH, metrics.unit)
            else:
                picture = self.previews.of(entry.face().picture, plate.size, _plate, tint, metrics.unit)
            tile.add(picture, center=plate.center)
            look = style(metrics, "bold") if entry.met else style(metrics, "italic", theme.DUST)
            lines = balanced(entry.title if entry.met else codex.NOT_MET, look, label.width)
            tile.write(lines if len(lines) <= 2 else [fullest([entry.title], look, label.width)], label)
            if entry.met:
                tile.press, tile.appeal = lambda: CodexSheet(self.app, entry.face(), entry.tactics()).open(), 1
            return tile

        return Shelves(metrics, area, cell).fill(len(entries), make, self.pages, name)


class CodexSheet(Sheet):
    title = menus.CODEX

    def __init__(self, app: Host, face: CardFace, tactics: Sequence[tuple[str, str]] = ()) -> None:
        super().__init__(app)
        self._face, self._tactics = face, tactics

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        return round(
            metrics.px(1000 if self._tactics or len(self._face.rules) > 200 else 760) * metrics.text_scale
        ), metrics.size[1]

    def contents(self, area: Rect) -> list[Widget]:
        metrics, pages = self.metrics, self.pages
        if not self._tactics:
            return card(metrics, area, self._face, pages)
        rules = [Entry(at, *rule) for at, rule in enumerate(self._tactics)]
        sections: Sections = {
            codex.STORY: lambda area: card(metrics, area, self._face, pages),
            codex.TACTICS: lambda area: entry_list(metrics, area, rules, pages, "tactics"),
        }
        return tabbed(metrics, area, sections, pages, metrics.px(12))
