"""The narrator: reads the base game's cards aloud, in a synthesised voice, into assets/narration."""

import argparse

import game
from build_scripts.sound.narration import script


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog=script.COMMAND, description=__doc__)
    parser.add_argument("names", nargs="*", help="such as ferry, deaths or deaths/ferry (default: what has changed)")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--all", action="store_true", help="record everything again")
    instead.add_argument("--measure", action="store_true", help="print levels and draw spectrograms")
    instead.add_argument("--transcribe", action="store_true", help="print what Whisper mishears, and the error rate")
    args = parser.parse_args(argv)
    readings = script.readings(game.load_catalog())
    if unknown := [name for name in args.names if not _named(readings, [name])]:
        parser.error(f"no recording is called {', '.join(unknown)}")
    chosen = _named(readings, args.names) if args.names else readings
    if not (args.measure or args.transcribe):
        _record(readings, chosen if args.names or args.all else [])
        return 0
    if complaints := script.complaints(readings, script.read_manifest()):
        raise SystemExit("\n".join(complaints))
    # Imported late, since the tests read the script without numpy.
    from build_scripts.sound.narration import listening, measures

    return listening.report(chosen) if args.transcribe else measures.report(chosen)


def _named(readings: list[script.Reading], names: list[str]) -> list[script.Reading]:
    return [reading for reading in readings if {reading.name, *reading.name.split("/")} & set(names)]


def _record(readings: list[script.Reading], asked_for: list[script.Reading]) -> None:
    from build_scripts.sound.narration import studio

    recorded = script.hand_down(readings, script.read_manifest())
    script.write_manifest(recorded)
    for name in script.left_over(readings, recorded):
        script.file_of(name).unlink(missing_ok=True)
        recorded.pop(name, None)
        script.write_manifest(recorded)
        print(f"Removed {name}")
    for reading in asked_for or script.out_of_date(readings, recorded):
        studio.record(reading)
        # After each one, so that an interrupted run loses nothing.
        recorded[reading.name] = reading.fingerprint
        script.write_manifest(recorded)
        print(f"Recorded {reading.name}", flush=True)
