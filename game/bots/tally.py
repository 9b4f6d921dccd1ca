"""What the simulator counts. Every count is a whole number, so tallies add up the same in any order."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import NamedTuple

from game.model.actions import Action, Pass, PickOption
from game.model.cards import Card
from game.model.events import Beat, CardTurned, DiceRolled, FightBegan, HealthGained, HealthLost, PhaseBegan, RoundBegan
from game.model.state import Decision
from game.model.steps import Choose, Fight, Mark, Steps, phases_of, walk
from game.model.view import View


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

    def add(self, other: "Totals") -> None:
        for count in fields(self):
            setattr(self, count.name, getattr(self, count.name) + getattr(other, count.name))

    def count_answer(self, view: View, decision: Decision, action: Action) -> None:
        # The game passes a merely helpful window for the player, who would have to undo to act in it.
        self.stops += decision.prompt.urgency != "helpful" or not isinstance(action, Pass)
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

    def count_ending(self, view: View) -> None:
        self.games += 1
        if view.outcome == "escaped":
            self.wins += 1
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
