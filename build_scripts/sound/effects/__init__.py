"""Makes the sound effects and the ambience, by modelling the things that would make them.

`bodies` and `textures` hold the physics and `props` what is built from it. The recipes are in `dice`, `table`,
`combat`, `voices`, `items`, `moments`, `night`, `interface` and `ambience`. `catalogue` sets the mix, and `render`
writes it.
"""

import argparse

from build_scripts.sound.effects import render, report
from build_scripts.sound.effects.catalogue import EFFECTS


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="sound effects", description="Makes the sound effects and the ambience.")
    parser.add_argument("names", nargs="*", help="effects, 'voices' or 'ambience'; all of them if none is named")
    parser.add_argument("--measure", action="store_true", help="measure the files instead of making them")
    arguments = parser.parse_args(argv)
    known = [*EFFECTS, "ambience"]
    names = [name for name in arguments.names or known if name != "voices"]
    if "voices" in arguments.names:
        names += [name for name in EFFECTS if name.startswith("voice_")]
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no effect is named {', '.join(unknown)}. Choose from: {', '.join(known)}")
    if arguments.measure:
        return _measure(names)
    for name in names:
        if name in EFFECTS:
            render.make_effect(name)
        else:
            render.make_ambience()
        print(f"Made {name}")
    return 0


def _measure(names: list[str]) -> int:
    print(report.HEADING)
    faulty = [n for n in names if not (report.report_effect(n) if n in EFFECTS else report.report_ambience())]
    if faulty:
        print(f"Missing, off their level or over {report.HIGHEST_PEAK} dBTP: {', '.join(faulty)}")
    return 1 if faulty else 0
