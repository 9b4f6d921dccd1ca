"""The end of a run: what happened, and the ways to go again."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from pygame import Rect, Surface

from game.progress.unlocks import unlocked_by
from game.rules.analysis.ambitions import judged
from game.storage.history import night_record, record_of
from game.storage.ledger import Ledger
from game.storage.retrospect import Retrospect
from game.ui.audio.audio import Piece
from game.ui.input.intents import Command
from game.ui.paint import theme
from game.ui.paint.layout import columns, cut_bottom, cut_top, table_layout
from game.ui.paint.materials import backdrop
from game.ui.paint.type import Line, balanced, style
from game.ui.scenes.base.routes import ToCharacterSelect, ToNewRun, ToReplay, ToTitle
from game.ui.scenes.base.scene import Host
from game.ui.scenes.base.unlocked import seeded
from game.ui.scenes.base.warm_up import in_background
from game.ui.scenes.history.run_summary import run_summary
from game.ui.scenes.sheets.chronicle import ChronicleSheet
from game.ui.scenes.sheets.rule_book import RuleBookSheet
from game.ui.scenes.table import messages as told
from game.ui.scenes.table.links import narrator_switch
from game.ui.scenes.table.run_scene import RunScene
from game.ui.scenes.table.view import Feed
from game.ui.stage.tableau import last_picture
from game.ui.widgets.button import Button, button
from game.ui.widgets.card import CardFace, card
from game.ui.widgets.top_bar import top_bar
from game.ui.widgets.widget import Tip, Widget
from game.words import ending, labels, night, past_runs
from game.words.audience import NEXT_RUN

# Nothing is lit at first, so that a hand still tapping Space does not sweep the ending away.
READING_SECONDS = 6


class EndingScene(RunScene):
    def __init__(self, app: Host, feed: Feed) -> None:
        super().__init__(app, feed)
        self.run = self.table.run
        self.view = self.run.state.view
        self.escaped = self.view.outcome == "escaped"
        runs = Ledger.whole(self.app.writer).runs
        self.unlocks = unlocked_by(runs, self.run.id, self.app.catalog.wings.values())
        self._night = night_record(self.run.state)
        self._best_before = max(
            (run.night.score for run in runs if run.night and run.counts and run.id != self.run.id), default=0
        )
        self._light = theme.DAYLIT if self.escaped else theme.DARKENED

    def parts_ahead(self) -> Iterator[Widget | None]:
        pictures = [last_picture(self.view)]
        pictures += [self.app.pictures.prisoner(prisoner.trade, prisoner.condition) for prisoner in self.view.prisoners]
        yield from in_background(self.app.images, partial(backdrop, self.metrics, self._light))
        for picture in pictures:
            yield from in_background(self.app.images, picture.read)
        yield from self.build()

    @property
    def _can_undo(self) -> bool:
        return self.table.can_undo and not (self.escaped or self.table.replay)

    @property
    def music(self) -> Piece:
        return "escape" if self.escaped else "death"

    def build(self) -> Iterator[Widget]:
        metrics, view = self.metrics, self.view
        layout = table_layout(metrics, len(view.prisoners))
        yield from top_bar(metrics, layout.bar, view, [narrator_switch(self.app), *self._links()])
        under_the_bar = cut_top(metrics.stage, layout.side.top - metrics.stage.top, 0)[1].inflate(0, -metrics.px(10))
        foot, body = cut_bottom(under_the_bar, metrics.button_height + metrics.px(8), metrics.px(18))
        place = metrics.clear_of_camera(Rect(layout.card.left, body.top, layout.card.width, body.height))
        side = Rect(layout.side.left, body.top, layout.side.width, body.height)
        if not (metrics.large_text or metrics.camera or metrics.plain_font):
            # The buttons fit under the card, which leaves the summary the whole height.
            foot, side.height = foot.clip(place.move_to(bottom=foot.bottom)), under_the_bar.height
        picture = last_picture(view, metrics)
        face = CardFace(picture, ending.title(view), ending.passage(view), dire=not self.escaped)
        yield from card(metrics, place, face, self.pages)
        specs = self._buttons()
        for spec, cell in zip(specs, columns(metrics.beside_camera(foot), len(specs), metrics.px(10)), strict=True):
            yield button(metrics, cell, spec)
        run, wishes = self.run, judged(self.run.ambitions, view, self.run.deeds)
        past = Retrospect(view, run.deeds, run.journey, self._night, run.audience, wishes)
        yield from run_summary(self, side, self._summary, past, self.unlocks)

    def _summary(self, width: int) -> list[Line]:
        metrics = self.metrics
        colour = theme.EMBER if self.escaped else theme.WOUND
        code = past_runs.code(self.run.state.setup, hidden=self.app.settings.hide_seed)
        news = ending.news(self.unlocks.opened, [feat.words.title for feat in self.unlocks.feats])
        if self._night:
            more = night.MORE_UNLOCKED * bool(self.unlocks.tier or self.unlocks.seconds)
            news = labels.side_by_side(*filter(None, (night.verdict(self._night.score, self._best_before), more, news)))
        return [
            *balanced(ending.headline(self.view), style(metrics, "title", colour, 60), width),
            *balanced(ending.summary(self.view, self.run.deeds), style(metrics), width),
            *balanced(news, style(metrics, "bold", theme.EMBER), width),
            *balanced(NEXT_RUN if self.table.hands_off else ending.code_line(code), style(metrics, "italic"), width),
        ]

    def _links(self) -> Iterator[Button]:
        def link(label: str, symbol: str, command: Command) -> Button:
            return Button(label, partial(self.command, command), symbol=symbol)

        yield Button(ending.SHARE, partial(self.send, told.ShareWanted()), symbol="share")
        yield Button(labels.WATCH, self._watch, symbol="play")
        # A fatal choice is an action like any other, and asks for no confirmation because it can be taken back.
        if self._can_undo:
            yield link(labels.UNDO, "undo", Command.UNDO)
        yield link(labels.CHRONICLE, "scroll", Command.CHRONICLE)
        yield link(labels.RULES, "book", Command.RULES)
        yield link(labels.HISTORY if self.table.replay else ending.TO_TITLE, "door", Command.BACK)

    def _watch(self) -> None:
        # On coming back, nothing is lit for a while again.
        self.time, self.focus = 0.0, None
        self.app.bus.publish(ToReplay(record_of(self.run), self.run.id))

    def _buttons(self) -> list[Button]:
        ready = int(self.time >= READING_SECONDS)
        setup, go = self.run.state.setup, self.app.bus.publish
        other = replace(setup, seed="", edition=self.app.edition)
        again, same = Tip(*ending.AGAIN), Tip(*ending.SAME_CASTLE)
        return [
            Button(again.title, lambda: go(ToNewRun(seeded(self.app, other))), tip=again, appeal=2 * ready),
            Button(same.title, partial(go, ToNewRun(setup)), tip=same, appeal=ready),
            Button(ending.NEW_PARTY, partial(go, ToCharacterSelect(other)), appeal=ready),
        ]

    def command(self, command: Command) -> None:
        match command:
            case Command.BACK if self.table.replay:
                self.send(told.LeaveWanted())
            case Command.BACK:
                self.app.bus.publish(ToTitle())
            case Command.CHRONICLE:
                self.app.scenes.push(ChronicleSheet(self.app, self.run.chronicle))
            case Command.RULES:
                self.app.scenes.push(RuleBookSheet(self.app))
            case Command.UNDO if self._can_undo:
                self.send(told.UndoWanted())

    def update(self, dt: float) -> None:
        if self.time < READING_SECONDS <= self.time + dt:
            self.refresh()
        super().update(dt)

    def paint(self, surface: Surface) -> None:
        surface.blit(backdrop(self.metrics, self._light))
        super().paint(surface)
