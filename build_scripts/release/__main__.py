"""`dev.py build [linux|windows|macos]`."""

import argparse
import hashlib
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Final, get_args

from build_scripts.dev import ROOT
from build_scripts.release import branding, glibc, licences
from build_scripts.release.toolchain import HOST, WORK, System, Toolchain
from game.packs import baked, load_catalog
from game.version import VERSION

_LARGEST_ARCHIVE: Final = 140_000_000
_DIST: Final = ROOT / "dist"


def _freezing(system: System, dist: Path) -> list[str]:
    """Arguments for Python. The paths are relative, so that they mean the same under Wine."""
    work, spec = (WORK / system).relative_to(ROOT), Path(__file__).with_name("dark-castle.spec").relative_to(ROOT)
    branding.write_resources(ROOT / work / "branding")
    (ROOT / work / "branding" / baked.NAME).write_bytes(baked.bake(load_catalog()))
    places = ["--distpath", str(dist.relative_to(ROOT)), "--workpath", str(work / "frozen")]
    return [
        "-m",
        "PyInstaller",
        "--noconfirm",
        "--clean",
        "--log-level",
        "WARN",
        *places,
        str(spec),
        "--",
        str(work / "branding"),
        VERSION,
    ]


def _check_glibc(folder: Path) -> None:
    needs = glibc.needs(folder)
    if too_new := [path.name for path, need in needs.items() if need > glibc.NEWEST_ALLOWED]:
        sys.exit(f"These would not run on older systems, as they need a newer glibc: {', '.join(too_new)}")
    print(f"{len(needs)} programs and libraries need glibc {'.'.join(map(str, max(needs.values())))} at most.")


def _archive(folder: Path, system: System) -> None:
    machine = "x86_64" if system == "windows" else platform.machine()
    # A zip would lose the links and modes that the other two need.
    kind = "zip" if system == "windows" else "gztar"
    name = _DIST / f"dark-castle-{VERSION}-{system}-{machine}"
    archive = Path(shutil.make_archive(str(name), kind, folder.parent, folder.name))
    content = archive.read_bytes()
    if len(content) > _LARGEST_ARCHIVE:
        sys.exit(f"{archive.name} is {len(content) / 1e6:.0f} MB, and the limit is {_LARGEST_ARCHIVE / 1e6:.0f}.")
    Path(f"{archive}.sha256").write_bytes(f"{hashlib.sha256(content).hexdigest()}  {archive.name}\n".encode())
    print(f"dist/{archive.name}: {len(content) / 1e6:.1f} MB")


def build(system: System) -> None:
    toolchain, dist = Toolchain(system), _DIST if system == HOST else _DIST / system
    toolchain.prepare()
    toolchain.run(*_freezing(system, dist))
    folder = dist / "dark-castle"
    if system == "macos":
        # The app holds a copy of the folder.
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(next(dist.glob("*.app")), folder)
    if system == "linux":
        _check_glibc(folder)
    licences.gather(toolchain, folder, folder / "licences")
    branding.write_beside_the_program(folder, system)
    _archive(folder, system)


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py build", description="Make the executable and its archive in dist/.")
    parser.add_argument("system", nargs="?", default=HOST, choices=get_args(System), help="default: this one")
    system = parser.parse_args().system
    if system != HOST and not (system == "windows" and HOST == "linux" and shutil.which("wine")):
        sys.exit("Each system's build is made on that system, but for Windows's, which Linux can make with Wine.")
    try:
        if shutil.which("micromamba"):
            build(system)
        elif system == HOST:
            print("dist/dark-castle will suit this computer only. An archive for others needs micromamba.", flush=True)
            subprocess.run([sys.executable, *_freezing(system, _DIST)], check=True)
        else:
            sys.exit("A build for Windows needs micromamba, to fetch its Python.")
    except (subprocess.CalledProcessError, licences.Unlicensed) as error:
        sys.exit(str(error))


main()
