# One folder and no UPX: antivirus programs flag those builds least.
import argparse
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

parser = argparse.ArgumentParser()
parser.add_argument("branding", type=lambda path: Path(path).resolve(), help="the folder that holds the icons, the version information and the baked cards")
parser.add_argument("version")
given = parser.parse_args()

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
WINDOWS, MAC = sys.platform == "win32", sys.platform == "darwin"
FONTS = ["fontpkg_atkinson_hyperlegible", "fontpkg_cinzel", "fontpkg_crimson_text", "fontpkg_noto_serif"]
UNUSED_FONTS = ("NotoSerif-Italic", "SemiBold", "BoldItalic", "AtkinsonHyperlegible-Italic")
# A pack's pictures are PNG, JPEG or WebP, and Pillow only reads them.
UNUSED_PILLOW = [f"PIL.{name}" for name in ("_avif", "AvifImagePlugin", "_imagingcms", "_imagingft", "_imagingtk", "ImageTk")]
# The player's graphics drivers need the player's own copies of the first two, and the third is part of their glibc.
# The rest play formats that we do not use.
LEFT_OUT = ("libstdc++.so.6", "libgcc_s.so.1", "libmvec.so.1", "libxmp.dll", "libwavpack-1.dll")

analysis = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        *((str(ROOT / folder), f"game/_data/{folder}") for folder in ("assets", "levels")),
        (str(given.branding / "base.pickle"), "game/_data/levels"),
        *(pair for font in FONTS for pair in collect_data_files(font) if not any(n in pair[0] for n in UNUSED_FONTS)),
    ],
    hiddenimports=FONTS,
    excludes=["numpy", "numba", "tkinter", "setuptools", "pkg_resources", "readline", "sqlite3", "curses", *UNUSED_PILLOW],
    runtime_hooks=[str(HERE / "attach_console.py")] if WINDOWS else [],
)
analysis.binaries = [entry for entry in analysis.binaries if Path(entry[0]).name not in LEFT_OUT]
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="dark-castle",
    upx=False,
    console=not (WINDOWS or MAC),
    icon=str(given.branding / "icon.ico") if WINDOWS else None,
    version=str(given.branding / "version.txt") if WINDOWS else None,
    manifest=str(HERE / "windows.manifest") if WINDOWS else None,
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name="dark-castle", upx=False)
if MAC:
    BUNDLE(
        folder,
        name="Escape the Dark Castle.app",
        icon=str(given.branding / "icon.icns"),
        bundle_identifier="game.dark-castle",
        version=given.version,
        info_plist={"NSHighResolutionCapable": True, "LSApplicationCategoryType": "public.app-category.board-games"},
    )
