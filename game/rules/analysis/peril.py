"""Who could die before the next decision. It errs towards warning: a twist counts unless it surely cannot fire."""

from collections.abc import Sequence
from itertools import product

from msgspec.structs import replace

from game.model.actions import Roll
from game.model.steps import Steps, Twist, Who, aim, branches, twists_of, walk
from game.model.timings import FIRED_BY_A_ROUND
from game.model.view import Seats, Throw, View
from game.rules.engine import roll_results, twists
from game.rules.engine.combat import lined_up
from game.rules.engine.select import banned, round_passes, select
from game.rules.verbs import does, verb_of


def peril(view: View, attack: Sequence[int], *, rested: bool = False) -> tuple[Seats, tuple[int, ...]]:
    """Who could die, and the most that twists could cost each seat on top of the attack.

    `view` has this round's fighters chosen, and `attack` is the most that the foe's attack could cost each.

    With `rested`, the view already shows all that this round's rest does.
    """
    fight = view.fight
    assert fight is not None
    rester = () if rested or fight.resting is None else (fight.resting,)
    about = {"rester": rester, "fighters": fight.fighters, "nobody": None}
    due: list[tuple[Steps, Seats]] = _next_phase(view) if fight.rules.phases else [(fight.rules.won, fight.fighters)]
    for at, moment in FIRED_BY_A_ROUND.items():
        if (concerned := about[moment.about]) == ():
            continue
        subjects = twists.subjects(at, concerned or view.seats[:1])
        hung = [(twist, subject) for twist in twists.of_foe(view, at) for subject in subjects]
        hung += [(twist, (seat,)) for seat in concerned or view.seats for twist, _ in twists.carried(view, seat, at)]
        if moment.each_die:
            hung = [(twist, (seat,)) for twist, seats in hung for seat in seats for _ in range(_most_hits(view, seat))]
        due += [(twist.steps, them) for twist, subject in hung if (them := _may_concern(view, twist, subject))]
    fury = sum(_fury(steps) for steps, _ in due)

    seats = range(len(view.prisoners))
    toll = tuple(sum(_most_harm(view, steps, them, seat) for steps, them in due) for seat in seats)

    def worst(seat: int) -> int:
        return toll[seat] + (attack[seat] + fury if seat in fight.targets else 0)

    def health(seat: int) -> int:
        prisoner = view.prisoners[seat]
        return min(prisoner.max_health, prisoner.health + (seat in rester and not banned(view, seat, "heal")))

    return tuple(seat for seat in seats if worst(seat) >= health(seat)), toll


def peril_of_resting_nobody(view: View) -> Seats:
    assert view.fight is not None
    attack = [twists.softened(view, seat, view.fight.attack, attack=True) for seat in range(len(view.prisoners))]
    return peril(replace(view, fight=lined_up(view, Roll())), attack)[0]


def _next_phase(view: View) -> list[tuple[Steps, Seats]]:
    """What would be played between this phase's breaking and the next decision."""
    assert view.fight is not None
    phase, you = view.fight.rules.phases[0], view.seats[:1]
    early = [twist for twist in phase.twists if twist.at == "round_start"]
    return [(phase.steps, you), *((twist.steps, them) for twist in early if (them := _may_concern(view, twist, you)))]


def _most_hits(view: View, seat: int) -> int:
    return max(len(roll_results.symbols(view, Throw(seat, face))) for face in view.prisoners[seat].trade.die)


def _may_concern(view: View, twist: Twist, them: Seats) -> Seats:
    assert view.fight is not None
    if (when := twist.when) is None:
        return them
    if not round_passes(when, view.fight.round + (twist.at == "round_start")):
        return ()
    if twist.at != "round_start" and when.rested not in (None, view.fight.resting is not None):
        return ()
    return tuple(seat for seat in _may_be(view, when.who, them) if when.is_you in (None, seat == view.you))


def _may_be(view: View, who: Who, them: Seats) -> Seats:
    # These three depend on what has happened by then.
    return view.seats if who in ("weakest", "strongest", "everyone_else") else select(view, who, them)


def _fury(steps: Steps) -> int:
    """How much harder the steps could make an attack that is still to come."""
    marks = (step for step in walk(steps) if "marks" in does(step))
    marked = (inner for step in marks for twist in twists_of(step) for inner in twist.steps)
    return sum(max(0, fury(step)) for step in (*walk(steps), *marked) if (fury := verb_of(step).fury))


def _most_harm(view: View, steps: Steps, them: Seats, seat: int) -> int:
    total = 0
    for step in steps:
        aimed_at, ways = _may_be(view, aim(step), them), [*branches(step).values()]
        if (harm := verb_of(step).harm) and seat in aimed_at:
            total += twists.softened(view, seat, harm(step), attack=False)
        if "marks" in does(step):
            # A curse may bite in the very round that lays it, though that round's rest is over.
            soon = (t for t in twists_of(step) if t.at in FIRED_BY_A_ROUND and FIRED_BY_A_ROUND[t.at].about != "rester")
            for twist, one in product(soon, aimed_at):
                times = _most_hits(view, one) if FIRED_BY_A_ROUND[twist.at].each_die else 1
                total += times * _most_harm(view, twist.steps, (one,), seat)
        if "repeats" in does(step):
            total += sum(_most_harm(view, way, (one,), seat) for way in ways for one in aimed_at)
        elif ways:
            subject = tuple(dict.fromkeys((*them, *aimed_at)))
            total += max(_most_harm(view, way, subject, seat) for way in ways)
    return total
