"""The release that speed is measured against, unpacked from git beside the other things that are built."""

import json
import os
import subprocess
import sys
from pathlib import Path
from shutil import unpack_archive
from typing import Any, Final

from build_scripts.dev import ROOT

VERSION, _COMMIT = "0.1.0", "74052912acddfd77fd6ef3862188e53f72f5858e"
PROGRAM: Final = Path("dist", "dark-castle", "dark-castle")


def tree(*, built: bool = False) -> Path:
    folder = ROOT / "build" / f"release-{VERSION}"
    if not folder.exists():
        folder.parent.mkdir(exist_ok=True)
        archive = folder.with_name("release.zip")
        subprocess.run(["git", "archive", "--output", archive, _COMMIT], cwd=ROOT, check=True)
        unpack_archive(archive, folder)
        archive.unlink()
    if built and not (folder / PROGRAM).exists():
        subprocess.run([sys.executable, "build_scripts/dev.py", "build"], cwd=folder, check=True, stdout=sys.stderr)
    return folder


def probe(folder: Path, measure: str) -> Any:
    command = [sys.executable, "-P", str(Path(__file__).with_name("probe.py")), measure]
    environment = os.environ | {"PYTHONPATH": str(folder)}
    return json.loads(subprocess.run(command, cwd=folder, env=environment, check=True, stdout=subprocess.PIPE).stdout)
