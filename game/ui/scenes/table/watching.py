"""The table during a replay: nothing on it can be pressed, and its bar holds the controls."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.model.journey import Stop
from game.ui.input.intents import Command, Intent
from game.ui.paint import theme
from game.ui.paint.layout import cut_right, inset
from game.ui.paint.ornament import plaque
from game.ui.paint.symbols import icon
from game.ui.paint.type import line, measure, style
from game.ui.scenes.base.scene import Scene
from game.ui.scenes.table import messages as told
from game.ui.scenes.table.boss import BossScene
from game.ui.scenes.table.castle import CastleScene
from game.ui.scenes.table.combat import CombatScene
from game.ui.scenes.table.night.fight import OrdersBossScene, OrdersScene
from game.ui.scenes.table.night.rooms import NightScene
from game.ui.scenes.table.run_scene import TableSheet
from game.ui.scenes.table.table import TableScene
from game.ui.scenes.table.view import Replay
from game.ui.widgets.button import Button, button
from game.ui.widgets.shelves import Shelves, fullest
from game.ui.widgets.top_bar import top_bar
from game.ui.widgets.widget import Tip, Widget
from game.words import watching as words
from game.words.chronicle import chapter_heading
from game.words.labels import CHRONICLE
from game.words.table import WIDEST_HEADING


class _Watched(TableScene):
    @property
    def replay(self) -> Replay:
        assert self.table.replay is not None
        return self.table.replay

    def pass_time(self, seconds: float) -> None:
        if not self.replay.paused:
            super().pass_time(seconds * self.replay.rate)

    def build(self) -> Iterator[Widget]:
        bar, coming = self.layout.bar, self.table.coming
        for widget in super().build():
            if bar.contains(widget.rect) or widget.key == "invitation":
                continue
            if isinstance(widget.key, tuple) and widget.key[0] == "page":
                yield widget
            else:
                # What the players are about to choose is lit.
                look = widget.lit if widget.lit and coming and widget.key == coming else widget
                yield replace(
                    look, key=widget.key, tip=None if widget.press else widget.tip, press=None, drag=None, lit=None
                )
        yield from self._controls(bar)

    def _controls(self, bar: Rect) -> Iterator[Widget]:
        metrics, px, replay = self.metrics, self.metrics.px, self.replay

        def step(name: str, symbol: str, by: int) -> Button:
            chapter = self.view.chapter + by
            go = partial(self.send, told.ChapterWanted(chapter))
            return Button(name, go if chapter in replay.chapters else None, symbol=symbol)

        toggle, symbol = (words.PLAY, "play") if replay.paused else (words.PAUSE, "pause")
        specs = [
            step(words.CHAPTER_BEFORE, "leap_back", -1),
            Button(toggle, partial(self.send, told.PauseWanted()), symbol=symbol, key="pause"),
            step(words.NEXT_CHAPTER, "leap_on", 1),
            Button(words.SPEED, partial(self.send, told.FasterWanted())),
            Button(words.CHAPTERS, lambda: self.app.scenes.push(ChapterSheet(self.app, self.feed)), symbol="menu"),
            Button(CHRONICLE, partial(self.command, Command.CHRONICLE), symbol="scroll"),
            Button(words.LEAVE, partial(self.command, Command.BACK), symbol="close"),
        ]
        controls, figure = [], style(metrics, "bold", theme.EMBER)
        for spec in reversed(specs):
            place, bar = cut_right(bar, px(84) if spec.symbol else measure(words.rate(8), figure) + px(50), px(6))
            control = button(metrics, place, Button("", spec.press, key=spec.key or spec.label, tip=Tip(spec.label)))
            control.appeal = int(spec.key == "pause")
            if spec.symbol:
                control.add(icon(spec.symbol, round(place.height * 0.6), theme.EMBER if spec.press else theme.ASH))
            else:
                control.put(line(words.rate(replay.rate), figure))
            controls.append(control)
        yield from self._whereabouts(bar)
        yield from reversed(controls)

    def _whereabouts(self, bar: Rect) -> list[Widget]:
        look = style(self.metrics, "title", theme.BONE, 32)
        if bar.width >= 2 * measure(WIDEST_HEADING, look):
            return top_bar(self.metrics, bar, self.view, [])
        heading = Widget(bar)
        heading.put(fullest([chapter_heading(self.view)], look, bar.width), midleft=bar.midleft)
        return [heading]

    def moved_on(self) -> None:
        focus = self.focus
        super().moved_on()
        self.focus = focus

    def handle(self, intent: Intent) -> None:
        # At the table a press would skip what is being played.
        Scene.handle(self, intent)

    def command(self, command: Command) -> None:
        if command == Command.BACK:
            self.send(told.LeaveWanted())
        elif command in (Command.CHRONICLE, Command.RULES):
            super().command(command)

    @property
    def moment(self) -> int:
        """The run moves on by itself, and that must not cancel a click on the controls."""
        return 0

    @property
    def wary(self) -> bool:
        """Nothing here answers a question, so no press comes too soon."""
        return False

    @property
    def moving(self) -> bool:
        return super().moving and not self.replay.paused


class WatchedCastle(_Watched, CastleScene):
    pass


class WatchedCombat(_Watched, CombatScene):
    pass


class WatchedBoss(_Watched, BossScene):
    pass


class WatchedNight(_Watched, NightScene):
    pass


class WatchedOrders(_Watched, OrdersScene):
    pass


class WatchedOrdersBoss(_Watched, OrdersBossScene):
    pass


class ChapterSheet(TableSheet):
    title = words.GO_TO_A_CHAPTER

    @property
    def _stops(self) -> Sequence[Stop]:
        return self.table.replay.whole.journey.stops if self.table.replay else ()

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        row = (metrics.button_height + metrics.px(12)) * round(metrics.text_scale)
        return metrics.size[0], (len(self._stops) // 3 + 2) * row

    def contents(self, area: Rect) -> list[Widget]:
        metrics, px, view = self.metrics, self.metrics.px, self.table.view

        def make(at: int, place: Rect) -> Widget:
            stop = self._stops[at]
            here = stop.chapter == view.chapter
            widget = Widget(place, ("chapter", stop.chapter), partial(self._go, stop.chapter), appeal=1 + here)
            widget.add(plaque(place.size, theme.SOOT, theme.EMBER if here else theme.BRASS, metrics.unit))
            room, look = inset(place, px(20), 0), style(metrics, "bold", theme.EMBER if here else theme.BONE)
            widget.put(fullest([words.chapter(stop, view.chapters)], look, room.width), midleft=room.midleft)
            return widget

        shelves = Shelves(metrics, area, (round(px(520) * metrics.text_scale), metrics.button_height))
        self.pages.start_at("chapters", shelves.page_of(view.chapter - self._stops[0].chapter))
        return shelves.fill(len(self._stops), make, self.pages, "chapters")

    def _go(self, chapter: int) -> None:
        self.close()
        self.send(told.ChapterWanted(chapter))
