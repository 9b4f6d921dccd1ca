"""Turns notes into dry sound, with FluidSynth and the FluidR3 GM soundfont."""

import math
import os
import subprocess
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final

import numpy as np

from build_scripts.sound import mastering
from build_scripts.sound.mastering import RATE, Samples
from build_scripts.sound.music.instruments import Instrument, Touch
from build_scripts.sound.music.midi import midi_file
from build_scripts.sound.music.performance import VELOCITIES, Played

SOUNDFONT: Final = Path(os.environ.get("SOUNDFONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2"))
COUNT_IN: Final = 1.0  # Seconds before the first beat, since some notes begin ahead of it.
REFERENCE_LUFS: Final = -26
AUDITION_NOTE: Final = 0.7  # Seconds.
AUDITION_SPACING: Final = 2.5


@dataclass(frozen=True)
class Audition:
    lufs: float
    lag: float  # Seconds that the note takes to speak.
    sharp: float  # In cents.


def _synthesise(notes: list[Played]) -> Samples:
    mastering.require("fluidsynth")
    if not SOUNDFONT.is_file():
        raise SystemExit(
            f"No soundfont at {SOUNDFONT}. Install fluid-soundfont-gm, or set SOUNDFONT to FluidR3_GM.sf2."
        )
    with tempfile.TemporaryDirectory() as folder:
        midi, sound = Path(folder, "part.mid"), Path(folder, "part.raw")
        midi.write_bytes(midi_file(notes, COUNT_IN))
        options = f"-niq --reverb=0 --chorus=0 -g 0.5 -r {RATE} -T raw -O float -o synth.dynamic-sample-loading=1"
        subprocess.run(["fluidsynth", *options.split(), "-F", sound, SOUNDFONT, midi], capture_output=True, check=True)
        return np.fromfile(sound, np.float32).astype(np.float64).reshape(-1, 2)


def loudness(sound: Samples) -> float:
    """Close to LUFS for a short sound, and far quicker than starting ffmpeg for every note."""
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)[:, None]
    k_weighting = (hertz**2 / (hertz**2 + 38**2)) ** 2 * (1 + 1.5 * hertz**4 / (hertz**4 + 1500**4))
    power = 2 * np.sum(k_weighting * np.abs(np.fft.rfft(sound, axis=0)) ** 2) / len(sound) ** 2
    return float(10 * np.log10(power) - 0.69)


def _sharpness(sound: Samples, key: int, size: int = 1 << 16) -> float:
    """How far the first six partials lie above their places, in cents, weighted by their power."""
    power = np.abs(np.fft.rfft(sound.sum(axis=1) * np.hanning(len(sound)), size))[1:] ** 2
    ratio = np.fft.rfftfreq(size, 1 / RATE)[1:] / (440 * 2 ** ((key - 69) / 12))
    cents = 1200 * np.log2(ratio / np.clip(np.round(ratio), 1, 6))
    return float(np.average(cents, weights=power * (np.abs(cents) < 70)))


def _audition(instrument: Instrument, keys: set[int]) -> dict[int, Audition]:
    starts = {key: place * AUDITION_SPACING for place, key in enumerate(sorted(keys))}
    notes = [Played(instrument, at, at + AUDITION_NOTE, key, VELOCITIES["mf"]) for key, at in starts.items()]
    recording = _synthesise(notes)
    heard = {}
    for key, at in starts.items():
        sound = recording[round((COUNT_IN + at) * RATE) :][: round(AUDITION_NOTE * RATE)]
        size = np.abs(sound).sum(axis=1)
        # Bells and drums have no harmonic series to tune by.
        sharp = 0 if instrument.touch is Touch.STRUCK else _sharpness(sound, key)
        heard[key] = Audition(loudness(sound), float(np.argmax(size > 0.3 * size.max())) / RATE, sharp)
    return heard


def record(notes: list[Played]) -> Samples:
    """One instrument's notes, after the count-in.

    The soundfont's instruments differ in loudness, attack and tuning, from each other and from note to note.
    So each note is auditioned: a loud one is turned down, a slow one starts early, and a flat one is raised.
    """
    instrument = notes[0].instrument
    heard = _audition(instrument, {note.pitch for note in notes})
    quietest = min(audition.lufs for audition in heard.values())
    evened = []
    for note in notes:
        audition = heard[note.pitch]
        early = min(audition.lag, 0.12)
        balance = note.balance + quietest - audition.lufs
        start, end = note.start - early, note.end - early
        # By the pitch, so that a sour string is wrong in the same way every time.
        cents = instrument.sour * math.sin(note.pitch**2) - audition.sharp
        evened.append(replace(note, start=start, end=end, balance=balance, cents=cents))
    gain: float = 10 ** ((REFERENCE_LUFS - quietest + instrument.trim) / 20)
    return gain * _synthesise(sorted(evened, key=lambda note: note.start))
