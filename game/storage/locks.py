"""How copies of the game that run at once keep out of each other's way.

Each lock is an empty file in `.locks/`. The system lets go of it when its process ends, however that comes about.
"""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Final

from game.storage.files import home, leftovers

# A copy that has frozen must not freeze this one.
_PATIENCE_SECONDS: Final = 2


class Locks:
    def __init__(self) -> None:
        self._folder = home() / ".locks"
        self._process, self._run = ExitStack(), ExitStack()
        self._playing: str | None = None
        self._marked = False

    @contextmanager
    def turn_at(self, name: str, patience: float = _PATIENCE_SECONDS) -> Iterator[bool]:
        """False only if another copy has kept it. Where there can be no locks, play goes on without them."""
        # The title screen takes no lock, and its first frame need not wait for this.
        from filelock import FileLock, Timeout

        if not self._marked:
            # From now on, other copies can tell that our temporary files are not left over.
            self._marked = True
            self._process.enter_context(self.turn_at(f"process-{os.getpid()}", 0))
        path = self._folder / name
        # A soft lock would outlast a kill.
        lock = FileLock(path, patience, poll_interval=0.005, thread_local=False, fallback_to_soft=False)
        with ExitStack() as held:
            try:
                held.enter_context(lock)
                held.callback(_remove, path)
                ours = True
            except OSError as error:
                ours = not isinstance(error, Timeout)
            yield ours

    def play(self, run_id: str | None) -> bool:
        """Whether this run is now ours alone. The run before it is given up."""
        if run_id != self._playing:
            self._run.close()
            free = run_id is None or self._run.enter_context(self.turn_at(f"run-{run_id}", 0))
            self._playing = run_id if free else None
        return run_id == self._playing

    def sweep(self) -> None:
        """Removes the temporary files and the marks of copies that were killed."""
        for path, owner in (
            *((path, f"process-{process}") for path, process in leftovers() if process != os.getpid()),
            *((path, path.name) for path in self._folder.glob("process-*")),
        ):
            with self.turn_at(owner, 0) as dead:
                if dead:
                    _remove(path)

    def close(self) -> None:
        self._run.close()
        self._process.close()


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
