"""The real app on a dummy display, and ways to bring it to any moment of play."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import count
from typing import Any

from pygame import Surface

import game
from game.bots import BOTS
from game.model.actions import Action
from game.model.catalog import Catalog
from game.model.modes import Mode
from game.model.state import Decision, Setup, State, Transition
from game.model.view import View
from game.playthrough import extended, new_run
from game.storage.run import Run
from game.ui.run import assembly
from game.ui.scenes.table.messages import Thought
from game.ui.scenes.table.run_scene import RunScene
from game.ui.scenes.table.tabletop import Tabletop
from game.ui.scenes.table.view import Feed
from game.ui.shell.app import App
from game.ui.shell.launch import open_app
from game.ui.shell.wanted import Launch

FOUR = ("abbot", "cook", "smith", "tailor")
PAIR = ("cook", "tanner")
FRAME = 1 / 60

Moment = Callable[[View, Decision], object]
catalog: Callable[[], Catalog] = cache(game.load_catalog)


def moments(
    party: tuple[str, ...], bot: str = "casual", mode: Mode = "classic", edition: int = 1, wings: tuple[str, ...] = ()
) -> Iterator[tuple[Run, Action, Transition]]:
    """Game after game: each run as it stands, the action that the bot takes, and what comes of it.

    The first edition never changes, so it gives the same moments from release to release.
    """
    for seed in map(str, count()):
        setup = Setup(party, seed, mode=mode, edition=edition, wings=wings)
        run, player = new_run(game.new_game(catalog(), setup)), BOTS[bot](seed)
        while decision := game.decision(run.state):
            action = player.choose(run.state.view, decision)
            transition = game.apply(run.state, action)
            yield run, action, transition
            run = extended(run, action, transition)


def run_at(wanted: Moment, party: tuple[str, ...] = FOUR, mode: Mode = "classic", edition: int = 1) -> Run:
    return next(
        run
        for run, _, _ in moments(party, mode=mode, edition=edition)
        if (d := game.decision(run.state)) and wanted(run.state.view, d)
    )


def ended(outcome: str, party: tuple[str, ...] = FOUR) -> Run:
    return next(extended(*moment) for moment in moments(party) if moment[2].state.view.outcome == outcome)


def run_of(state: State) -> Run:
    return new_run(Transition(state, (), revealed=False))


class Studio:
    def __init__(self, size: tuple[int, int], **settings: Any) -> None:
        self.app: App = open_app(catalog(), Launch(size=size))
        self.app.change_settings(**({"tips": False} | settings))
        self._usual: dict[str, Any] = {}

    def for_this_shot(self, **settings: Any) -> None:
        self._usual = {name: getattr(self.app.settings, name) for name in settings} | self._usual
        self.app.change_settings(**settings)

    def clear(self) -> None:
        """Of what the last shot set."""
        if self._usual:
            self.app.change_settings(**self._usual)
        self._usual = {}

    def sit(self, run: Run | Transition) -> Feed:
        return assembly.play(self.app, run)

    @property
    def tabletop(self) -> Tabletop:
        """The table, whatever lies over it."""
        assert isinstance(self.app.scenes.ground, Tabletop)
        return self.app.scenes.ground

    def wait(self, seconds: float) -> None:
        self.app.writer.wait()
        for _ in range(round(seconds / FRAME)):
            self.app.images.wait_for_all()
            self.app.scenes.update(FRAME)
            self.think()

    def think(self) -> None:
        """Lets the figures and moves that are worked out on another thread arrive."""
        thinker = self.app.thinker
        while (
            isinstance(scene := self.app.scenes.top, RunScene)
            and scene.table.decision
            and scene.widgets
            and thinker.busy
        ):
            thinker.wait()
            if thinker.answered():
                scene.send(Thought())

    def picture(self) -> Surface:
        self.think()
        # The first drawing asks for the picture behind the table.
        self.app.scenes.draw(self.app.window.get_surface())
        self.app.images.wait_for_all()
        self.app.draw()
        return self.app.window.get_surface().copy()

    def close(self) -> None:
        self.app.close()
