import shutil
import sys
import sysconfig

import pytest
from msgspec.structs import replace

from build_scripts import dev
from game import data
from game.packs import baked, load_catalog


@pytest.mark.skipif(sys.platform != "linux", reason="names Debian's packages")
@pytest.mark.parametrize(
    ("installed", "named"),
    [((), r"binutils libpython3\.\d+"), (("micromamba",), "binutils"), (("objdump",), r"libpy\S+")],
)
def test_a_build_names_what_to_install_before_it_does_any_work(monkeypatch, tmp_path, installed, named):
    monkeypatch.setattr(shutil, "which", lambda program: program in installed)
    monkeypatch.setattr(sysconfig, "get_config_vars", lambda *_: [str(tmp_path), "libpython3.so.1.0"])
    monkeypatch.setattr(dev, "prepare", lambda _: pytest.fail("the work began"))
    monkeypatch.setattr(sys, "argv", ["dev.py", "build"])
    with pytest.raises(SystemExit, match=f"apt install {named}$"):
        dev.main()


@pytest.mark.parametrize(
    "libraries",
    [{"libxmp-35a4066c.so.4.7.2", "libwavpack-59f0eb24.so.1"}, {"libxmp.4.7.2.dylib", "libwavpack.1.dylib"}],
)
def test_wavpack_and_xmp_have_their_licences_on_linux_and_macos(libraries):
    pytest.importorskip("unearth")
    from build_scripts.release import licences

    found = licences.kept_notices(libraries | {"libogg.0.dylib"})
    assert found.keys() == {"libwavpack", "libxmp"}
    assert all("Copyright" in text.read_text("utf-8") for (text,) in found.values())


def test_the_baked_cards_are_the_base_game(tmp_path, monkeypatch):
    read = load_catalog()
    (tmp_path / baked.NAME).write_bytes(baked.bake(read))
    # There are no cards here to be read.
    monkeypatch.setattr(data, "BASE_PACK", tmp_path / "base")
    assert replace(load_catalog(), reissue=None) == replace(read, reissue=None)
