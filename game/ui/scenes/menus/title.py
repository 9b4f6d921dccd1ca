"""The title screen."""

from collections.abc import Iterator
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Surface

from game.model.modes import NEWEST
from game.model.state import Setup
from game.storage import saves
from game.storage.ledger import FILES_A_FRAME, Ledger
from game.ui.input.intents import Command
from game.ui.paint import theme
from game.ui.paint.image_worker import Job
from game.ui.paint.layout import Metrics, centred, cut_bottom, cut_left, cut_top, rows
from game.ui.paint.lights import Light
from game.ui.paint.materials import gradient, multiply_by_rows
from game.ui.paint.ornament import flourish
from game.ui.paint.pictures import of_the_table
from game.ui.paint.previews import Previews
from game.ui.paint.store import kept
from game.ui.paint.type import Style, fit, height_of, style
from game.ui.scenes.base.routes import (
    ToCharacterSelect,
    ToCodex,
    ToFeats,
    ToHistory,
    ToPacks,
    ToRules,
    ToSavedRun,
    ToSettings,
)
from game.ui.scenes.base.scene import Host, Scene
from game.ui.scenes.menus.mode_cards import mode_cards
from game.ui.scenes.menus.saved_runs import SavedRunsSheet, tell_troubles
from game.ui.stage.embers import embers
from game.ui.widgets.button import Button
from game.ui.widgets.form import equal_buttons
from game.ui.widgets.widget import Tip, Widget
from game.words import ending, labels, past_runs
from game.words import menus as words
from game.words.codes import daily, daily_date, today


