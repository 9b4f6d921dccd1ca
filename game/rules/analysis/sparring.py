"""Practice chapters, played once and recorded. Playing them again with an item or a mark shows what it does."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, product
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.model.actions import Action, Pass, Rest, Roll, TurnCard
from game.model.cards import HEALTH_BY_PARTY_SIZE, Card, Trade
from game.model.state import Phase, Prompt, Task
from game.model.steps import Fight, Hurt, Trial
from game.model.traits import TRAITS, Die, Face, Trait
from game.model.view import Cause, Prisoner, View
from game.rules.analysis.sandbox import Budget, Position, Sandbox
from game.rules.engine.chance import Stream
from game.rules.engine.table import Table

Dice = tuple[Die, ...]
# Like any prisoner's, but with no strong or weak trait.
EVEN_DIE: Final[Die] = tuple(Face(trait, double) for trait in TRAITS for double in (False, False, True))
CAUSE: Final = Cause("card", "")
_BETWEEN_CHAPTERS: Final = Prompt("who_turns", Task(Phase("who_turns"), (), CAUSE))
# As shares of full health, one for each face of a die.
_HEALTH: Final = (0.3, 0.75, 0.55, 0.85, 0.45, 0.65)
_HEALTH_AT_THE_GATE: Final = (0.55, 0.9, 0.7, 0.95, 0.6, 0.8)
_ATTACK: Final = 3
# By the size of the party: enough for about five rounds, with room left for a curse to add more.
_BOSS_DICE: Final = {2: 6, 3: 7, 4: 7}
# Any more would end the practice with a death.
_HARDEST_BLOW: Final = 6
_TRAP: Final = 3
_PLENTY: Final = 1_000


class Boss(NamedTuple):
    """As much as practice needs to know of one: the mix of its dice, and its attack."""

    dice: tuple[Trait, ...] = TRAITS
    attack: int = 4


class Moment(NamedTuple):
    """One action of a practice chapter, and the dice that it rolled."""

    start: Position
    action: Action | None
    faces: tuple[Face, ...]
    card: Card
    end: View
    # Where an item could have been used on the way.
    windows: tuple[Position, ...]

    def replayed(self, view: View, budget: Budget) -> Sandbox:
        return Sandbox(self.start._replace(view=view), budget, self.faces, card=self.card).play(self.action)


Bout = tuple[Moment, ...]


def party(dice: Dice, share_of_health: float = 1) -> View:
    """Prisoners with nothing but their dice, in the middle of a castle."""
    full = HEALTH_BY_PARTY_SIZE[len(dice)]
    prisoners = tuple(Prisoner(Trade("", "", die), "", round(share_of_health * full), full) for die in dice)
    return View(prisoners, chapters=15, deck_size=30, chapter=9, you=0)


def given(view: View, **fields: object) -> View:
    """With these changes to the prisoner in seat 0."""
    return replace(view, prisoners=(replace(view.prisoners[0], **fields), *view.prisoners[1:]))


def opening(view: View, fight: Fight) -> Position:
    return Position(view, (Task(Phase("end_chapter"), (), CAUSE), Task(fight, view.seats[:1], CAUSE)))


def awaiting(view: View) -> Position:
    """A position at which an item can be used with nothing else to follow."""
    return Position(view, (), _BETWEEN_CHAPTERS)


@lru_cache(maxsize=64)
def fights(dice: Dice) -> tuple[Bout, ...]:
    """Plain fights, in which seat 0 rolls each of its faces in turn."""
    size, luck, bouts = len(dice), Stream(0), []
    for at, (trait, turn, more) in enumerate(product(TRAITS, range(len(_HEALTH)), (0, 1))):
        view = replace(party(dice, _HEALTH[turn]), you=at // 2 % size)
        others: list[Trait] = [other for other in TRAITS if other != trait]
        foe = (trait, trait, *others[turn % 2 :], *others[: turn % 2], trait)[: size + 1 + more]
        bouts.append(tuple(_played(opening(view, Fight(_ATTACK, foe, loot=0)), None, turn, luck)))
    return tuple(bouts)


@lru_cache(maxsize=256)
def boss_fights(dice: Dice, boss: Boss) -> tuple[Bout, ...]:
    """Long fights, from the turning of the last card."""
    size, luck, bouts, mix = len(dice), Stream(0), list[Bout](), sorted(boss.dice)
    many, takes = _BOSS_DICE[size], len(TRAITS)
    for turn, take in product(range(len(_HEALTH)), range(takes)):
        view = party(dice, _HEALTH_AT_THE_GATE[turn])
        foe = tuple(mix[(at * takes + take) * len(mix) // (many * takes)] for at in range(many))
        card = Card("", "boss", "", "", (Fight(min(boss.attack, _HARDEST_BLOW), foe),))
        at_the_gate = awaiting(replace(view, chapter=view.chapters))
        bouts.append(tuple(_played(at_the_gate, TurnCard(len(bouts) % size), turn, luck, card)))
    return tuple(bouts)


@lru_cache(maxsize=64)
def trials(dice: Dice) -> tuple[Bout, ...]:
    """Chapters with one trial for whoever turns the card, which each seat does equally often."""
    size, luck, bouts = len(dice), Stream(0), []
    for you, turn in product(range(size), range(len(_HEALTH))):
        view = party(dice, _HEALTH[turn])
        card = Card("", "chapter", "", "", (Trial((TRAITS[(turn + you) % 3],), failure=(Hurt(_TRAP),)),))
        bouts.append(tuple(_played(awaiting(view), TurnCard(you), turn, luck, card)))
    return tuple(bouts)


def stop(table: Table, task: Task) -> None:
    """A window that always opens."""
    table.ask("before_harm" if table.view.harm else "after_roll", task)


def _played(at: Position, action: Action | None, turn: int, luck: Stream, card: Card | None = None) -> Iterator[Moment]:
    card, prisoners = card or Card("", "chapter", "", "", ()), at.view.prisoners
    for number in count(turn):
        view = at.view
        rolling = view.trial.rolling if view.trial else view.seats if view.fight else ()
        dice = [(seat, prisoners[seat].trade.die) for seat in rolling if action != Rest(seat)]
        faces = tuple(die[luck.below(len(die)) if seat else number % len(die)] for seat, die in dice)
        table, windows = Sandbox(at, Budget(_PLENTY), faces, card=card).play(action, stop), []
        while table.prompt and table.prompt.kind in ("after_roll", "before_harm"):
            windows.append(table.position)
            table = Sandbox(table.position, Budget(_PLENTY)).play(Pass(), stop)
        yield Moment(at, action, faces, card, table.view, tuple(windows))
        if not (table.view.fight or table.view.trial) or table.view.outcome or number > turn + 8:
            return
        # Wounds are mended at once, so that each moment is met at the bout's own health.
        at = table.position._replace(view=replace(table.view, prisoners=prisoners))
        action = Rest(luck.below(len(prisoners))) if at.view.fight and luck.below(2) else Roll()
