"""The developer's one command. It needs only Python: it makes its own environment, with pinned versions."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


@dataclass(frozen=True)
class Job:
    summary: str
    # Files under requirements/, besides play.txt.
    needs: "tuple[str, ...]"
    # Arguments to Python. Whatever follows the job's name goes to the last of these.
    commands: "tuple[str, ...]"


JOBS = {
    "play": Job("start the game", (), ("-m game play",)),
    "run": Job("any dark-castle command, such as: run simulate --games 100", (), ("-m game",)),
    "test": Job("run the tests, or with --quick a minute's worth from every layer", ("test",), ("-m pytest -n auto",)),
    "lint": Job(
        "run ruff, mypy and import-linter",
        ("lint", "art", "test", "build"),
        ("-m ruff check", "-m ruff format --check", "-m mypy", "-m build_scripts.lint_imports"),
    ),
    "gallery": Job("render every scene and sheet to PNG", (), ("-m build_scripts.gallery",)),
    "art": Job("engrave the pictures whose scenes have changed", ("art",), ("-m build_scripts.art",)),
    "film": Job("film the game for the README", ("art",), ("-m build_scripts.gallery.film",)),
    "sound": Job("make or measure the effects, music and narration", ("sound",), ("-m build_scripts.sound",)),
    "schemas": Job("write the pack format's schemas to docs/schemas/", (), ("-m build_scripts.schemas",)),
    "bench": Job("time frames, launch and memory in a real window", ("build",), ("-m build_scripts.bench",)),
    "flood": Job("time frames under a flood of chat", ("test",), ("-m build_scripts.bench.flood",)),
    "ordeals": Job("kill, fuzz and paw the game at length", ("test",), ("-m build_scripts.ordeals",)),
    "balance": Job("measure the game's balance", (), ("-m build_scripts.balance",)),
    "build": Job("make the executable and its archive in dist/", ("build", "freeze"), ("-m build_scripts.release",)),
    "prove": Job(
        "play the archives in dist/, and a pip install", ("test",), ("-m pytest -m packaged -rs tests/packaged",)
    ),
}


def wanting_for_a_build() -> "list[str]":
    """The Debian packages without which a build would fail part of the way through."""
    if sys.platform != "linux":
        return []
    wanting = [] if shutil.which("objdump") else ["binutils"]
    # Without micromamba this very Python is frozen, and Debian packs its shared library apart.
    folder, library = sysconfig.get_config_vars("LIBDIR", "INSTSONAME")
    if not shutil.which("micromamba") and ".so" in library and not Path(folder, library).exists():
        wanting.append(f"libpython{sysconfig.get_python_version()}")
    return wanting


def prepare(groups: "tuple[str, ...]") -> None:
    if not PYTHON.exists() or not (ENVIRONMENT / "ready").exists():
        print(f"Making an environment in {ENVIRONMENT.name}/", file=sys.stderr)
        try:
            venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
        except subprocess.CalledProcessError:
            sys.exit("This Python cannot make an environment. On Debian and Ubuntu, install python3-venv.")
        (ENVIRONMENT / "ready").touch()
    for group in ("play", *groups):
        pins = ROOT / "build_scripts" / "requirements" / f"{group}.txt"
        stamp = ENVIRONMENT / f"{group}-{hashlib.sha256(pins.read_bytes()).hexdigest()[:12]}"
        if not stamp.exists():
            print(f"Installing {pins.name}", file=sys.stderr)
            pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", str(pins)]
            if subprocess.call(pip):
                sys.exit(f"The packages in {pins.name} could not be installed. pip's reason is above.")
            for outdated in ENVIRONMENT.glob(f"{group}-*"):
                outdated.unlink()
            stamp.touch()


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("The game needs Python 3.11 or later.")
    listing = "\n".join(f"  {name:9}{job.summary}" for name, job in JOBS.items())
    parser = argparse.ArgumentParser(epilog=f"jobs:\n{listing}", formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("job", choices=JOBS)
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="passed on to the job")
    args = parser.parse_args()
    job = JOBS[args.job]
    if args.job == "build" and (wanting := " ".join(wanting_for_a_build())):
        sys.exit(f"A build needs more than is installed. On Debian and Ubuntu: sudo apt install {wanting}")
    prepare(job.needs)
    # The game's own commands take paths from where the player stands.
    folder = Path.cwd() if args.job in ("play", "run") else ROOT
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    for command in job.commands:
        extra = args.arguments if command == job.commands[-1] else []
        if status := subprocess.call([str(PYTHON), *command.split(), *extra], cwd=folder, env=environment):
            return status
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
