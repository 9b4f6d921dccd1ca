"""Keeps a run on disk: in `saves/` after every change, and in `history/` once it is over."""

from functools import partial

from game.bus import Abandoned, Bus, RunChanged
from game.storage import history, saves
from game.storage.background_writer import BackgroundWriter
from game.storage.run import Run


def autosave(bus: Bus, writer: BackgroundWriter, run: Run) -> None:
    def store(changed: RunChanged) -> None:
        writer.submit(partial(saves.write if changed.run.state.prompt else _retire, changed.run))
        if changed.revived:
            writer.submit(partial(history.remove, run.id))

    store(RunChanged(run))
    bus.subscribe(RunChanged, store)
    bus.subscribe(Abandoned, lambda _: writer.submit(partial(saves.remove, run.id)))


def _retire(run: Run) -> None:
    history.write(run)
    saves.remove(run.id)
