"""The players: their General MIDI sounds, their natural ranges and their seats in the hall."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Final


class Touch(Enum):
    SUSTAINED = auto()  # Bowed, blown or sung, so a note can swell.
    STEADY = auto()
    PLUCKED = auto()
    STRUCK = auto()


@dataclass(frozen=True)
class Instrument:
    name: str
    program: int  # Counted from 0.
    touch: Touch
    lowest: str
    highest: str
    pan: float  # From -1 on the left to 1 on the right.
    distance: float  # How strongly it sounds the hall.
    trim: float = 0  # In dB, after every instrument has been brought to one loudness.
    pitched: bool = True
    sour: float = 0  # How far out of tune its worst notes are, in cents.


HARP: Final = Instrument("harp", 46, Touch.PLUCKED, "C2", "G6", -0.4, 0.55)
LUTE: Final = Instrument("lute", 24, Touch.PLUCKED, "E2", "A5", 0.4, 0.45)
CELLO: Final = Instrument("cello", 42, Touch.SUSTAINED, "C2", "C5", 0.22, 0.55, trim=-1)
CONTRABASS: Final = Instrument("contrabass", 43, Touch.SUSTAINED, "E1", "G3", 0.1, 0.35, trim=-2)
STRINGS: Final = Instrument("strings", 48, Touch.SUSTAINED, "C2", "A6", -0.25, 0.5)
SLOW_STRINGS: Final = Instrument("slow strings", 49, Touch.SUSTAINED, "C2", "A6", -0.15, 0.75)
CHOIR: Final = Instrument("choir", 52, Touch.SUSTAINED, "E2", "A5", 0.08, 0.95)
RECORDER: Final = Instrument("recorder", 74, Touch.SUSTAINED, "C4", "G6", -0.18, 0.7, trim=-1)
OBOE: Final = Instrument("oboe", 68, Touch.SUSTAINED, "Bb3", "E6", 0.15, 0.65, trim=-2)
BASSOON: Final = Instrument("bassoon", 70, Touch.SUSTAINED, "Bb1", "Bb4", 0.32, 0.55, trim=-1)
SACKBUT: Final = Instrument("sackbut", 57, Touch.SUSTAINED, "E2", "Bb4", -0.1, 0.75, trim=-1)
ORGAN: Final = Instrument("organ", 19, Touch.STEADY, "C2", "C6", 0, 0.85, trim=-1)
BELLS: Final = Instrument("bells", 14, Touch.STRUCK, "C4", "F5", 0.45, 1.1, trim=-4)
TIMPANI: Final = Instrument("timpani", 47, Touch.STRUCK, "D2", "A3", -0.22, 0.6, trim=-2)
TAIKO: Final = Instrument("taiko", 116, Touch.STRUCK, "C2", "C5", 0.08, 0.45, trim=-6, pitched=False)
HORN: Final = Instrument("horn", 60, Touch.SUSTAINED, "F2", "F5", -0.2, 0.7)
FAR_HORN: Final = Instrument("far horn", 60, Touch.SUSTAINED, "F2", "F5", 0.6, 2.2, trim=-11)
FLUTE: Final = Instrument("flute", 73, Touch.SUSTAINED, "C4", "A6", 0.2, 0.7, trim=-2)
TREMOLO: Final = Instrument("tremolo strings", 44, Touch.SUSTAINED, "C2", "A6", 0.3, 0.7)
VIOL: Final = Instrument("viol", 41, Touch.SUSTAINED, "C3", "A5", -0.3, 0.7, trim=-1, sour=5)
PIZZICATO: Final = Instrument("pizzicato", 45, Touch.PLUCKED, "C2", "C6", -0.15, 0.6, trim=-3)
HARPSICHORD: Final = Instrument("harpsichord", 6, Touch.PLUCKED, "F1", "F6", 0.25, 0.65, trim=-2, sour=13)
MUSIC_BOX: Final = Instrument("music box", 10, Touch.STRUCK, "C4", "C7", -0.35, 0.95, trim=-3, sour=22)
# These two are modelled in `weather`, so their programs are never played.
DRIPS: Final = Instrument("drips", 0, Touch.STRUCK, "C5", "C7", 0, 1.7, trim=-4)
WIND: Final = Instrument("wind", 0, Touch.STEADY, "C3", "C6", 0, 0.6, trim=-9, pitched=False)
