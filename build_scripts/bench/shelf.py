"""Times Packs and the Codex with 50 packs of 20 cards and photos: `python -m build_scripts.bench.shelf`."""

import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import thread_time
from typing import Final

import msgspec
from PIL import Image

import game
from build_scripts.gallery.studio import Studio
from game import data
from game.playthrough import extended, new_run
from game.storage import saves
from game.ui.scenes.base.routes import ToCodex, ToPacks

PACKS: Final = 50
CARDS: Final = 20
PHOTO: Final = (4032, 3024)
_FRAMES: Final = 120


def fill(home: Path) -> None:
    """Every pack is on, and a page of their cards has been met."""
    photo, names = home / "photo.jpg", [f"pack-{at:02}" for at in range(PACKS)]
    Image.open(data.ASSETS / "pictures" / "table" / "title.webp").convert("RGB").resize(PHOTO).save(photo, quality=90)
    for name in names:
        (chapters := home / "packs" / name / "chapters").mkdir(parents=True)
        (chapters.parent / "pack.toml").write_text(f'format = 1\nid = "{name}"\nname = "{name}"\n', encoding="utf-8")
        for source in sorted((data.BASE_PACK / "chapters").glob("*.toml"))[:CARDS]:
            (chapters / source.name).write_bytes(source.read_bytes())
            (chapters / f"{source.stem}.jpg").hardlink_to(photo)
    (home / "packs.json").write_bytes(msgspec.json.encode({"on": names}))
    catalog = game.load_catalog(home / "packs" / names[0])
    for card in catalog.boxes[2].chapters[-CARDS:]:
        run = new_run(game.new_game(catalog, game.Setup(card=card.id)))
        decision = game.decision(run.state)
        assert decision
        saves.write(extended(run, decision.actions[0], game.apply(run.state, decision.actions[0])))


def _milliseconds(studio: Studio, work: Callable[[], object]) -> float:
    studio.app.images.wait_for_all()
    start = thread_time()
    work()
    return 1000 * (thread_time() - start)


def _report(studio: Studio, name: str, route: object) -> None:
    opening = _milliseconds(studio, lambda: studio.app.bus.publish(route)) + _milliseconds(studio, studio.app.draw)
    frames = sorted(_milliseconds(studio, lambda: studio.app.step(1 / 60)) for _ in range(_FRAMES))
    print(f"{name}: {opening:.0f} ms to open. Median frame {frames[_FRAMES // 2]:.0f}, at worst {frames[-1]:.0f}")


def main() -> None:
    with TemporaryDirectory() as home:
        os.environ.update(DARK_CASTLE_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        fill(Path(home))
        studio = Studio((1920, 1080))
        studio.app.draw()
        print("Processor time on the frame loop")
        _report(studio, "Packs", ToPacks())
        _report(studio, "Codex", ToCodex())
        studio.close()


if __name__ == "__main__":
    main()
