"""The player's card packs, each with its switch."""

from functools import partial

from pygame import Rect, Surface

from game.model.state import Setup
from game.model.text import printable
from game.packs import Pack
from game.rules import BadSetup, new_game
from game.storage import new_packs, pack_shelf
from game.storage.pack_shelf import PackShelf
from game.ui.input.intents import Command
from game.ui.paint import theme
from game.ui.paint.layout import centred, cut_bottom, cut_right, inset
from game.ui.paint.materials import Size
from game.ui.paint.ornament import framed
from game.ui.paint.pictures import Engraving
from game.ui.paint.previews import Previews
from game.ui.paint.type import style
from game.ui.scenes.base.page import Page
from game.ui.scenes.base.scene import Host
from game.ui.scenes.menus.pack_checks import PackChecks
from game.ui.scenes.sheets.pack_sheet import PackSheet, name_of
from game.ui.system.desktop import show_folder
from game.ui.widgets.button import Button, button
from game.ui.widgets.form import equal_buttons
from game.ui.widgets.shelves import Row, Shelves, fullest, row, row_height
from game.ui.widgets.widget import Tip, Widget
from game.words import menus, settings
from game.words import packs as words
from game.words.setups import as_advice


def _plate(engraving: Engraving, size: Size, unit: float) -> Surface:
    return framed(engraving.at(size), theme.ASH, unit * 0.7, notch=7)


