"""Measures a finished loop, as decoded from its file."""

from pathlib import Path
from typing import Final

import numpy as np

from build_scripts.sound import mastering
from build_scripts.sound.mastering import RATE, Samples
from build_scripts.sound.music import hall
from build_scripts.sound.music.score import Piece

WINDOW: Final = 2048
HEADING: Final = """\
'Frames' is the decoded length less the score's. Seam figures give in brackets the share of the loop that is smaller.
piece       seconds     kB   LUFS   dBTP  frames       seam step  spectral change   click above 4 kHz"""


def _against_the_rest(values: Samples, digits: int) -> str:
    """The seam's value comes first."""
    return f"{values[0]:.{digits}f} ({np.mean(values[1:] < values[0]):3.0%})"


def _steps(loop: Samples) -> Samples:
    steps: Samples = np.abs(loop - np.roll(loop, 1, axis=0)).max(axis=1)
    return steps


def seam_rank(loop: Samples) -> float:
    """The share of the loop's steps from sample to sample that are smaller than the one across its seam."""
    steps = _steps(loop)
    return float(np.mean(steps[1:] < steps[0]))


def _spectra(mono: Samples, window: int) -> Samples:
    windows = mono[: len(mono) // window * window].reshape(-1, window)
    return np.abs(np.fft.rfft(windows * np.hanning(window))) / window


def _spectral_changes(loop: Samples) -> Samples:
    """From each window to the next, relative to their size. The first pair lies either side of the seam."""
    spectra = _spectra(np.roll(loop.mean(axis=1), WINDOW), WINDOW)
    changes: Samples = np.abs(np.diff(spectra, axis=0)).sum(axis=1) / (spectra[1:] + spectra[:-1]).sum(axis=1)
    return changes


def _clicks(loop: Samples, window: int = 256) -> Samples:
    """The treble in short windows, in dB. The first lies across the seam."""
    treble = _spectra(np.roll(loop.mean(axis=1), window // 2), window)[:, 4000 * window // RATE :]
    decibels: Samples = 10 * np.log10((treble**2).sum(axis=1) + 1e-20)
    return decibels


def row(piece: Piece, path: Path, loop: Samples) -> str:
    level = mastering.level(path)
    return (
        f"{piece.name:11} {len(loop) / RATE:7.1f} {path.stat().st_size / 1000:6.0f} {level.lufs:6.1f} "
        f"{level.true_peak:6.1f} {len(loop) - hall.frames(piece):7} {_against_the_rest(_steps(loop), 4):>15} "
        f"{_against_the_rest(_spectral_changes(loop), 2):>16} {_against_the_rest(_clicks(loop), 0):>19}"
    )
