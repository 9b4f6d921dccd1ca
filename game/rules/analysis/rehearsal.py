"""What a foe's twists do, round by round, found by playing the rounds with loaded dice."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import dropwhile
from typing import Final, NamedTuple

from msgspec import Struct
from msgspec.structs import astuple, replace

from game.model import events
from game.model.actions import Rest
from game.model.steps import Condition, Fight
from game.model.traits import TRAITS, Face, Trait
from game.model.view import Cause, Combat, FoeDie, View
from game.rules.analysis.sandbox import UNSEEN, Budget, Position, Sandbox
from game.rules.analysis.sparring import EVEN_DIE, opening, party
from game.rules.engine.combat import RoundAction, fighters_for
from game.rules.engine.select import asks_the_round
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


def scene(view: View) -> Scene:
    fight = view.fight
    assert fight is not None
    number = min(fight.round, _PERIOD + fight.round % _PERIOD) if _timed(fight.rules) else 1
    spent = tuple([key for key in view.spent if key.startswith("foe ")])
    carried = min(_MOST_ITEMS, sum([len(prisoner.items) for prisoner in view.prisoners]))
    return Scene(fight.rules, len(view.prisoners), number, fight.usual_attack, spent, carried)


@lru_cache(maxsize=1024)
def _timed(written: object) -> bool:
    """Whether any condition within it asks which round it is."""
    if isinstance(written, Condition):
        return asks_the_round(written)
    parts = astuple(written) if isinstance(written, Struct) else written if isinstance(written, tuple) else ()
    return any(map(_timed, parts))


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


def _take(fight: Scene, take: int, *, resting: bool) -> Iterator[Toll]:
    view, budget = staged(fight, ()), Budget(_STEPS)
    budget.luck.state = take
    # Health is ample, so that nobody dies of a rehearsal.
    view = replace(view, prisoners=tuple(replace(p, health=500, max_health=999) for p in view.prisoners))
    # A plain fight lends its agenda, so that the foe's own opening is not played again.
    plain = Sandbox(opening(party((EVEN_DIE,) * fight.size), Fight(1, TRAITS)), budget).play(None)
    at = plain.position._replace(view=view)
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
    table = Sandbox(at._replace(view=view), budget, faces).play(action)
    beats = table.beats
    while table.prompt and table.view.fight and table.prompt.kind != "round" and budget.left > 0:
        table = Sandbox(table.position, budget).play(answers(table.view, table.prompt)[0])
        beats += table.beats

    after = table.position
    if fell := [at for at, beat in enumerate(beats) if isinstance(beat.events[0], events.FoeFell)]:
        # A twist has broken the last die. A fresh foe takes over, since a real one may have more.
        after = at._replace(view=replace(beats[fell[0]].view, fight=replace(fight, round=fight.round + 1)))
        beats = beats[: fell[0]]
    if first:
        # What comes before the first throw has already happened on the real table.
        beats = list(dropwhile(lambda beat: not isinstance(beat.events[0], events.DiceRolled), beats))
    return _toll(beats, len(view.prisoners)), after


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
