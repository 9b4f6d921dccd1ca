"""One run: its state, undo and chronicle. It joins the engine to the bus."""

from collections.abc import Callable
from functools import partial
from typing import Final

from msgspec.structs import replace

from game import rules
from game.bus import (
    ActionRequested,
    Advanced,
    Bus,
    HandOverRequested,
    JumpRequested,
    RenameRequested,
    Rewound,
    RunChanged,
    SeatChanged,
    UndoRequested,
    VoteCounted,
)
from game.model.actions import Action, Handover, Pass, Scheme
from game.model.audience import Audience
from game.model.deeds import Deeds, count_deeds
from game.model.events import Beat, PlayedOn
from game.model.journey import Journey
from game.model.state import Prompt, Transition
from game.model.text import clean_name
from game.rules.analysis.foregone import foregone
from game.rules.analysis.journey import travelled
from game.storage import deals, saves
from game.storage.run import Run
from game.storage.settings import ItemStops
from game.words import chronicle

_PASSED_FOR_THE_PLAYER: Final = {"helpful": (), "decisive": ("helpful",), "vital": ("helpful", "decisive")}


def new_run(opening: Transition) -> Run:
    nothing_yet = (Deeds(),) * len(opening.state.view.prisoners)
    entries = tuple(chronicle.entries(opening.beats))
    journey = travelled(Journey(whole=True, by_hand=False), opening.beats)
    deeds, deal = count_deeds(nothing_yet, opening.beats), deals.packed(opening.dealt) if opening.dealt else b""
    return Run(saves.new_run_id(), opening.state, entries, (), deeds, journey, deal=deal)


def extended(run: Run, action: Action, transition: Transition, *, by_hand: bool = True) -> Run:
    entries = (*run.chronicle, *chronicle.entries(transition.beats))
    deeds = count_deeds(run.deeds, transition.beats)
    journey = replace(travelled(run.journey, transition.beats), by_hand=by_hand or run.journey.by_hand)
    audience = run.audience and run.audience.after(transition.beats)
    run = replace(run, state=transition.state, chronicle=entries, actions=(*run.actions, action))
    return replace(run, deeds=deeds, journey=journey, audience=audience)


def renamed(run: Run, seat: int, name: str) -> Run:
    """What the chronicle has already told keeps the old name."""
    view, setup = run.state.view, run.state.setup
    party = tuple(
        replace(each, player=clean_name(name)) if at == seat else each for at, each in enumerate(view.prisoners)
    )
    setup = replace(setup, names=tuple(each.player for each in party))
    return replace(run, state=replace(run.state, setup=setup, view=replace(view, prisoners=party)))


def is_a_lesser_chance(prompt: Prompt, item_stops: ItemStops) -> bool:
    """Whether this is a chance to use an item that is passed for the players, unless the bot has one to use."""
    return prompt.urgency in _PASSED_FOR_THE_PLAYER[item_stops]


class Playthrough:
    def __init__(self, bus: Bus, run: Run, *, scripted: bool = False) -> None:
        """If it is `scripted`, a bot or a replay gives every action, and none is taken for it."""
        self.run, self.decision = run, rules.decision(run.state)
        self._bus, self._scripted = bus, scripted
        self._earlier: list[Run] = []
        bus.subscribe(ActionRequested, self._take)
        bus.subscribe(UndoRequested, lambda _: self._go_back(self._earlier.pop()) if self._earlier else None)
        bus.subscribe(JumpRequested, lambda jump: self._go_back(jump.run))
        bus.subscribe(RenameRequested, lambda to: self._reseat(lambda run: renamed(run, to.seat, to.name)))
        bus.subscribe(HandOverRequested, self._hand_over)
        bus.subscribe(VoteCounted, self._count)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def _hand_over(self, request: HandOverRequested) -> None:
        bots = {*self.run.bots, request.seat} if request.to_bot else {*self.run.bots} - {request.seat}
        held = self.run.chat_seat
        if request.to_chat:
            # Chat holds one seat, and the one that it leaves goes back to people.
            bots, held = bots - {held} | {request.seat}, request.seat
        elif held == request.seat:
            held = None
        self._reseat(lambda run: replace(run, bots=tuple(sorted(bots)), chat_seat=held))

    def _count(self, vote: VoteCounted) -> None:
        def counted(run: Run) -> Run:
            return replace(run, audience=(run.audience or Audience()).counted(vote.part, vote.votes, vote.call))

        self._amend(counted)

    def _reseat(self, change: Callable[[Run], Run]) -> None:
        self._amend(change)
        self._bus.publish(SeatChanged())

    def _amend(self, change: Callable[[Run], Run]) -> None:
        """This is no action, so Undo must not take it back."""
        self.run, self._earlier = change(self.run), [change(run) for run in self._earlier]
        self._bus.publish(RunChanged(self.run))

    def _take(self, request: ActionRequested) -> None:
        apply = partial(self._apply, by_hand=request.by_hand)
        beats = apply(request.action)
        if request.then:
            beats += apply(request.then)
            self._earlier = self._earlier[:-1]
        # Handing things round leaves the question as it was, and is no reason to answer it.
        plays_on = not isinstance(request.action, Handover | Scheme)
        while (decision := self.decision) and not self._scripted:
            bots_turn = any(use.seat in self.run.bots for use in decision.prompt.offers)
            if is_a_lesser_chance(decision.prompt, request.item_stops) and not bots_turn:
                beats += apply(Pass())
            elif plays_on and (certain := foregone(self.run.state.view, decision)):
                beats += apply(*certain)
            else:
                break
        self._bus.publish(RunChanged(self.run))
        self._bus.publish(Advanced(beats))

    def _apply(self, action: Action, why: PlayedOn | None = None, *, by_hand: bool) -> tuple[Beat, ...]:
        run = self.run
        transition = rules.apply(run.state, action)
        if why:
            transition = replace(transition, beats=(Beat((why,), run.state.view), *transition.beats))
        # Undo does not stop at what decided nothing.
        self._earlier = [] if transition.revealed else self._earlier if why else [*self._earlier, run]
        self.run = extended(run, action, transition, by_hand=by_hand)
        self.decision = rules.decision(self.run.state)
        return transition.beats

    def _go_back(self, run: Run) -> None:
        revived = self.decision is None
        run = replace(run, audience=run.audience.rewound(len(run.actions))) if run.audience else run
        self.run, self.decision = run, rules.decision(run.state)
        self._bus.publish(RunChanged(run, revived))
        self._bus.publish(Rewound())
