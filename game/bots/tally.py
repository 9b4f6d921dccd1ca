"""What the simulator counts. Every count is a whole number, so tallies add up the same in any order."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import Final, NamedTuple

from game.model.actions import Action, Cut, GiveOrder, Pass, PickOption
from game.model.cards import Card
from game.model.events import (
    Beat,
    BlowMet,
    CardTurned,
    DiceRolled,
    Event,
    FightBegan,
    FoeDiceDented,
    HealthGained,
    HealthLost,
    OrdersFell,
    PhaseBegan,
    RoundBegan,
)
from game.model.night import FLOORS
from game.model.state import Decision
from game.model.steps import Choose, Fight, Mark, Steps, phases_of, walk
from game.model.view import View

# Any number of families can share it evenly.
WHOLE: Final = 60


class OptionKey(NamedTuple):
    card: str
    # Which of the card's choices, since a card that tempts you twice may repeat its labels.
    choice: int
    position: int
    label: str


@dataclass
class Totals:
    games: int = 0
    wins: int = 0
    stops: int = 0
    # Before the boss: in all runs, and in those that reached it.
    chapter_fights: int = 0
    fights_to_the_boss: int = 0
    # Lost runs, by the number of the chapter that they ended in. The boss is one past the last chapter.
    endings: Counter[int] = field(default_factory=Counter)
    # These are by card id.
    met: Counter[str] = field(default_factory=Counter)
    deaths: Counter[str] = field(default_factory=Counter)
    lost: Counter[str] = field(default_factory=Counter)
    gained: Counter[str] = field(default_factory=Counter)
    fights: Counter[str] = field(default_factory=Counter)
    rounds: Counter[str] = field(default_factory=Counter)
    # By card id and phase: how often it was reached, and how often the dice were rolled in it.
    phases: Counter[tuple[str, int]] = field(default_factory=Counter)
    phase_rolls: Counter[tuple[str, int]] = field(default_factory=Counter)
    offered: Counter[OptionKey] = field(default_factory=Counter)
    taken: Counter[OptionKey] = field(default_factory=Counter)

    # The rest is for the Long Night. By carving: how often it was one of several on offer, and how often cut.
    carvings_offered: Counter[str] = field(default_factory=Counter)
    carvings_cut: Counter[str] = field(default_factory=Counter)
    # By act, from 0: rounds, hits landed and damage stopped.
    act_rounds: Counter[int] = field(default_factory=Counter)
    act_hits: Counter[int] = field(default_factory=Counter)
    act_stopped: Counter[int] = field(default_factory=Counter)
    # Those in which some order was not the proposed one.
    rounds_changed: int = 0
    stops_in_wins: int = 0
    # Wins by their largest family. A win is `WHOLE`, and families that tie share it.
    leading: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Totals") -> None:
        for count in fields(self):
            setattr(self, count.name, getattr(self, count.name) + getattr(other, count.name))

    def count_answer(self, view: View, decision: Decision, action: Action) -> None:
        # The game passes a merely helpful window for the player, who would have to undo to act in it.
        passed_for_them = decision.prompt.urgency == "helpful" and isinstance(action, Pass)
        self.stops += not (passed_for_them or isinstance(action, GiveOrder))
        if view.night and len(offer := view.night.offer) > 1 and isinstance(action, Cut | Pass):
            self.carvings_offered.update(carving.id for carving in offer)
            self.carvings_cut.update([offer[action.offer].id] if isinstance(action, Cut) else [])
        step = decision.prompt.task.step
        if isinstance(action, PickOption) and view.card and step in (choices := _choices(view.card)):
            assert isinstance(step, Choose)
            for pick in decision.actions:
                if isinstance(pick, PickOption):
                    key = OptionKey(view.card.id, choices.index(step), pick.index, step.options[pick.index].label)
                    self.offered[key] += 1
                    self.taken[key] += pick == action

    def count_beats(self, beats: Iterable[Beat]) -> None:
        for beat in beats:
            if (card := beat.view.card) is None:
                continue
            for event in beat.events:
                if isinstance(event, HealthLost):
                    self.lost[card.id] += event.amount
                elif isinstance(event, RoundBegan):
                    self.rounds[card.id] += 1
                elif isinstance(event, HealthGained):
                    # Food was bought on an earlier card, and would flatter the one that it is eaten on.
                    self.gained[card.id] += event.amount * (event.cause.kind != "item")
                elif isinstance(event, FightBegan):
                    self.fights[card.id] += 1
                    self.phases[card.id, 1] += 1
                    self.chapter_fights += card.kind != "boss"
                elif isinstance(event, PhaseBegan) and beat.view.fight:
                    self.phases[card.id, beat.view.fight.phase] += 1
                elif isinstance(event, DiceRolled) and beat.view.fight and not (event.again or beat.view.trial):
                    self.phase_rolls[card.id, beat.view.fight.phase] += 1
                elif isinstance(event, CardTurned):
                    self.met[card.id] += 1
                elif beat.view.night:
                    self._count_the_night(event, beat.view)

    def _count_the_night(self, event: Event, view: View) -> None:
        act = (view.chapter - 1) // FLOORS
        if isinstance(event, OrdersFell):
            self.act_rounds[act] += 1
            self.rounds_changed += any(throw.order and throw.order.given for throw in view.throws)
        elif isinstance(event, FoeDiceDented):
            self.act_hits[act] += len(event.slots)
        elif isinstance(event, BlowMet):
            self.act_stopped[act] += event.stopped

    def count_ending(self, view: View) -> None:
        self.games += 1
        if view.outcome == "escaped":
            self.wins += 1
            families = Counter(carving.family for prisoner in view.prisoners for carving in prisoner.carvings)
            largest = [family for family, count in families.items() if count == max(families.values())]
            self.leading.update(dict.fromkeys(largest, WHOLE // max(1, len(largest))))
        elif view.card:
            self.endings[view.chapter] += 1
            self.deaths[view.card.id] += 1


@lru_cache(maxsize=512)
def _choices(card: Card) -> tuple[Choose, ...]:
    return tuple(dict.fromkeys(_choices_within(card.steps)))


def _choices_within(steps: Steps) -> Iterator[Choose]:
    for step in walk(steps):
        if isinstance(step, Choose):
            yield step
        elif isinstance(step, Fight | Mark):
            for twist in step.twists:
                yield from _choices_within(twist.steps)
            for phase in phases_of(step):
                yield from _choices_within(phase.steps + tuple(s for twist in phase.twists for s in twist.steps))