@kept
def _backdrop(metrics: Metrics) -> Surface:
    """The castle, in shadow on the side where the menu stands."""
    size, dark_until = metrics.size, metrics.clear.left + metrics.px(800)
    shade = Surface((size[0], 1), depth=32)
    shade.fill((255, 255, 255))
    shade.fill((40, 40, 40), (0, 0, dark_until // 2, 1))
    fade = gradient((1, round(dark_until * 0.75)), (40, 40, 40), (255, 255, 255))
    shade.blit(pygame.transform.rotate(fade, 90), (dark_until // 2, 0))
    return multiply_by_rows(of_the_table("title", metrics).afresh(size), [shade])


class TitleScene(Scene):
    light_rate = 24

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._scaling: Job[Surface] | None = app.images.start(partial(_backdrop, self.metrics))
        app.writer.wait()
        self._ledger = Ledger(app.writer)
        self._ledger.catch_up(FILES_A_FRAME)
        self._previews = Previews(app.images)
        self._day = today()
        self._saves = saves.Listing()
        self._read_saves(FILES_A_FRAME)

    def _read_saves(self, most: int) -> None:
        app, listing = self.app, self._saves
        listing.catch_up(most)
        # Two are enough to know that there is a choice.
        self._runs = listing.runs(2)
        if listing.unread:
            return
        if self._runs:
            app.warm_up.begin(self._table_ahead())
        tell_troubles(app, listing)
        self.refresh()

    def _table_ahead(self) -> Iterator[Widget | None]:
        # Only after a moment, by when the table has been imported in the background.
        while self.time < 1:
            yield None
        from game.ui.scenes.base.table_ahead import table_ahead

        yield from table_ahead(self.metrics, self.app.pictures, self.app.images, self._runs[0].state.view)

    def build(self) -> Iterator[Widget]:
        metrics, px = self.metrics, self.metrics.px
        menu_width = round(px(520) * metrics.text_scale**0.6)
        column = cut_left(cut_left(metrics.clear, px(50))[1], max(px(700), menu_width))[0]
        foot, column = cut_bottom(column, metrics.line)
        menu = self._menu()
        menu_height = len(menu) * (metrics.button_height + px(12))
        parts, size = (words.NAME_WIDE, 104) if metrics.large_text else (words.NAME_TALL, 128)
        name = [
            fit(words.NAME_ABOVE, Style("title", px(64), theme.DUST), column.width),
            *(fit(part, Style("title", px(size), theme.BONE), column.width) for part in parts),
        ]
        above, below = cut_top(centred(column, column.width, height_of(name) + px(64) + menu_height), height_of(name))
        heading = Widget(above)
        heading.write(name, above)
        rule, below = cut_top(below, px(44), px(20))
        heading.add(flourish(px(560), px(34), theme.BRASS), center=rule.center)
        yield heading
        places = rows(centred(below, menu_width, below.height - px(12)), len(menu), px(12))
        for specs, row in zip(menu, places, strict=True):
            yield from equal_buttons(metrics, row, specs, px(12))
        credit = Widget(foot)
        credit.put(fit(words.CREDIT, style(metrics, "italic", theme.FADED), foot.width))
        yield credit
        beside = cut_left(metrics.clear, column.right - metrics.clear.left, px(40))[1]
        yield from mode_cards(self, beside, self._previews, lambda: self._ledger.runs)

    def _menu(self) -> list[list[Button]]:
        app, tip = self.app, None
        if len(self._runs) == 1:
            view = self._runs[0].state.view
            tip = Tip(ending.party(view), ending.whereabouts(view))

        def to(label: str, route: object) -> Button:
            return Button(label, partial(app.bus.publish, route), appeal=1)

        return [
            [Button(labels.CONTINUE, self._continue if self._runs else None, tip=tip, appeal=3)],
            [Button(words.NEW_GAME, partial(app.bus.publish, ToCharacterSelect()), appeal=2)],
            [self._daily(night=False), self._daily(night=True)],
            [to(labels.HISTORY, ToHistory()), to(words.CODEX, ToCodex())],
            [
                to(words.FEATS, ToFeats()),
                to(words.PACKS, ToPacks()),
                Button(labels.RULES, partial(self.command, Command.RULES), appeal=1),
            ],
            [
                to(labels.SETTINGS, ToSettings()),
                Button(labels.QUIT, app.quit, appeal=1),
            ],
        ]

    def _daily(self, *, night: bool) -> Button:
        day = self._day
        group = replace(
            self.app.memory.kept.last_group or Setup((), players=1), edition=NEWEST if night else self.app.edition
        )
        setup = daily(day, group, night=night)
        own = (run for run in self._ledger.runs if (run.setup.seed, run.setup.mode) == (setup.seed, setup.mode))
        tries = [run for run in own if run.by_hand and daily_date(run.setup)]
        first_try = past_runs.ends(self.app.catalog, tries[-1])[0] if tries else ""
        return Button(
            words.DAILY_NIGHT if night else words.DAILY_CASTLE,
            partial(self.app.bus.publish, ToCharacterSelect(setup)),
            symbol="check" if tries else "",
            tip=Tip(*words.daily_tip(day, first_try, night=night)),
            appeal=1,
        )

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._day != today():
            self._day = today()
            self.refresh()
        if self._previews.update():
            self.refresh()
        if self._saves.unread:
            self._read_saves(FILES_A_FRAME)
        if self._ledger.unread:
            self._ledger.catch_up(FILES_A_FRAME)
            if not self._ledger.unread:
                self.refresh()

    def _continue(self) -> None:
        if self._saves.unread:
            self._read_saves(self._saves.unread)
        if len(self._runs) == 1:
            self.app.bus.publish(ToSavedRun(self._runs[0]))
        else:
            self.app.scenes.push(SavedRunsSheet(self.app, self._saves))

    def command(self, command: Command) -> None:
        if command == Command.RULES:
            self.app.bus.publish(ToRules())

    def lights(self) -> Iterator[Light]:
        if self.app.speed and not self.app.settings.reduced_motion:
            yield from embers(self.metrics.screen, self.metrics.unit, self.time, theme.EMBER, count=40)

    def paint(self, surface: Surface) -> None:
        # The words are set while the castle is scaled on the other thread.
        menu = self.blits_of(self.widgets)
        if self._scaling:
            self._scaling.finish()
            self._scaling = None
        self.app.scenes.collage.draw(surface, [(_backdrop(self.metrics), (0, 0)), *menu])