class PacksScene(Page):
    """Reads the packs on the open page at once, and the rest one in each frame."""

    title = menus.PACKS

    def __init__(self, app: Host, shelf: PackShelf, showing: str = "") -> None:
        super().__init__(app)
        self.shelf = shelf
        self._reload(showing)

    def _reload(self, showing: str = "") -> None:
        self.shelf.look()
        self.app.images.store.clear()
        self._showing = showing
        self._previews, self._checks = Previews(self.app.images), PackChecks(self.shelf.base, self.app.images)
        self._shown: list[Pack] = []
        self._checked: set[str] = set()
        self._progress = -1, -1, -1
        self._apply(changed=False)

    @property
    def _count(self) -> int:
        return len(self.shelf.given) + len(self.shelf.names)

    def _pack_at(self, at: int) -> Pack:
        given = self.shelf.given
        return given[at] if at < len(given) else self.shelf.pack(self.shelf.names[at - len(given)])

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._previews.update():
            self.refresh()
        # Building the page reads its packs, which come first.
        if self.widgets:
            self._work_on(self._shown)

    def _work_on(self, first: list[Pack], *, covered: bool = False) -> None:
        shelf, checks = self.shelf, self._checks
        if shelf.unread:
            shelf.pack(shelf.unread[0])
        for name in shelf.packs.keys() - self._checked - set(shelf.unread):
            self._checked.add(name)
            checks.add(shelf.packs[name])
        if not shelf.unread:
            checks.update(first, pictures=covered or not self._previews.busy)
        progress = len(shelf.unread), checks.left, checks.findings
        if progress != self._progress:
            self._progress = progress
            self._apply(changed=False)

    def command(self, command: Command) -> None:
        if command == Command.BACK:
            self._catch_up()
        super().command(command)

    def _catch_up(self) -> None:
        """No run is dealt from a pack as it was before Reload."""
        self.shelf.read_those_on()
        self._apply(changed=False)

    def switch(self, pack: Pack, *, on: bool) -> None:
        self.shelf.switch(pack, on=on)
        self._apply(changed=True)

    def _apply(self, *, changed: bool) -> None:
        if self.shelf.switch_off_broken() or changed:
            self.app.writer.submit(self.shelf.remember)
        self.app.use_catalog(self.shelf.catalog)
        self.refresh()

    def corner(self) -> list[str]:
        on, unread, unchecked = len(self.shelf.in_play), len(self.shelf.unread), self._checks.left
        wordings = words.READING if unread else words.CHECKING if unchecked else words.SWITCHED_ON
        return [each.format(on=on, all=self._count, left=unread or unchecked) for each in wordings if self._count]

    def contents(self, area: Rect) -> list[Widget]:
        metrics = self.metrics
        foot, area = cut_bottom(area, metrics.button_height, metrics.gap)
        foot = centred(foot, min(foot.width, round(metrics.px(1400) * metrics.text_scale)), foot.height)
        tools = equal_buttons(metrics, foot, self._tools(), metrics.gap)
        if not self._count:
            return [*self.blank(inset(area, area.width // 10, 0), words.NONE_YET), *tools]
        strip, area = cut_bottom(area, metrics.line, metrics.px(4))
        hint = Widget(strip)
        hint.put(fullest(words.HOW_TO_ADD, style(metrics, "italic", theme.DUST), strip.width))
        return [*self._rows(area), hint, *tools]

    def _tools(self) -> list[Button]:
        make = Tip(words.MAKE_A_PACK, words.MAKE_TIP)
        return [
            *([self._base_switch()] if self._count or self.shelf.no_base else []),
            Button(words.MAKE_A_PACK, self._make, tip=make, appeal=1, short_labels=(words.MAKE,)),
            Button(words.OPEN_FOLDER, self._open_folder, appeal=1, short_labels=(words.FOLDER,)),
            Button(words.RELOAD, self._reload, tip=Tip(words.RELOAD, words.RELOAD_TIP), appeal=1),
        ]

    def _base_switch(self) -> Button:
        on, fixed = not self.shelf.no_base, self.shelf.told_no_base
        label, *shorter = words.BASE_ON if on else words.BASE_OFF
        tip = Tip(*(words.TOLD_NO_BASE if fixed else words.BASE_TIP))
        press = None if fixed else partial(self._switch_base, on=not on)
        return Button(label, press, "", "check" if on else "", "base", tip, 1, chosen=on, short_labels=tuple(shorter))

    def _switch_base(self, *, on: bool) -> None:
        self.shelf.switch_base(on=on)
        self._apply(changed=True)
        try:
            new_game(self.app.catalog, Setup(edition=self.app.edition))
        except BadSetup as bad:
            self.app.notify(words.TOO_FEW, as_advice(bad))

    def _rows(self, area: Rect) -> list[Widget]:
        metrics, self._shown = self.metrics, []
        self._previews.begin_page()
        shelves = Shelves(metrics, area, (area.width, row_height(metrics)))
        if self._showing in self.shelf.names:
            self.pages.forget("packs")
            self.pages.start_at("packs", shelves.page_of(len(self.shelf.given) + self.shelf.names.index(self._showing)))
            self.focus, self._showing = ("switch", self._showing), ""
        switches: list[Widget] = []

        def make(at: int, place: Rect) -> Widget:
            side, place = cut_right(place, round(metrics.px(210) * metrics.text_scale**0.6), metrics.px(12))
            self._shown.append(pack := self._pack_at(at))
            switches.append(button(metrics, side, self._switch_of(pack)))
            return row(metrics, place, self._row_of(pack))

        return shelves.fill(self._count, make, self.pages, "packs") + switches

    def _key(self, pack: Pack) -> str | int:
        return next((at for at, given in enumerate(self.shelf.given) if given is pack), pack.source.name)

    def _row_of(self, pack: Pack) -> Row:
        errors = words.errors(len(pack.faults))
        return Row(
            ("pack", self._key(pack)),
            [name_of(pack)],
            [words.TO_MEND.format(errors=errors), errors]
            if pack.faults
            else words.holdings(pack.counts | pack.night_counts),
            (printable(pack.source.name), words.notes(len(pack.notes))),
            partial(self._plate, pack),
            partial(self._open, pack),
            theme.WOUND if pack.faults else theme.EMBER if self.shelf.is_on(pack) else theme.BONE,
        )

    def _switch_of(self, pack: Pack) -> Button:
        key, on = ("switch", self._key(pack)), self.shelf.is_on(pack)
        if pack.faults:
            return Button(words.WHY, partial(self._open, pack), symbol="warning", key=key, fatal=True)
        label = settings.ON if on else settings.OFF
        if any(pack.id == given.id for given in self.shelf.given):
            return Button(label, None, key=key, tip=Tip(*words.GIVEN))
        press = partial(self.switch, pack, on=not on)
        return Button(label, press, symbol="check" if on else "", key=key, chosen=on)

    def _plate(self, pack: Pack, size: Size) -> Surface:
        path = None if pack.faults else next(iter(pack.pictures.values()), None)
        picture = Engraving(path, "skull" if pack.faults else "scroll", pack.id, doorway=False)
        return self._previews.of(picture, size, _plate, self.metrics.unit)

    def _open(self, pack: Pack) -> None:
        go_on = partial(self._work_on, [pack], covered=True)
        self.app.scenes.push(PackSheet(self.app, pack, partial(self._ready, pack), go_on))

    def _ready(self, pack: Pack) -> None:
        self.switch(pack, on=True)
        self._catch_up()

    def _make(self) -> None:
        try:
            self._reload(name := new_packs.add_example())
            self.app.notify(words.MADE.format(name=name), words.NOW_CHANGE_IT)
        except new_packs.NotAdded as why:
            self.app.notify(words.NOT_MADE, str(why))

    def _open_folder(self) -> None:
        if not show_folder(pack_shelf.folder()):
            self.app.notify(words.YOUR_FOLDER, words.NOT_OPENED.format(path=pack_shelf.folder()))
