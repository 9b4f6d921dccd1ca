"""Changing which key and which gamepad button does what."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil

from pygame import Rect

from game.storage.controls import USUAL, Controls, Device, holder, rebound
from game.ui.input.intents import Intent, Struck
from game.ui.paint import theme
from game.ui.paint.layout import centred, columns, cut_bottom, cut_right, cut_top
from game.ui.paint.type import balanced, fit, style
from game.ui.scenes.base.scene import Host
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.widgets.button import Button, button
from game.ui.widgets.form import caption
from game.ui.widgets.pager import pager
from game.ui.widgets.widget import Widget
from game.words import controls as words


def _names(app: Host, device: Device, control: str) -> list[str]:
    return [app.devices.name(device, key) for key in app.devices.controls[device][control]] or [words.UNBOUND]


class ControlsSheet(Sheet):
    title = words.TITLE

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._said = words.CHOOSE_A_CONTROL
        self._before_reset: Controls | None = None

    @property
    def _row(self) -> int:
        return self.metrics.button_height + self.metrics.px(6)

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        return metrics.px(1500 if metrics.large_text else 1060), 9 * self._row + 2 * (metrics.line + metrics.gap)

    def contents(self, area: Rect) -> Iterator[Widget]:
        metrics = self.metrics
        head, area = cut_top(area, metrics.line, metrics.px(8))
        foot, area = cut_bottom(area, metrics.button_height, metrics.px(8))
        said, area = cut_bottom(area, metrics.line, metrics.px(4))
        captions = Widget(head)
        for device, place in zip(USUAL, columns(head, 3, metrics.gap)[1:], strict=True):
            name = fit(words.DEVICES[device], style(metrics, "title", theme.DUST), place.width)
            captions.put(name, center=place.center)
        yield captions
        room = area.height // self._row
        count = ceil(len(words.CONTROLS) / room)
        for control in list(words.CONTROLS)[self.pages.current("controls", count) * room :][:room]:
            row, area = cut_top(area, metrics.button_height, metrics.px(6))
            yield from self._control(row, control)
        sentence = Widget(said, "said")
        sentence.put(fit(self._said, style(metrics, "text", theme.DUST), said.width))
        yield sentence
        reset, foot = cut_right(foot, foot.width // 2, metrics.gap)
        yield from pager(metrics, foot, self.pages, "controls", count)
        label = words.UNDO_RESET if self._before_reset else words.RESET
        can_reset = self._before_reset or self.app.devices.controls != USUAL
        yield button(metrics, reset, Button(label, self._reset if can_reset else None, key="reset"))

    def _control(self, row: Rect, control: str) -> Iterator[Widget]:
        metrics = self.metrics
        place, *cells = columns(row, 3, metrics.gap)
        yield caption(metrics, place, words.CONTROLS[control])
        for device, cell in zip(USUAL, cells, strict=True):
            if control in USUAL[device]:
                names = _names(self.app, device, control)
                ask = partial(self._ask, device, control)
                spec = Button(words.key_list(names[:2]), ask, key=(device, control), appeal=1, short_labels=(names[0],))
                yield button(metrics, cell, spec)

    def _ask(self, device: Device, control: str) -> None:
        self.focus = device, control
        self.app.scenes.push(KeyCatcher(self.app, device, control, partial(self._bind, device, control)))

    def _bind(self, device: Device, control: str, key: str) -> None:
        devices = self.app.devices
        before = devices.controls[device]
        after, other, name = rebound(before, control, key), holder(before, key), devices.name(device, key)
        if after != before:
            devices.rebind({**devices.controls, device: after})
            self._before_reset = None
            self._said = words.now_bound(control, name, other, _names(self.app, device, other or control)[0])
        elif other and other != control:
            self._said = words.needed_by(name, other)
        self.app.scenes.refresh()

    def _reset(self) -> None:
        devices = self.app.devices
        wanted, self._before_reset = self._before_reset or USUAL, None if self._before_reset else devices.controls
        devices.rebind(wanted)
        self._said = words.CONTROLS_RESET if self._before_reset else words.CHOOSE_A_CONTROL
        self.app.scenes.refresh()


class KeyCatcher(Sheet):
    """Waits, for as long as it takes, for a key of one device. Any other device calls it off."""

    def __init__(self, app: Host, device: Device, control: str, caught: Callable[[str], None]) -> None:
        super().__init__(app)
        self.title, self.listening = words.CONTROLS[control], True
        self._device, self._control, self._caught = device, control, caught

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        return metrics.px(1300 if metrics.large_text else 860), 5 * metrics.line + metrics.button_height

    def contents(self, area: Rect) -> Iterator[Widget]:
        metrics, device, control = self.metrics, self._device, self._control
        row, area = cut_bottom(area, metrics.button_height, metrics.gap)
        way_out = words.how_to_cancel(control, device, _names(self.app, device, control)[0])
        lines = [
            *balanced(words.ask_for(control, device), style(metrics, size=38), area.width),
            *balanced(way_out, style(metrics, "text", theme.DUST), area.width, metrics.px(12)),
        ]
        text = Widget(area)
        text.write(lines, area)
        yield text
        yield button(metrics, centred(row, row.width // 3, row.height), Button(words.CANCEL, self.close))

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Struck):
            super().handle(intent)
            return
        self.close()
        if intent.device == self._device and intent.key and (intent.key != "escape" or self._control == "back"):
            self._caught(intent.key)
