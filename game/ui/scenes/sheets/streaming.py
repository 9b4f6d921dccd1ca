"""The Streaming page. All of it is off until it is turned on here."""

from collections.abc import Iterable, Sequence
from functools import partial
from time import monotonic
from typing import Final

from pygame import Rect

from game.stream import files
from game.stream.broadcast import address
from game.stream.channel import read_channel
from game.ui.paint.layout import CAMERA, centred
from game.ui.scenes.sheets.name_entry import NameEntry
from game.ui.scenes.sheets.setting_rows import SettingRows
from game.ui.system import clipboard
from game.ui.widgets.button import Button
from game.ui.widgets.stepper import stepper
from game.ui.widgets.text_field import text_field
from game.ui.widgets.widget import Widget
from game.words import settings, votes
from game.words import streaming as words
from game.words.settings import Setting

_LONGEST_ADDRESS: Final = 120


class StreamingSheet(SettingRows):
    title = words.TITLE
    _statuses = ("", "")
    _file = next(iter(settings.TEXT_FILE.values))

    @property
    def footnote_lines(self) -> int:
        return 2 if self.metrics.text_scale > 1.5 else 4

    @property
    def room(self) -> Rect:
        """Between the corners where it fits there, so that it has one place whichever the camera takes."""
        metrics = self.metrics
        between = centred(
            metrics.stage, metrics.size[0] - 2 * metrics.px(CAMERA[0]) - metrics.gap, metrics.stage.height
        )
        return super().room if metrics.large_text else between

    def sections(self) -> dict[str, tuple[Setting, ...]]:
        return {
            words.CAPTURE: settings.CAPTURE,
            words.OVERLAYS: (*settings.OVERLAYS, settings.TEXT_FILE),
            words.CHAT: settings.CHAT,
            words.VOTES: settings.VOTED_ON,
        }

    def footnotes(self, tab: str) -> list[str]:
        broadcast, changed = self.app.broadcast, self.last_changed
        if tab == words.OVERLAYS:
            return [broadcast.overlay_status, words.NO_BROWSER_SOURCE]
        if tab == words.CHAT:
            part = settings.PARTS[self.app.settings.chat_part]
            return [broadcast.chat_status, changed.about if changed and changed in settings.COUNTING else part]
        if tab == words.VOTES and changed not in settings.VOTED_ON:
            return [votes.RULES]
        return super().footnotes(tab)

    def buttons(self, tab: str) -> Sequence[Button]:
        if tab == words.CAPTURE:
            return [Button(words.START_CLOCK, self._start_clock, symbol="play")]
        if tab == words.CHAT:
            return [Button(words.PASTE_CHANNEL, lambda: self._set_channel(clipboard.paste().strip() or "?"))]
        page = partial(self.app.copy, words.THE_ADDRESS, address(self.app.settings.overlay_port))
        path = partial(
            self.app.copy, words.THE_PATH.format(file=self._file), str(files.folder().absolute() / self._file)
        )
        # Until then there is no page to show, and no file for OBS to read.
        on = self.app.settings.overlay
        return [Button(words.COPY_ADDRESS, page if on else None), Button(words.COPY_PATH, path if on else None)]

    def control(self, setting: Setting, place: Rect) -> Iterable[Widget]:
        if setting is settings.TEXT_FILE:
            return stepper(self.metrics, place, setting.field, setting.values, self._file, self._choose_file)
        if setting.field != "channel":
            return super().control(setting, place)
        channel = read_channel(self.app.settings.channel) or ""
        spell = partial(self._spell, channel)
        return [
            text_field(self.metrics, place, "channel", channel, words.NO_CHANNEL, spell, editing=False, symbol="voice")
        ]

    def _choose_file(self, name: str) -> None:
        self._file = name
        self.refresh()

    def _spell(self, channel: str) -> None:
        entry = NameEntry(self.app, words.CHANNEL, channel, _LONGEST_ADDRESS, self._set_channel, capitals=False)
        self.app.scenes.push(entry)

    def _set_channel(self, text: str) -> None:
        channel = read_channel(text)
        if channel or not text.strip():
            self.app.change_settings(channel=channel or "")
        else:
            # What was pasted may be private, so it is not repeated.
            self.app.notify(*words.NOT_A_CHANNEL)

    def _start_clock(self) -> None:
        self.app.broadcast.timestamps.start_at(monotonic())
        self.app.notify(*words.CLOCK_STARTED)

    def update(self, dt: float) -> None:
        super().update(dt)
        if (statuses := (self.app.broadcast.chat_status, self.app.broadcast.overlay_status)) != self._statuses:
            self._statuses = statuses
            self.refresh()
