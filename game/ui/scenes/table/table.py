"""What the castle, combat and boss scenes share: the bar, the card, the party, and the stage between them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from pygame import Rect, Surface, Vector2

from game.model.actions import Action, PickDoor, TurnCard
from game.model.state import Decision
from game.model.view import View
from game.ui.audio.audio import Piece
from game.ui.input.intents import Command, Intent, Pressed
from game.ui.paint import theme
from game.ui.paint.collage import Blit
from game.ui.paint.layout import TableLayout, cut_top, table_layout
from game.ui.paint.lights import Light
from game.ui.paint.materials import backdrop
from game.ui.paint.ornament import outline
from game.ui.paint.type import balanced, style
from game.ui.scenes.base.scene import Scene
from game.ui.scenes.sheets.chronicle import ChronicleOverlay
from game.ui.scenes.sheets.marks import MarksSheet
from game.ui.scenes.sheets.rule_book import RuleBookOverlay
from game.ui.scenes.table import answers, belongings, hot_seat, inspectables, omens, pointing
from game.ui.scenes.table.pause import PauseOverlay
from game.ui.stage import candles
from game.ui.widgets.button import Button, button_row
from game.ui.widgets.card import card, face_of
from game.ui.widgets.pager import Pages, paged_text
from game.ui.widgets.prisoner_panel import Status, prisoner_panel
from game.ui.widgets.top_bar import inspect_link, narrator_switch, top_bar
from game.ui.widgets.vote_bars import vote_bars, vote_height
from game.ui.widgets.widget import Tip, Widget
from game.words.controls import keyed
from game.words.tips import Sight

if TYPE_CHECKING:
    from game.ui.run.controller import Sitting

_HEARTBEATS, _HEARTBEAT_SECONDS = 6, 1.0


class TableScene(Scene):
    light_rate = 12

    def __init__(self, sitting: "Sitting") -> None:
        super().__init__(sitting.app)
        self.sitting = self.at_table = sitting
        self.stage = sitting.stage
        self._someone_could_die = False
        self._dread = 0.0

    @property
    def view(self) -> View:
        return self.sitting.view

    @property
    def decision(self) -> Decision | None:
        return self.sitting.decision

    @property
    def music(self) -> Piece | None:
        view = self.view
        if view.outcome:
            return "escape" if view.outcome == "escaped" else "death"
        if view.at_boss:
            return "boss"
        # The boss is announced in silence.
        return "combat" if view.fight else "castle" if self.stage.candles_lit else None

    @property
    def moment(self) -> int:
        return len(self.sitting.playthrough.run.actions)

    @property
    def layout(self) -> TableLayout:
        return table_layout(self.metrics, len(self.view.prisoners))

    def side(self, layout: TableLayout) -> Iterable[Widget]:
        """All that stands beside the card."""
        raise NotImplementedError

    def statuses(self) -> dict[int, Status]:
        return answers.looming(self.view) if self.decision else {}

    def seat_shortcut(self, seat: int) -> Button | None:
        """What a click on a prisoner's panel does."""
        return None

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        self.stage.tray.place(layout.tray)
        place = layout.card
        if vote := self.sitting.voting.vote:
            above, place = cut_top(place, vote_height(self.metrics, vote), self.metrics.px(10))
            yield vote_bars(self.metrics, above, vote)
        face_up = self._card(place)
        picture = next((widget.rect for widget in face_up if widget.key == "picture"), None)
        whose = None if vote else hot_seat.call(self)
        yield from top_bar(self.metrics, layout.bar, self.view, self._links(), None if picture else whose)
        yield from face_up
        if picture and whose:
            yield hot_seat.ribbon(self, picture, whose)
        yield from self.side(layout)
        statuses = self.statuses()
        self._someone_could_die = any(status.mortal for status in statuses.values())
        for seat, place in enumerate(layout.seats):
            yield from self._seat(seat, place, statuses.get(seat))

    def recount(self) -> None:
        """Sets the vote's bars afresh, and spares the rest of the table."""
        if (bars := self.find("vote")) and (vote := self.sitting.voting.vote):
            self.widgets[self.widgets.index(bars)] = vote_bars(self.metrics, bars.rect, vote)
            self.app.redraw()

    def _card(self, place: Rect) -> list[Widget]:
        if omens.at_the_doors(self):
            return omens.doors(self, place)
        if self.view.card:
            return card(self.metrics, place, face_of(self.view, self.app.pictures), self.pages)
        empty = Widget(place, "card")
        empty.add(outline(place.size, theme.ASH, self.metrics.unit))
        return [empty]

    def sights(self) -> Iterable[Widget]:
        return inspectables.on_table(self)

    def card_widgets(self, view: View) -> list[Widget]:
        """A card that is not yet on the table, for the page that turns."""
        return card(self.metrics, self.layout.card, face_of(view, self.app.pictures), Pages(self.refresh))

    def _links(self) -> list[Button]:
        undo = Tip(
            keyed("Undo", self.app.prompt(Command.UNDO)),
            "Takes back your last action, as far back as the last roll or reveal.",
        )
        available = (
            ("Undo", "undo", Command.UNDO, self.sitting.playthrough.can_undo and bool(self.decision)),
            ("Hint", "hint", Command.HINT, bool(self.decision)),
            ("Chronicle", "scroll", Command.CHRONICLE, True),
            ("Rules", "book", Command.RULES, True),
            ("Menu", "menu", Command.MENU, True),
        )
        return [narrator_switch(self.app), inspect_link(self.app)] + [
            Button(
                label,
                partial(self.command, command) if on else None,
                symbol=symbol,
                tip=undo if label == "Undo" else Tip(keyed(label, self.app.prompt(command))),
            )
            for label, symbol, command, on in available
        ]

    def _seat(self, seat: int, place: Rect, status: Status | None) -> Iterator[Widget]:
        prisoner = self.view.prisoners[seat]
        engraving = self.app.pictures.prisoner(prisoner.trade)
        you = seat == self.view.you and not self.stage.between_chapters
        bot = seat in self.sitting.bots
        read = MarksSheet(self.app, prisoner).open
        panel = prisoner_panel(
            self.metrics, place, seat, prisoner, engraving, status, you=you, bot=bot, read_marks=read
        )
        if shortcut := self.seat_shortcut(seat):
            panel.frame.press, panel.frame.tip, panel.frame.shortcut = shortcut.press, shortcut.tip, True
        yield panel.frame
        yield Widget(panel.portrait, ("portrait", seat))
        yield from panel.badges
        if panel.talent:
            yield omens.talent(self, seat, panel.talent)
        yield from belongings.hands(self, seat, panel.hands)

    def stakes(self, area: Rect, text: str) -> list[Widget]:
        """The sentence of stakes, or while beats play, of what is happening."""
        colour = theme.BONE
        if self.decision is None:
            remark = self.stage.remark
            text, colour = (remark.text, theme.TONES[remark.tone]) if remark else ("", colour)
        look = style(self.metrics, "text", colour, 33)
        if len(balanced(text, look, area.width)) * look.height > area.height:
            look = style(self.metrics, "text", colour)
        return paged_text(self.metrics, area, lambda width: balanced(text, look, width), self.pages, "stakes")

    def button_row(self, area: Rect, buttons: Sequence[Button], first_share: float = 1) -> list[Widget]:
        return button_row(self.metrics, area, buttons, first_share)

    def do(self, action: Action) -> partial[None]:
        return partial(self.sitting.act, action)

    def moved_on(self) -> None:
        """There will be a new decision, so the focus and the pages start afresh."""
        self.focus = None
        self.pages.forget("stakes", "story", "choices", "offers", "card")

    def is_too_soon(self, press: Intent) -> bool:
        """The bar never changes, and Undo is wanted at once."""
        return self.wary and not (isinstance(press, Pressed) and self.layout.bar.collidepoint(press.at))

    def handle(self, intent: Intent) -> None:
        if self.sitting.director.busy and not self.stage.thrower:
            target = self.under(intent.at) if isinstance(intent, Pressed) else None
            on_the_bar = target is not None and target.press is not None and self.layout.bar.contains(target.rect)
            if intent == Command.CONFIRM or (isinstance(intent, Pressed) and not on_the_bar):
                # The press is spent on skipping, so its release presses nothing.
                self.let_go()
                self.sitting.skip()
                return
        super().handle(intent)
        if self.app.scenes.top is not self:
            # Its clock stands still under a sheet, so the press that closes one is not echoed here.
            self.hold_off()

    def command(self, command: Command) -> None:
        match command:
            case Command.BACK | Command.MENU:
                self.app.scenes.push(PauseOverlay(self.sitting))
            case Command.RULES:
                self.app.scenes.push(RuleBookOverlay(self.app))
            case Command.CHRONICLE:
                self.app.scenes.push(ChronicleOverlay(self.app, self.sitting.chronicle))
            case Command.UNDO:
                self.sitting.undo()
            case Command.HINT:
                self.sitting.ask_for_advice()

    def point_at_the_advice(self) -> None:
        if advice := self.sitting.advice:
            self.pages.forget("choices", "offers")
            self.refresh()
            self.focus = pointing.control_for(self, advice.action)

    def step_taken(self) -> None:
        """A press that is no action has changed the buttons."""
        self.focus = None
        self.hold_off()
        self.refresh()
        self.point_at_the_advice()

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
        self.sitting.update(dt)
        if restless or self.stage.effects:
            self.app.redraw()
        self._beat_heart(dt)

    def _beat_heart(self, dt: float) -> None:
        """A few beats when a life is at stake, and then it lets the players think."""
        before, self._dread = self._dread, self._dread + dt if self._someone_could_die else 0.0
        beat = ceil(self._dread / _HEARTBEAT_SECONDS)
        if ceil(before / _HEARTBEAT_SECONDS) < beat <= _HEARTBEATS:
            self.app.audio.play("heartbeat", strength=1 - beat / (2 * _HEARTBEATS))

    @property
    def moving(self) -> bool:
        playing = self.sitting.director.busy and not self.stage.thrower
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
        self.app.scenes.collage.draw(surface, self._furniture())
        if self.find("tray"):
            stage.tray.draw_dice(surface)
            # Once more, over the dice's shadows.
            for caption in filter(None, (self.find(("caption", seat)) for seat in stage.captions)):
                caption.draw(surface)
        stage.draw_effects(surface)

    def _furniture(self) -> list[Blit]:
        """All but the dice and the effects, which are all that moves in most frames."""
        stage = self.stage
        wood = backdrop(self.metrics, theme.CANDLELIT if stage.candles_lit else theme.DARKENED)
        tray = [stage.tray.woodwork] if self.find("tray") else []
        stubs = [candles.stub(wick, self.metrics.unit) for wick in self._wicks]
        shown = [widget for widget in self.widgets if not stage.hidden(widget.key)]
        return [(wood, (0, 0)), *tray, *self.blits_of(shown), *stubs]
