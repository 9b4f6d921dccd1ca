"""One run: its state, undo, chronicle and autosave. It joins the engine to the bus."""

from collections.abc import Callable
from functools import partial
from typing import Final

from msgspec.structs import replace

from game import rules
from game.bus import ActionRequested, Advanced, Bus, Rewound, UndoRequested
from game.model.actions import Action, Handover, Pass
from game.model.deeds import Deeds, count_deeds
from game.model.events import Beat, PlayedOn
from game.model.journey import Journey
from game.model.state import Decision, Transition
from game.rules.analysis.foregone import foregone
from game.rules.analysis.journey import travelled
from game.storage import history, saves
from game.storage.background_writer import BackgroundWriter
from game.storage.saves import Run
from game.storage.settings import ItemStops
from game.words import chronicle
from game.words.names import clean_name

_PASSED_FOR_THE_PLAYER: Final = {"helpful": (), "decisive": ("helpful",), "vital": ("helpful", "decisive")}


def new_run(opening: Transition) -> Run:
    nothing_yet = (Deeds(),) * len(opening.state.view.prisoners)
    entries = tuple(chronicle.entries(opening.beats))
    journey = travelled(Journey(whole=True, by_hand=False), opening.beats)
    return Run(saves.new_run_id(), opening.state, entries, (), count_deeds(nothing_yet, opening.beats), journey)


def extended(run: Run, action: Action, transition: Transition, *, by_hand: bool = True) -> Run:
    entries = (*run.chronicle, *chronicle.entries(transition.beats))
    deeds = count_deeds(run.deeds, transition.beats)
    journey = replace(travelled(run.journey, transition.beats), by_hand=by_hand or run.journey.by_hand)
    return replace(
        run, state=transition.state, chronicle=entries, actions=(*run.actions, action), deeds=deeds, journey=journey
    )


def renamed(run: Run, seat: int, name: str) -> Run:
    """What the chronicle has already told keeps the old name."""
    view, setup = run.state.view, run.state.setup
    party = tuple(
        replace(each, player=clean_name(name)) if at == seat else each for at, each in enumerate(view.prisoners)
    )
    setup = replace(setup, names=tuple(each.player for each in party))
    return replace(run, state=replace(run.state, setup=setup, view=replace(view, prisoners=party)))


class Playthrough:
    def __init__(self, bus: Bus, writer: BackgroundWriter, run: Run, item_stops: ItemStops = "decisive") -> None:
        self.run = run
        self.item_stops = item_stops
        # False while a bot plays, since a run that it plays alone earns nothing.
        self.by_hand = True
        # False while a bot or a replay gives every action itself.
        self.plays_on = True
        self.decision: Decision | None = rules.decision(run.state)
        self._bus = bus
        self._writer = writer
        self._earlier: list[Run] = []
        bus.subscribe(ActionRequested, lambda request: self._take(request.action))
        bus.subscribe(UndoRequested, lambda _: self._undo())
        self._store()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def is_a_lesser_chance(self) -> bool:
        """Whether this is a chance to use an item that is passed for the players, unless the bot has one to use."""
        prompt = self.run.state.prompt
        return prompt is not None and prompt.urgency in _PASSED_FOR_THE_PLAYER[self.item_stops]

    def rename(self, seat: int, name: str) -> None:
        self._amend(lambda run: renamed(run, seat, name))

    def hand_over(self, seat: int, *, to_bot: bool) -> None:
        bots = {*self.run.bots, seat} if to_bot else {*self.run.bots} - {seat}
        self._amend(lambda run: replace(run, bots=tuple(sorted(bots))))

    def _amend(self, change: Callable[[Run], Run]) -> None:
        """This is no action, so Undo must not take it back."""
        self.run, self._earlier = change(self.run), [change(run) for run in self._earlier]
        self._store()

    def abandon(self) -> None:
        self._writer.submit(partial(saves.remove, self.run.id))

    def _take(self, action: Action) -> None:
        beats = self._apply(action)
        # Handing things round leaves the question as it was, and is no reason to answer it.
        plays_on = self.plays_on and not isinstance(action, Handover)
        while self.decision:
            if self.is_a_lesser_chance and not self._bot_has_an_offer():
                beats += self._apply(Pass())
            elif plays_on and (certain := foregone(self.run.state.view, self.decision)):
                beats += self._apply(*certain)
            else:
                break
        self._store()
        self._bus.publish(Advanced(beats))

    def _bot_has_an_offer(self) -> bool:
        prompt = self.run.state.prompt
        return prompt is not None and any(use.seat in self.run.bots for use in prompt.offers)

    def _apply(self, action: Action, why: PlayedOn | None = None) -> tuple[Beat, ...]:
        run = self.run
        transition = rules.apply(run.state, action)
        if why:
            transition = replace(transition, beats=(Beat((why,), run.state.view), *transition.beats))
        # Undo does not stop at what decided nothing.
        self._earlier = [] if transition.revealed else self._earlier if why else [*self._earlier, run]
        self.run = extended(run, action, transition, by_hand=self.by_hand)
        self.decision = rules.decision(self.run.state)
        return transition.beats

    def _undo(self) -> None:
        if not self._earlier:
            return
        was_over = self.decision is None
        self.run = self._earlier.pop()
        self.decision = rules.decision(self.run.state)
        self._store()
        if was_over:
            self._writer.submit(partial(history.remove, self.run.id))
        self._bus.publish(Rewound())

    def _store(self) -> None:
        self._writer.submit(partial(saves.write if self.decision else _retire, self.run))


def _retire(run: Run) -> None:
    history.write(run)
    saves.remove(run.id)
