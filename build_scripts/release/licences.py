"""Gathers the licence of everything in a bundle, from the packages that it came in."""

import json
import re
import shutil
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import Final

from unearth import PackageFinder

from build_scripts.dev import ROOT
from build_scripts.release.toolchain import WORK, Toolchain, micromamba

_A_LICENCE: Final = re.compile(r"licen[cs]e|copying|lgpl", re.IGNORECASE)
_A_LIBRARY: Final = re.compile(r"\.(so(\.\d+)*|dll|pyd|dylib)$", re.IGNORECASE)
# pygame-ce's wheels hold other people's libraries without their licences. Its source has most. These have the rest.
_FROM_CONDA: Final = ("alsa-lib", "harfbuzz", "libbrotlicommon", "libsndfile", "sdl2_ttf")
# No package that every system can fetch has these, so the copyright files of Debian's are kept here.
_NOTICES: Final = Path(__file__).with_name("notices")
_PREFACE: Final = """Escape the Dark Castle is under the MIT licence, in dark-castle/. Each other folder here
holds the licences of something that it bundles.

pygame-ce and some of its libraries (FluidSynth, mpg123, libsndfile and ALSA's) are under the
LGPL 2.1. They are unchanged, and their libraries are separate files that you may replace.
Their source can be had from https://github.com/pygame-community/pygame-ce and the projects
that its build scripts name. PyInstaller's licence has an exception for the programs it makes.
"""


class Unlicensed(Exception):
    pass


def gather(toolchain: Toolchain, bundle: Path, into: Path) -> None:
    libraries = {path.name.lower() for path in bundle.rglob("*") if _A_LIBRARY.search(path.name)}
    found = {
        "dark-castle": [ROOT / "LICENSE"],
        "FluidR3": [ROOT / "assets" / "sound" / "music" / "FLUIDR3-LICENSE.txt"],
    }
    traced: set[str] = set()
    for name, files, texts in (*_wheels(toolchain), *_conda_packages(toolchain.prefix)):
        if name in _pinned() or files & (libraries - traced):
            found[name] = texts
            traced |= files
    if untraced := libraries - traced:
        raise Unlicensed(f"These come from no known package: {', '.join(sorted(untraced))}")
    found["pygame-ce-libraries"] = _of_pygames_libraries()
    found |= {name: texts for name, _, texts in _conda_packages(_unpacked(_FROM_CONDA))}
    found |= kept_notices(libraries)
    if bare := [name for name, texts in found.items() if not texts]:
        raise Unlicensed(f"No licence was found for {', '.join(bare)}. docs/releasing.md says where each comes from.")
    into.mkdir()
    (into / "README.txt").write_text(_PREFACE, encoding="utf-8")
    for name, texts in found.items():
        (into / name).mkdir()
        for text in texts:
            shutil.copyfile(text, into / name / text.name)


def kept_notices(libraries: set[str]) -> dict[str, list[Path]]:
    return {text.stem: [text] for text in _NOTICES.iterdir() if any(name.startswith(text.stem) for name in libraries)}


def _pinned() -> dict[str, str]:
    """What the game imports, and the loader that PyInstaller puts in front of it."""
    lines = (ROOT / "build_scripts" / "requirements" / "play.txt").read_text(encoding="utf-8").splitlines()
    pins = dict(line.lower().replace("_", "-").split("==") for line in lines if "==" in line)
    # The fonts' packages need this one to install, but the game never imports it.
    del pins["fontpkg"]
    return pins | {"pyinstaller": ""}


def _wheels(toolchain: Toolchain) -> Iterator[tuple[str, set[str], list[Path]]]:
    for wheel in distributions(path=[str(toolchain.site_packages)]):
        files = [Path(str(file.locate())) for file in wheel.files or ()]
        texts = [file for file in files if _A_LICENCE.search(file.name) and file.suffix not in (".py", ".pyc")]
        yield wheel.name.lower().replace("_", "-"), {file.name.lower() for file in files}, texts


def _conda_packages(prefix: Path) -> Iterator[tuple[str, set[str], list[Path]]]:
    for path in sorted((prefix / "conda-meta").glob("*.json")):
        package = json.loads(path.read_bytes())
        texts = [
            text for text in Path(package["extracted_package_dir"], "info", "licenses").rglob("*") if text.is_file()
        ]
        yield package["name"], {Path(file).name.lower() for file in package["files"]}, texts


def _unpacked(packages: tuple[str, ...]) -> Path:
    prefix = WORK / "licences" / "conda"
    if len(list(_conda_packages(prefix))) != len(packages):
        micromamba(prefix, "--no-deps", "--platform", "linux-64", *packages)
    return prefix


def _of_pygames_libraries() -> list[Path]:
    version = _pinned()["pygame-ce"]
    source = WORK / "licences" / f"pygame-ce-{version}"
    if not (source / "docs").exists():
        finder = PackageFinder(no_binary=["pygame-ce"])
        if best := finder.find_best_match(f"pygame-ce=={version}").best:
            finder.download_and_unpack(best.link, source)
    return sorted((source / "docs" / "licenses").glob("*"))
