"""A table that several hands are at together: a cursor for each claimed gamepad, and the players' markers."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from pygame import Rect, Surface

from game.model.actions import Action, Cut, PickDoor
from game.rules.flow.legal import answers
from game.ui.input.intents import Command, Intent
from game.ui.paint import theme
from game.ui.paint.collage import Blit
from game.ui.paint.layout import Point, columns
from game.ui.paint.ornament import outline
from game.ui.scenes.table import couch
from game.ui.scenes.table.messages import MarkerPut
from game.ui.scenes.table.tabletop import Tabletop
from game.ui.scenes.table.view import TableView
from game.ui.widgets.counter import counter
from game.ui.widgets.widget import Widget


class SharedTable(Tabletop):
    _owners: tuple[TableView, Callable[[Hashable], int | None]] | None = None

    @contextmanager
    def _as_seat(self, seat: int) -> Iterator[None]:
        """For a while, the scene's focus is that seat's cursor."""
        before = self.focus, self.pressing
        self.focus, self.pressing = self.stage.cursors.get(seat), seat
        try:
            yield
        finally:
            self.stage.cursors[seat] = self.focus
            self.focus, self.pressing = before

    @property
    def reachable(self) -> list[Widget]:
        """A cursor passes over what is another gamepad's."""
        table, widgets = self.table, super().reachable
        if self.pressing is None:
            return widgets
        if not self._owners or self._owners[0] is not table:
            self._owners = table, couch.owners(table)
        others = {*table.padded} - {self.pressing}
        return [widget for widget in widgets if self._owners[1](widget.key) not in others]

    @property
    def _pads_lead(self) -> bool:
        return bool(self.table.padded) and self.app.devices.last_used == "gamepad"

    @property
    def attention(self) -> tuple[Widget | None, Widget | None, Hashable]:
        return (None, None, None) if self._pads_lead and self.app.devices.seat is not None else super().attention

    def is_taken_by_a_pad(self, intent: Intent) -> bool:
        """Whether the intent claims a seat, or comes from one, and so has been dealt with."""
        devices, table = self.app.devices, self.table
        if devices.pad is None or not table.own_prisoners:
            return False
        if (seat := devices.seat) is not None and seat in table.padded:
            self.handle_for(seat, intent)
            return True
        # A lone pad is passed round like the mouse, and one whose seat has gone to the bot may want it back.
        if len(devices.pads) < 2 or seat in table.bots:
            return False
        if (seat := devices.claims.claim_any(devices.pad, couch.people(table))) is not None:
            self.app.audio.play("order")
        return seat is not None

    def handle_for(self, seat: int, intent: Intent) -> None:
        """Four thumbs would skip every animation, so these presses skip none."""
        if intent == Command.CONFIRM and self.table.playing:
            unheld = couch.by_hand(self.table, tuple(self.stage.in_hand)) if self.stage.awaited else ()
            for thrower in [seat] if seat in self.stage.in_hand else unheld[:1]:
                self.stage.throw(thrower)
                self.refresh()
            return
        with self._as_seat(seat):
            super().handle(intent)

    def mark_by_key(self, seat: int) -> None:
        """On whatever the pointer is on, or else the focus."""
        widget = self.under(self.app.pointer) or self.focused
        if widget and self.decision and seat in couch.people(self.table) and couch.is_argued(self.table):
            for action in answers(self.view, self.decision.prompt):
                if widget.key in _keys_of(action):
                    self.send(MarkerPut(seat, action))
                    return

    def tokens(self) -> Iterator[Blit]:
        """Markers on their answers, and a tick on whoever is ready."""
        px = self.metrics.px
        taken: Counter[Hashable] = Counter()
        for seat, action in self.table.markers:
            if place := self.place_of(key := _keys_of(action)[0]):
                at = place.right - px(30 + 50 * taken[key]), place.top + px(2)
                yield _token(at, counter(f"seat{seat}", px(54), theme.SEATS[seat]))
                taken[key] += 1
        for seat in self.table.ready if self.decision else ():
            die = self.place_of(("die", seat))
            at = die.topleft if die else self.layout.seats[seat].move(px(84), px(76)).topleft
            yield _token(at, counter("check", px(48), theme.MOSS))

    def cursors(self) -> Iterator[Blit]:
        """Those that lie on one control share its frame, a stretch each."""
        px, sharing = self.metrics.px, defaultdict[Widget, list[int]](list)
        for seat in self.table.padded if self.decision and self is self.app.scenes.top else ():
            with self._as_seat(seat):
                if widget := self.focused:
                    sharing[widget].append(seat)
        for widget, seats in sharing.items():
            frame = widget.rect.inflate(px(10), px(10))
            for seat, stretch in zip(seats, columns(Rect((0, 0), frame.size), len(seats), 0), strict=True):
                whole = outline(frame.size, theme.SEATS[seat], self.metrics.unit * 1.5)
                yield whole.subsurface(stretch), stretch.move(frame.topleft).topleft
                emblem = counter(f"seat{seat}", px(34), theme.SEATS[seat])
                yield _token(stretch.move(frame.left, frame.top + px(4)).midbottom, emblem)

    @property
    def in_focus_for_a_tip(self) -> Widget | None:
        """Of whoever moved last."""
        if (seat := self.app.devices.seat) is None or seat not in self.table.padded:
            return super().in_focus_for_a_tip
        with self._as_seat(seat):
            return super().in_focus_for_a_tip


def _token(at: Point, picture: Surface) -> Blit:
    return picture, picture.get_rect(center=at).topleft


def _keys_of(action: Action) -> tuple[Hashable, ...]:
    """Of the controls that stand for an answer."""
    if isinstance(action, Cut):
        return (("offer", action.offer),)
    return (action, ("door", action.index)) if isinstance(action, PickDoor) else (action,)
