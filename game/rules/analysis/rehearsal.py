"""What a foe's twists do, round by round, found by playing the rounds with loaded dice."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import dropwhile, product
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.model import events
from game.model.actions import Rest
from game.model.steps import Fight, Twist, conditions_in
from game.model.timings import TIMINGS
from game.model.traits import TRAITS, Face, Trait
from game.model.view import Cause, Combat, FoeDie, Throw, View
from game.rules.analysis.sandbox import UNSEEN, Budget, Position, Sandbox
from game.rules.analysis.sparring import EVEN_DIE, opening, party
from game.rules.engine import twists
from game.rules.engine.combat import RoundAction, fighters_for
from game.rules.engine.select import asks_the_round
from game.rules.engine.table import Table
from game.rules.flow.legal import answers

_ROUNDS: Final = 10
_TAKES: Final = 3
_STEPS: Final = 1_000
_MOST_ITEMS: Final = 4
# Later rounds are taken for earlier ones, a whole number of common periods back.
_PERIOD: Final = 12


class Scene(NamedTuple):
    """No more of a fight than a rehearsal needs, so that one serves for many fights."""

    rules: Fight
    size: int
    round: int
    attack: int
    spent: tuple[str, ...]
    items: int


class Toll(NamedTuple):
    """The mean of one round that the foe lives through, from its throw to the next round's."""

    # The chance that no twist has stopped the fight before it.
    reached: float
    # Above the foe's usual attack as the rehearsal began.
    attack: float
    # Gained by the foe.
    dice: float
    # Lost by YOU and by each of the others, the attack and the rest aside.
    yours: float
    theirs: float
    items: float


class Backlash(NamedTuple):
    """The mean of what the foe's twists do for each die that is broken."""

    # Lost by whoever broke it, and by each of the others.
    own: float = 0
    others: float = 0
    # Added to this round's attack alone, and for good.
    attack: float = 0
    rage: float = 0
    dice: float = 0


def scene(view: View) -> Scene:
    fight = view.fight
    assert fight is not None
    rules = _alone(fight.rules) if fight.rules.phases else fight.rules
    number = min(fight.round, _PERIOD + fight.round % _PERIOD) if _timed(rules) else 1
    spent = tuple([key for key in view.spent if key.startswith("foe ")])
    carried = min(_MOST_ITEMS, sum([len(prisoner.goods) for prisoner in view.prisoners]))
    return Scene(rules, len(view.prisoners), number, fight.usual_attack, spent, carried)


@lru_cache(maxsize=1024)
def _alone(rules: Fight) -> Fight:
    return replace(rules, phases=())


@lru_cache(maxsize=1024)
def _timed(rules: Fight) -> bool:
    """Whether any condition within it asks which round it is."""
    return any(map(asks_the_round, conditions_in(rules)))


def staged(fight: Scene, foe: tuple[Trait, ...]) -> View:
    """The scene with an average party, and these dice standing."""
    view = party((EVEN_DIE,) * fight.size, share_of_health=0.65)
    hands = [(UNSEEN,) * len(range(seat, fight.items, fight.size)) for seat in view.seats]
    prisoners = tuple(replace(p, items=held) for p, held in zip(view.prisoners, hands, strict=True))
    combat = Combat(fight.rules, "", tuple(map(FoeDie, foe)), fight.attack, fight.attack, fight.round)
    return replace(view, prisoners=prisoners, fight=replace(combat, fighters=view.seats), spent=fight.spent)


@lru_cache(maxsize=4096)
def tolls(fight: Scene, *, resting: bool) -> tuple[Toll, ...]:
    """The coming rounds, with the foe always down to its last two dice, and with or without a rest in each."""
    if fight.items not in (0, _MOST_ITEMS):
        laden = tolls(fight._replace(items=_MOST_ITEMS), resting=resting)
        if not any(toll.items for toll in laden):
            return laden
    found = []
    for takes in zip(*[_take(fight, take, resting=resting) for take in range(_TAKES)], strict=True):
        reached = sum(take.reached for take in takes)
        sums = [sum(column) for column in zip(*takes, strict=True)][1:]
        found.append(Toll(reached / _TAKES, *(total / max(1, reached) for total in sums)))
    return tuple(found)


def _for_each_die(twist: Twist) -> bool:
    return TIMINGS[twist.at].each_die and not twist.once


def _set_up(fight: Scene, foe: tuple[Trait, ...], budget: Budget, *, for_each_die: bool) -> Position:
    """With only those of the foe's twists that fire for each die, or only the others."""
    kept = (twist if _for_each_die(twist) == for_each_die else replace(twist, steps=()) for twist in fight.rules.twists)
    view = staged(fight._replace(rules=replace(fight.rules, twists=tuple(kept))), foe)
    # Health is ample, so that nobody dies of a rehearsal.
    view = replace(view, prisoners=tuple(replace(p, health=500, max_health=999) for p in view.prisoners))
    # A plain fight lends its agenda, so that the foe's own opening is not played again.
    plain = Sandbox(opening(party((EVEN_DIE,) * fight.size), Fight(1, TRAITS)), budget).play(None)
    return plain.position._replace(view=view)


