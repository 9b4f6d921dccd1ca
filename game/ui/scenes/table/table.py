"""What the castle, combat and boss scenes share: the bar, the card, the party, and the stage between them."""

from collections.abc import Iterable, Iterator
from functools import partial
from math import ceil
from pathlib import Path

from pygame import Rect, Surface, Vector2

from game.model.actions import GiveOrder, PickDoor, Scheme, TurnCard
from game.model.cards import pack_of
from game.ui.actors.prints import Framing
from game.ui.audio.audio import Piece, boss_piece
from game.ui.input.intents import ORDER_KEYS, Command, Intent, Pressed
from game.ui.paint import theme
from game.ui.paint.collage import Blit
from game.ui.paint.layout import TableLayout
from game.ui.paint.lights import Light
from game.ui.paint.materials import backdrop
from game.ui.paint.ornament import outline
from game.ui.scenes.sheets.chronicle import ChronicleSheet
from game.ui.scenes.sheets.marks import MarksSheet
from game.ui.scenes.sheets.rule_book import RuleBookSheet
from game.ui.scenes.table import answers, belongings, hot_seat, inspectables, offers, omens, votes
from game.ui.scenes.table import messages as told
from game.ui.scenes.table.links import inspect_link, narrator_switch
from game.ui.scenes.table.pause import PauseSheet
from game.ui.scenes.table.seat_menu import SeatMenu
from game.ui.scenes.table.shared_table import SharedTable
from game.ui.stage import candles
from game.ui.stage.cast import as_a_scene, wood_of
from game.ui.widgets.button import Button
from game.ui.widgets.card import card, face_of, off_the_page
from game.ui.widgets.prisoner_panel import Status, prisoner_panel
from game.ui.widgets.top_bar import top_bar
from game.ui.widgets.vote_bars import vote_bars
from game.ui.widgets.widget import Tip, Widget
from game.words import labels
from game.words import table as words
from game.words.controls import keyed
from game.words.names import label
from game.words.seats import ABOUT_THE_SEAT
from game.words.tips import Sight

_HEARTBEATS, _HEARTBEAT_SECONDS = 6, 1.0


