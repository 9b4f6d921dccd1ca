"""As a group sits down: who plays, who decides, whether there are secrets, and which gamepad is whose."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.ui.input.intents import Intent
from game.ui.paint import theme
from game.ui.paint.layout import centred, cut_bottom, cut_left, cut_top, rows
from game.ui.paint.type import fit, style
from game.ui.scenes.base.scene import Host
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.widgets.button import Button, button
from game.ui.widgets.form import caption, equal_buttons
from game.ui.widgets.widget import Tip, Widget
from game.words import seats as words
from game.words.menus import BEGIN
from game.words.seats import GAMEPADS
from game.words.settings import GROUP, MEANT, Setting


class GroupSheet(Sheet):
    title = words.HOW_TO_PLAY

    def __init__(self, app: Host, names: Sequence[str], begin: Callable[[], None]) -> None:
        super().__init__(app)
        self._names, self._begin = names, begin
        self._pads = self._plugged_in
        self.hold_off()

    @property
    def _plugged_in(self) -> tuple[int, tuple[int, ...]]:
        return len(self.app.devices.pads), self.app.devices.claims.seats

    @property
    def _has_pads(self) -> bool:
        """One pad is passed round like the mouse."""
        return self.app.settings.own_prisoners and len(self.app.devices.pads) > 1

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        row = metrics.button_height + metrics.gap + metrics.line * (not metrics.large_text)
        return metrics.px(1700 if metrics.large_text else 1240), (4 + self._has_pads) * row

    def contents(self, area: Rect) -> Iterator[Widget]:
        metrics = self.metrics
        foot, area = cut_bottom(area, metrics.button_height + metrics.px(12), metrics.gap)
        places = rows(area, len(GROUP) + self._has_pads, metrics.gap)
        for setting, place in zip(GROUP, places, strict=False):
            now = getattr(self.app.settings, setting.field)
            yield from self._row(place, setting.label, self._values(setting), MEANT[setting.field, now])
        if self._has_pads:
            yield from self._row(places[-1], GAMEPADS, self._seats(), words.CLAIM_A_SEAT)
        begin = Button(BEGIN, self._begin, symbol="door", appeal=1)
        yield button(metrics, centred(foot, foot.width // 3, foot.height), begin)

    def _row(self, place: Rect, label: str, specs: list[Button], meant: str) -> Iterator[Widget]:
        metrics = self.metrics
        row, under = cut_top(place, min(place.height, metrics.button_height))
        left, row = cut_left(row, round(row.width * 0.26), metrics.gap)
        yield caption(metrics, left, label)
        yield from equal_buttons(metrics, row, specs, metrics.px(10))
        if not metrics.large_text:
            yield (note := Widget(under.clip(row.move(0, row.height))))
            note.put(fit(meant, style(metrics, "italic", theme.DUST), row.width))

    def _values(self, setting: Setting) -> list[Button]:
        now = getattr(self.app.settings, setting.field)
        return [
            Button(
                name,
                partial(self.app.change_settings, **{setting.field: value}),
                symbol="check" * (value == now),
                key=(setting.field, value),
                tip=Tip(name, MEANT[setting.field, value]) if self.metrics.large_text else None,
                chosen=value == now,
            )
            for value, name in setting.values.items()
        ]

    def _seats(self) -> list[Button]:
        claimed = self.app.devices.claims.seats
        return [
            Button(
                name,
                partial(self._claim, seat),
                symbol="check" if seat in claimed else f"seat{seat}",
                key=("claim", seat),
                colour=theme.SEATS[seat],
                chosen=seat in claimed,
                narrow=True,
            )
            for seat, name in enumerate(self._names)
        ]

    def _claim(self, seat: int) -> None:
        if (pad := self.app.devices.pad) is not None:
            self.app.devices.claims.claim(pad, seat)
            self.refresh()

    def handle(self, intent: Intent) -> None:
        """A pad's first press only claims a seat."""
        devices, seats = self.app.devices, range(len(self._names))
        if self._has_pads and devices.pad is not None and devices.claims.claim_any(devices.pad, seats) is not None:
            self.app.audio.play("order")
        else:
            super().handle(intent)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._pads != self._plugged_in:
            self._pads = self._plugged_in
            self.refresh()