@lru_cache(maxsize=4096)
def backlash(fight: Scene) -> Backlash | None:
    """Kept apart from the `tolls`, since it goes by the number of the foe's dice and not of the rounds."""
    if not any(map(_for_each_die, fight.rules.twists)):
        return None
    budget, foe, found = Budget(_STEPS), TRAITS * 2, []
    start = _set_up(fight, foe, budget, for_each_die=True)
    assert start.prompt is not None
    for seat, face in product(range(fight.size), EVEN_DIE):
        fired = Table.imagine(replace(start.view, throws=(Throw(seat, face),)), (*start.agenda, start.prompt.task))
        twists.fire(fired, "break", (seat,))
        table, beats = _to_next_round(Sandbox(Position(fired.view, tuple(fired.agenda)), budget).play(None), budget)
        if after := table.view.fight:
            changes, rage = health_changes(beats), after.usual_attack - fight.attack
            others = (changes[seat] - changes.total()) / (fight.size - 1)
            found.append(
                (-changes[seat], others, after.attack - after.usual_attack, rage, len(after.standing) - len(foe))
            )
    return Backlash(*(sum(column) / len(found) for column in zip(*found, strict=True)))


def _take(fight: Scene, take: int, *, resting: bool) -> Iterator[Toll]:
    budget = Budget(_STEPS)
    budget.luck.state = take
    at = _set_up(fight, (), budget, for_each_die=False)
    played = 0
    while played < _ROUNDS and at.view.fight and at.prompt and budget.left > 0:
        toll, at = _round(at, take + played, budget, resting=resting, first=not played)
        yield toll._replace(attack=toll.attack - fight.attack)
        played += 1
    yield from [Toll(budget.left <= 0, 0, 0, 0, 0, 0)] * (_ROUNDS - played)


def _round(at: Position, turn: int, budget: Budget, *, resting: bool, first: bool) -> tuple[Toll, Position]:
    """Everyone rolls one trait and the foe has two, so the roll alone never ends the fight."""
    assert at.view.fight is not None
    assert at.prompt is not None
    traits = TRAITS * 2
    foe = (FoeDie(traits[turn % 3]), FoeDie(traits[turn % 3 + 1]))
    view = replace(at.view, fight=(fight := replace(at.view.fight, dice=foe)))
    ways = [way for way in answers(view, at.prompt) if isinstance(way, Rest) == resting] or answers(view, at.prompt)
    action = ways[turn % len(ways)]
    assert isinstance(action, RoundAction)
    trait = traits[turn % 3 + turn // 3 % 2 * 2]
    faces = [Face(trait, (seat + turn) % 3 == 0) for seat in fighters_for(view, action)]
    table, beats = _to_next_round(Sandbox(at._replace(view=view), budget, faces).play(action), budget)
    after = table.position
    if fell := [at for at, beat in enumerate(beats) if isinstance(beat.events[0], events.FoeFell)]:
        # A twist has broken the last die. A fresh foe takes over, since a real one may have more.
        after = at._replace(view=replace(beats[fell[0]].view, fight=replace(fight, round=fight.round + 1)))
        beats = beats[: fell[0]]
    if first:
        # What comes before the first throw has already happened on the real table.
        beats = list(dropwhile(lambda beat: not isinstance(beat.events[0], events.DiceRolled), beats))
    return _toll(beats, len(view.prisoners)), after


def _to_next_round(table: Sandbox, budget: Budget) -> tuple[Sandbox, list[events.Beat]]:
    """Every question on the way gets its first answer."""
    beats = table.beats
    while table.prompt and table.view.fight and table.prompt.kind != "round" and budget.left > 0:
        table = Sandbox(table.position, budget).play(answers(table.view, table.prompt)[0])
        beats += table.beats
    return table, beats


def _toll(beats: list[events.Beat], size: int) -> Toll:
    attack = dice = items = 0
    for event, fight in ((event, beat.view.fight) for beat in beats for event in beat.events):
        match event:
            case events.Blocked() | events.HealthLost(cause=Cause(kind="attack")) if fight:
                attack = fight.attack
            case events.FoeDiceAdded():
                dice += len(event.slots)
            case events.FoeDiceBroken(seat=None):
                dice -= len(event.slots)
            case events.ItemDiscarded() | events.ItemDrawn():
                items += 1 if isinstance(event, events.ItemDiscarded) else -1
    changes = health_changes(beats)
    return Toll(1, attack, dice, -changes[0], (changes[0] - changes.total()) / (size - 1), items)


def health_changes(beats: list[events.Beat]) -> Counter[int]:
    """By seat, leaving out the foe's attack and the rest itself."""
    changes: Counter[int] = Counter()
    for event in (event for beat in beats for event in beat.events):
        if isinstance(event, events.HealthLost | events.HealthGained) and event.cause.kind not in ("attack", "rest"):
            changes[event.seat] += event.amount if isinstance(event, events.HealthGained) else -event.amount
    return changes
