"""Seats the players in a stone hall, and closes the recording into a loop."""

from typing import Final

import numpy as np

from build_scripts.sound.mastering import RATE, Samples, at_loudness
from build_scripts.sound.music import sampler, weather
from build_scripts.sound.music.performance import perform
from build_scripts.sound.music.score import Piece

LUFS: Final = -23
UPBEAT: Final = 0.15  # The file begins this long before the first beat, so that its seam cuts no attack.
# Stone reflects everything, but air swallows the treble: the share of the reverberation time at each frequency.
DECAY_BY_HERTZ: Final = {60: 0.9, 250: 1.1, 1000: 1.0, 2000: 0.8, 4000: 0.55, 8000: 0.3, 16000: 0.15}


def frames(piece: Piece) -> int:
    return round(piece.seconds * RATE)


def _wrap(sound: Samples, length: int) -> Samples:
    """Whatever rings on past the end is added to the start, just as it would sound on the repeat."""
    loop = np.zeros((length, 2))
    for start in range(0, len(sound), length):
        lap = sound[start : start + length]
        loop[: len(lap)] += lap
    return loop


def _seat(sound: Samples, pan: float) -> Samples:
    angle = (pan + 1) * np.pi / 4
    seated: Samples = sound * np.sqrt(2) * np.array([np.cos(angle), np.sin(angle)])
    return seated


def _response(reverberation: float) -> Samples:
    """The hall's answer to a click: a few reflections off the near walls, then noise that darkens as it dies."""
    chance = np.random.default_rng(1349)
    time = np.arange(round(1.3 * reverberation * RATE))[:, None] / RATE
    noise = chance.standard_normal((len(time), 2)) * np.clip((time - 0.025) / 0.05, 0, 1)
    for side in range(2):
        noise[chance.integers(round(0.018 * RATE), round(0.07 * RATE), 8), side] += chance.uniform(-22, 22, 8)
    spectrum = np.fft.rfft(noise, axis=0)
    hertz = np.fft.rfftfreq(len(time), 1 / RATE)
    # Little bass goes into the hall, where it would boom.
    colour = hertz / np.hypot(hertz, 150) / np.hypot(1, hertz / 5000)
    response = np.zeros_like(noise)
    for band, share in zip(np.eye(len(DECAY_BY_HERTZ)), DECAY_BY_HERTZ.values(), strict=True):
        weight = colour * np.interp(hertz, list(DECAY_BY_HERTZ), band)
        fading = 10 ** (-3 * time / (reverberation * share))
        response += np.fft.irfft(spectrum * weight[:, None], len(time), axis=0) * fading
    middle = np.abs(np.fft.rfft(response, axis=0)[(hertz > 250) & (hertz < 2000)])
    unit_gain: Samples = response / np.sqrt(np.mean(middle**2))
    return unit_gain


def _reverberate(sound: Samples, response: Samples) -> Samples:
    size = 1 << 19
    block = size - len(response)
    answer = np.fft.rfft(response, size, axis=0)
    wet = np.zeros((len(sound) + size, 2))
    for start in range(0, len(sound), block):
        spectrum = np.fft.rfft(sound[start : start + block], size, axis=0)
        wet[start : start + size] += np.fft.irfft(spectrum * answer, size, axis=0)
    return wet


def render(piece: Piece) -> Samples:
    length, played = frames(piece), perform(piece)
    direct, into_hall = np.zeros((length, 2)), np.zeros((length, 2))
    for instrument in dict.fromkeys(note.instrument for note in played):
        record = weather.record if instrument in weather.MODELS else sampler.record
        sound = _wrap(record([note for note in played if note.instrument is instrument]), length)
        direct += _seat(sound, instrument.pan)
        into_hall += sound * instrument.distance
    loop = direct + _wrap(_reverberate(into_hall, _response(piece.reverberation)), length)
    return at_loudness(np.roll(loop, -round((sampler.COUNT_IN - UPBEAT) * RATE), axis=0), LUFS)
