"""The settings of play, the window, sight and sound, and the way to those of controls and streaming."""

from collections.abc import Sequence

import pygame

from game.ui.scenes.sheets.controls import ControlsSheet
from game.ui.scenes.sheets.setting_rows import SettingRows
from game.ui.scenes.sheets.streaming import StreamingSheet
from game.ui.widgets.button import Button
from game.words import controls, labels, streaming
from game.words import settings as words
from game.words.settings import Setting


class SettingsSheet(SettingRows):
    title = labels.SETTINGS

    def sections(self) -> dict[str, tuple[Setting, ...]]:
        return words.sections(pygame.display.get_num_displays())

    def buttons(self, tab: str) -> Sequence[Button]:
        app, push = self.app, self.app.scenes.push
        return (
            Button(words.REPLAY_TIPS, self._replay_tips if app.memory.kept.tips_seen else None, symbol="hint"),
            Button(controls.TITLE, lambda: push(ControlsSheet(app)), symbol="hand"),
            Button(streaming.TITLE, lambda: push(StreamingSheet(app)), symbol="voice"),
        )

    def _replay_tips(self) -> None:
        self.app.memory.keep(tips_seen=())
        self.app.change_settings(tips=True)

    def change(self, setting: Setting, value: object) -> None:
        super().change(setting, value)
        # Something to judge the new volume by.
        if setting.field == "effects_volume":
            self.app.audio.play("die_cracks")
        elif setting.field == "narrator_volume" and not self.app.audio.narrating:
            self.app.audio.narrate(self.app.catalog.recording(self.app.catalog.boxes[2].start, "text"))