class TableScene(SharedTable):
    light_rate = 12
    _someone_could_die = False
    _dread = 0.0

    @property
    def music(self) -> Piece | Path | None:
        view = self.view
        if view.outcome:
            return "escape" if view.outcome == "escaped" else "death"
        if view.at_boss and self.stage.fallen_in == view.chapter:
            return None
        if view.at_boss:
            return boss_piece(view.fight.phase, view.fight.phases) if view.fight else "boss"
        # The boss is announced in silence.
        usual: Piece = view.act.setting if view.act else "castle"
        between = self.app.catalog.music.get(pack_of(view.card.id), usual) if view.card else usual
        fighting: Piece = "boss" if view.cornered else "combat"
        return fighting if view.fight else between if self.stage.candles_lit else None

    @property
    def moment(self) -> int:
        """An order costs nothing, and pressing its button again is how it is aimed."""
        return sum(not isinstance(action, GiveOrder | Scheme) for action in self.table.run.actions)

    def side(self, layout: TableLayout) -> Iterable[Widget]:
        """All that stands beside the card."""
        raise NotImplementedError

    def statuses(self) -> dict[int, Status]:
        return answers.looming(self.view) if self.decision else {}

    def seat_shortcut(self, seat: int) -> Button | None:
        """What a click on a prisoner's panel does."""
        return None

    @property
    def framing(self) -> Framing | None:
        """The picture that is alive behind the table, if one is."""
        return None if self.table.at_the_doors else as_a_scene(self.metrics, self.app.pictures, self.view)

    def middle(self, layout: TableLayout) -> Iterator[Widget]:
        """All that lies between the bar and the party."""
        above, place = votes.cut_for(self, layout.card)
        yield from votes.shown(self, above)
        yield from self._card(place)
        yield from self.side(layout)

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        self.stage.tray.place(layout.tray)
        middle = offers.laid_out(self, list(self.middle(layout)))
        picture = next((widget.rect for widget in middle if widget.key == "picture"), None)
        picture = None if self.table.vote else picture
        whose = hot_seat.call(self)
        yield from top_bar(self.metrics, layout.bar, self.view, self._links(), None if picture else whose)
        yield from middle
        if picture and whose:
            yield hot_seat.ribbon(self, picture, whose)
        statuses = self.statuses()
        self._someone_could_die = any(status.mortal for status in statuses.values())
        for seat, place in enumerate(layout.seats):
            yield from self._seat(seat, place, statuses.get(seat))
        yield from self.over_the_seats(layout)

    def faces(self, seat: int, places: list[Rect]) -> Iterable[Widget]:
        """Of a die that can be carved."""
        return ()

    def ground(self) -> Surface:
        """What lies behind everything, where no picture is alive."""
        return backdrop(self.metrics, wood_of(self.view) if self.stage.candles_lit else theme.DARKENED)

    def over_the_seats(self, layout: TableLayout) -> Iterable[Widget]:
        return ()

    def recount(self) -> None:
        """Sets the vote's bars afresh, and spares the rest of the table."""
        if (bars := self.find("vote")) and (vote := self.table.vote):
            self.widgets[self.widgets.index(bars)] = vote_bars(self.metrics, bars.rect, vote).panel
            self.app.redraw()

    def _card(self, place: Rect) -> list[Widget]:
        if self.table.at_the_doors:
            return omens.doors(self, place)
        if self.view.card:
            return (off_the_page if self.framing else card)(
                self.metrics, place, face_of(self.view, self.app.pictures), self.pages
            )
        empty = Widget(place, "card")
        empty.add(outline(place.size, theme.ASH, self.metrics.unit))
        return [empty]

    def inspectables(self) -> Iterable[Widget]:
        return inspectables.on_table(self, self.statuses())

    def _links(self) -> list[Button]:
        def link(label: str, symbol: str, command: Command, on: object = True, about: str = "") -> Button:
            tip = Tip(keyed(label, self.app.prompt(command)), about)
            return Button(label, partial(self.command, command) if on else None, symbol=symbol, tip=tip)

        return [
            narrator_switch(self.app),
            inspect_link(self.app),
            link(labels.UNDO, "undo", Command.UNDO, self.table.can_undo and self.decision, words.ABOUT_UNDO),
            link(labels.HINT, "hint", Command.HINT, self.decision),
            link(labels.CHRONICLE, "scroll", Command.CHRONICLE),
            link(labels.RULES, "book", Command.RULES),
            link(words.MENU, "menu", Command.MENU),
        ]

    def _seat(self, seat: int, place: Rect, status: Status | None) -> Iterator[Widget]:
        prisoner = self.view.prisoners[seat]
        engraving = self.app.pictures.prisoner(prisoner.trade, prisoner.condition)
        you = seat == self.view.you and not self.stage.between_chapters
        emblem = (
            "voice" if self.table.hands_off or seat == self.table.run.chat_seat else "cog" * (seat in self.table.bots)
        )
        read = MarksSheet(self.app, prisoner).open
        panel = prisoner_panel(
            self.metrics,
            place,
            seat,
            prisoner,
            engraving,
            status,
            you=you,
            party=self.view.prisoners,
            emblem=emblem,
            read_marks=read,
        )
        if shortcut := self.seat_shortcut(seat):
            panel.frame.press, panel.frame.tip, panel.frame.shortcut = shortcut.press, shortcut.tip, True
        yield panel.frame
        yield Widget(panel.portrait, ("portrait", seat))
        if self.decision and not (self.table.scripted or self.table.hands_off):
            menu = partial(self._open_seat, seat)
            yield Widget(panel.name, ("who", seat), menu, Tip(label(prisoner), ABOUT_THE_SEAT))
        yield from panel.badges
        yield from self.faces(seat, panel.faces)
        if panel.talent:
            yield omens.talent(self, seat, panel.talent)
        yield from belongings.hands(self, seat, panel.hands, panel.companion)

    def _open_seat(self, seat: int) -> None:
        SeatMenu(self.app, self.feed, seat).open()

    def is_too_soon(self, press: Intent) -> bool:
        """The bar never changes, and Undo is wanted at once."""
        return self.wary and not (isinstance(press, Pressed) and self.layout.bar.collidepoint(press.at))

    def handle(self, intent: Intent) -> None:
        self.stage.cast.stir()
        if not (self.is_taken_by_a_pad(intent) or self._skips(intent)):
            super().handle(intent)
        if self.app.scenes.top is not self:
            # Its clock stands still under a sheet, so the press that closes one is not echoed here.
            self.hold_off()

    def _skips(self, intent: Intent) -> bool:
        if not self.table.playing or self.stage.awaited:
            return False
        target = self.under(intent.at) if isinstance(intent, Pressed) else None
        on_the_bar = target is not None and target.press is not None and self.layout.bar.contains(target.rect)
        if skips := intent == Command.CONFIRM or (isinstance(intent, Pressed) and not on_the_bar):
            # The press is spent on skipping, so its release presses nothing.
            self.let_go()
            self.send(told.SkipWanted())
        return skips

    def command(self, command: Command) -> None:
        match command:
            case Command.BACK | Command.MENU:
                self.app.scenes.push(PauseSheet(self.app, self.feed))
            case Command.RULES:
                self.app.scenes.push(RuleBookSheet(self.app))
            case Command.CHRONICLE:
                self.app.scenes.push(ChronicleSheet(self.app, self.table.chronicle))
            case Command.UNDO:
                self.send(told.UndoWanted())
            case Command.HINT:
                self.send(told.HintWanted())
            case _ if command in ORDER_KEYS:
                self.mark_by_key(ORDER_KEYS.index(command))

    def in_sight(self) -> set[Sight]:
        """Of the things that tips speak of."""
        sights: dict[Sight, object] = {
            "loot": self.find(("item", None, 0)) and not self.find(TurnCard(0)),
            "doors": self.find(PickDoor(0)),
            "turners": self.find(TurnCard(0)),
            "skull": any(status.mortal for status in self.statuses().values()),
            "foe": self.find("attack"),
        }
        return {sight for sight, there in sights.items() if there}

    def update(self, dt: float) -> None:
        super().update(dt)
        # Asked before and after, so that the frame without the last of them is drawn too.
        restless = self.moving or self.stage.effects
        self.stage.reduced_motion = self.app.settings.reduced_motion
        self.pass_time(dt)
        if self.stage.previews.update():
            self.refresh()
        if restless or self.stage.effects:
            self.app.redraw()
        self._beat_heart(dt)

    def pass_time(self, seconds: float) -> None:
        self.stage.update(seconds * self.app.speed)
        if self.stage.cast.update(0 if self.stage.reduced_motion else seconds, self.app.speed):
            self.app.redraw()
        self.send(told.Ticked(seconds))

    def _beat_heart(self, dt: float) -> None:
        """A few beats when a life is at stake, and then it lets the players think."""
        before, self._dread = self._dread, self._dread + dt if self._someone_could_die else 0.0
        beat = ceil(self._dread / _HEARTBEAT_SECONDS)
        if ceil(before / _HEARTBEAT_SECONDS) < beat <= _HEARTBEATS:
            self.app.audio.play("heartbeat", strength=1 - beat / (2 * _HEARTBEATS))

    @property
    def moving(self) -> bool:
        playing = self.table.playing and not self.stage.awaited
        return playing or self.stage.tray.unpolished or super().moving

    @property
    def _wicks(self) -> list[Vector2]:
        track, px = self.place_of("progress"), self.metrics.px
        return [Vector2(x, track.centery - px(3)) for x in (track.left - px(34), track.right + px(34))] if track else []

    def lights(self) -> Iterator[Light]:
        stage, light = self.stage, candles.burning if self.stage.candles_lit else candles.smoking
        for wick in () if stage.covered else self._wicks:
            yield from light(wick, self.metrics.unit, 0 if stage.reduced_motion else self.time)

    def paint(self, surface: Surface) -> None:
        stage = self.stage
        self.app.scenes.collage.draw(surface, self._furniture(), stage.jolt)
        if self.find("tray"):
            stage.tray.draw_dice(surface)
            # Once more, over the dice's shadows.
            seats = range(len(self.view.prisoners))
            for caption in filter(None, (self.find((kind, seat)) for kind in ("caption", "part") for seat in seats)):
                caption.draw(surface, stage.jolt)
        surface.fblits([*self.cursors(), *self.tokens()])
        stage.draw_effects(surface)

    def _furniture(self) -> list[Blit]:
        """All but the dice and the effects, which are all that moves in most frames."""
        stage = self.stage
        actor = stage.cast.show(self.framing)
        behind = actor.blits(fallen=stage.fallen_in == self.view.chapter) if actor else []
        tray = [stage.tray.woodwork] if self.find("tray") else []
        stubs = [candles.stub(wick, self.metrics.unit) for wick in self._wicks]
        shown = [widget for widget in self.widgets if not stage.hidden(widget.key)]
        return [*(behind or [(self.ground(), (0, 0))]), *tray, *self.blits_of(shown), *stubs]
