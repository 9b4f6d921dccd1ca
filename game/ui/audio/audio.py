"""What the scenes ask for, and the mix of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final, Literal, get_args

from game import data
from game.storage.settings import Settings
from game.ui.audio.device import Device
from game.ui.audio.effects import Effects
from game.ui.audio.loops import FADE_SECONDS, Loop
from game.ui.audio.narrator import Narrator

Piece = Literal[
    "title", "castle", "dungeons", "halls", "battlements", "combat", "boss", "boss_hunt", "boss_last", "escape", "death"
]
PIECES: Final[tuple[Piece, ...]] = get_args(Piece)
FOLDER: Final = data.ASSETS / "sound"
# Music drops to this share while the narrator speaks, and takes so long each way.
DUCKED: Final = 0.4
_DUCK_SECONDS: Final = 0.35
_RISE_SECONDS: Final = 1.5
# These open on a blow, which a slow fade would swallow.
_SUDDEN: Final = {"combat": 0.4, "boss": 0.15, "boss_hunt": 0.15, "boss_last": 0.15}
RETRY_SECONDS: Final = 3
_AMBIENCE, _OF_A_WING, _NARRATOR = range(len(PIECES), len(PIECES) + 3)


def boss_piece(phase: int, phases: int) -> Piece:
    return "boss" if phase == 1 else "boss_last" if phase == phases else "boss_hunt"


def gain(percent: int) -> float:
    """Squared, so that the steps of a volume setting sound about even."""
    return (percent / 100) ** 2


class Audio:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._device = Device(reserved=_NARRATOR + 1)
        self._ducking = 1.0
        self._held_back: list[tuple[str, float, float]] | None = None
        self._silent_for = 0.0
        self._start_afresh()

    def _start_afresh(self) -> None:
        """Sounds are decoded for one device's rate, so none outlasts it."""
        device = self._device
        self._effects = Effects(device, FOLDER / "effects")
        # A run goes back and forth between these, and should not hear their openings every time.
        self._music = {
            piece: Loop(
                device,
                FOLDER / "music" / f"{piece}.ogg",
                channel,
                resumes=piece in ("castle", "dungeons", "halls", "battlements", "combat"),
                rise=_SUDDEN.get(piece, FADE_SECONDS),
            )
            for channel, piece in enumerate(PIECES)
        }
        self._ambience = Loop(device, FOLDER / "ambience.ogg", _AMBIENCE)
        self._of_a_wing: Loop | None = None
        self._narrator = Narrator(device, _NARRATOR)

    def lose_device(self) -> None:
        self._device.lose()
        # There may be another already, as there are speakers when a headset is pulled out.
        self._silent_for = RETRY_SECONDS

    def seek_device(self) -> None:
        """SDL tells of no new device while it has none open, so it is asked. That may take a frame's time."""
        if self._silent_for >= RETRY_SECONDS:
            self._silent_for = 0.0
            self._device.try_again()
            if self._device.present:
                self._start_afresh()

    @property
    def narrating(self) -> bool:
        return self._device.present and self._narrator.speaking

    def play(self, name: str, across: float = 0.5, strength: float = 1.0) -> None:
        if self._held_back is not None:
            self._held_back.append((name, across, strength))
        elif self._device.present:
            loudness = gain(self.settings.master_volume) * gain(self.settings.effects_volume) * strength
            self._effects.play(name, loudness, across)

    @contextmanager
    def skipping(self) -> Iterator[None]:
        """Of all that a skipped animation would have played at once, only the last is heard."""
        held: list[tuple[str, float, float]] = []
        self._held_back = held
        try:
            yield
        finally:
            self._held_back = None
        if held:
            self.play(*held[-1])

    def narrate(self, recording: Path | None, *, interrupt: bool = True) -> None:
        if interrupt:
            self.hush()
        if recording and self.settings.narrator and self._device.present:
            self._narrator.say(recording)

    def hush(self) -> None:
        if self._device.present:
            self._narrator.hush()

    def update(self, dt: float, piece: Piece | Path | None) -> None:
        if not self._device.present:
            self._silent_for += dt
            return
        self._effects.read_ahead()
        self._effects.update()
        settings, master = self.settings, gain(self.settings.master_volume)
        if not settings.narrator and self._narrator.speaking:
            self.hush()
        self._narrator.update(master * gain(settings.narrator_volume))
        ducks = self._narrator.speaking and settings.narrator_volume
        step = -dt / _DUCK_SECONDS if ducks else dt / _RISE_SECONDS
        self._ducking = max(DUCKED, min(1.0, self._ducking + step * (1 - DUCKED)))
        loudness = master * gain(settings.music_volume) * self._ducking
        for name, loop in self._music.items():
            loop.update(dt, loudness, wanted=name == piece)
        # The wings share a channel, so one's music fades out before another's begins.
        playing = self._of_a_wing
        if isinstance(piece, Path) and not (playing and (playing.path == piece or playing.presence)):
            self._of_a_wing = Loop(self._device, piece, _OF_A_WING, resumes=True)
        if self._of_a_wing:
            self._of_a_wing.update(dt, loudness, wanted=self._of_a_wing.path == piece)
        self._ambience.update(dt, master * gain(settings.effects_volume), wanted=piece != "escape")

    def close(self) -> None:
        self._device.close()
