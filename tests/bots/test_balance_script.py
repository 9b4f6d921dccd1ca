from xml.etree import ElementTree

import pytest

from build_scripts import balance


@pytest.mark.slow
def test_the_script_keeps_the_method_and_rewrites_the_figures_and_the_plot(tmp_path, monkeypatch):
    monkeypatch.setattr(balance, "DOCS", tmp_path)
    page = tmp_path / "balance.md"
    page.write_text(f"# Balance\n\n{balance.FIGURES_BEGIN}\n\nStale figures\n", encoding="utf-8")
    # So few games cannot take every option, so a target is missed.
    assert balance.main(["--games", "2", "--only", "classic"]) == 1
    written = page.read_text(encoding="utf-8")
    assert written.startswith("# Balance") and "Stale" not in written
    assert "| The least taken option, at its best party size | at least 10% | 0.0% | **no** |" in written
    assert len(ElementTree.parse(tmp_path / "balance.svg").findall(".//{*}polyline")) == 12


@pytest.mark.slow
def test_the_modes_can_be_measured_without_touching_classics_figures(tmp_path, monkeypatch):
    monkeypatch.setattr(balance, "DOCS", tmp_path)
    page = tmp_path / "balance.md"
    kept = f"# Balance\n\n{balance.FIGURES_BEGIN}\n\nClassic's figures\n\n{balance.MODES_BEGIN}\n\n"
    page.write_text(f"{kept}Stale figures\n", encoding="utf-8")
    # One game is won or lost, so no rate can lie between 40 and 55%.
    assert balance.main(["--games", "1", "--only", "modes"]) == 1
    written = page.read_text(encoding="utf-8")
    assert written.startswith(kept) and "Stale" not in written
    assert "| Dread 10 | The Master’s Temper |" in written
