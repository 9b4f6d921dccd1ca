"""Prints the measures of the files as they are on disk, and draws their spectrograms."""

from collections.abc import Iterable
from typing import Final

import numpy as np

from build_scripts.sound import mastering
from build_scripts.sound.effects import measures
from build_scripts.sound.effects.catalogue import AMBIENCE, AMBIENCE_LUFS, EFFECTS, ROOT, files
from build_scripts.sound.effects.sheet import draw_sheet
from build_scripts.sound.mastering import RATE, Level

PICTURES: Final = ROOT / "build/sound/effects"
HIGHEST_PEAK: Final = -1
# How far a file may be from its target, in loudness units.
TOLERANCE: Final = 1
HEADING: Final = (
    f"{'effect':19} files seconds target  {'LUFS':14} dBTP onset ms  {'centroid Hz':14} small dB  least contrast dB"
)


def _span(values: Iterable[float], places: int) -> str:
    ordered = sorted(values)
    return f"{ordered[0]:.{places}f} to {ordered[-1]:.{places}f}"


def _within_limits(level: Level, target: float) -> bool:
    return level.true_peak <= HIGHEST_PEAK and abs(level.lufs - target) <= TOLERANCE


def report_effect(name: str) -> bool:
    """One row for all its variants. True when each is at its level and under the limit."""
    effect, paths = EFFECTS[name], files(name)
    if missing := [path.name for path in paths if not path.exists()]:
        print(f"{name:19} missing: {', '.join(missing)}")
        return False
    sounds = [mastering.read(path, 1 if effect.mono else 2) for path in paths]
    levels = [mastering.level(path) for path in paths]
    pairs = measures.contrast(sounds)[np.triu_indices(len(sounds), 1)]
    draw_sheet({path.stem: sound for path, sound in zip(paths, sounds, strict=True)}, PICTURES / f"{name}.png")
    print(
        f"{name:19} {len(paths):5} {max(map(len, sounds)) / RATE:7.2f} {effect.lufs:6}"
        f"  {_span((level.lufs for level in levels), 1)} {max(level.true_peak for level in levels):5.1f}"
        f" {1000 * max(map(measures.onset, sounds)):7.1f}  {_span(map(measures.centroid, sounds), 0):14}"
        f" {min(map(measures.on_small_speakers, sounds)):8.1f}  {f'{pairs.min():.1f}' if len(pairs) else '-'}"
    )
    return all(_within_limits(level, effect.lufs) for level in levels)


def report_ambience() -> bool:
    if not AMBIENCE.exists():
        print(f"{'ambience':19} missing: {AMBIENCE.name}")
        return False
    loop, level = mastering.read(AMBIENCE), mastering.level(AMBIENCE)
    seam = measures.seam(loop)
    across = np.concatenate([loop[-RATE:], loop[:RATE]])
    draw_sheet({"ambience": loop, "its seam": across}, PICTURES / "ambience.png")
    print(
        f"ambience: {len(loop) / RATE:.3f} s, {level.lufs} LUFS, {level.true_peak} dBTP\n"
        f"  step at the seam: {seam.step:.1f} dBFS ({seam.larger_steps:.0f}% of the steps elsewhere are larger)\n"
        f"  level across it: {seam.change:+.1f} dB (median elsewhere {seam.usual_change:.1f})\n"
        f"  treble at it: {seam.click:+.1f} dB against the second around it"
    )
    return _within_limits(level, AMBIENCE_LUFS)
