"""Who could die before the next decision. It errs towards warning: a twist counts unless it surely cannot fire."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.model.steps import Attack, Blow, Each, Hurt, If, Mark, Steps, Timing, Twist, Who, branches, walk
from game.model.view import Seats, View
from game.rules.engine import twists
from game.rules.engine.select import banned, round_passes, select

_OF_FIGHTERS: tuple[Timing, ...] = ("strike", "hit", "miss", "wound")
_OF_NOBODY: tuple[Timing, ...] = ("round_end", "round_start", "fight_won")


def peril(view: View, attack: Sequence[int], *, rested: bool = False) -> tuple[Seats, tuple[int, ...]]:
    """Who could die, and the most that twists could cost each seat on top of the attack.

    `view` has this round's fighters chosen, and `attack` is the most that the foe's attack could cost each.

    With `rested`, the view already shows all that this round's rest does.
    """
    fight = view.fight
    assert fight is not None
    rester = () if rested or fight.resting is None else (fight.resting,)
    moments: list[tuple[Timing, Seats | None]] = [("rest", rester)]
    moments += [(at, fight.fighters) for at in _OF_FIGHTERS] + [(at, None) for at in _OF_NOBODY]
    due: list[tuple[Steps, Seats]] = [(fight.rules.won, fight.fighters)]
    for at, concerned in moments:
        if concerned == ():
            continue
        hung = [(twist, concerned or view.seats[:1]) for twist in twists.of_foe(view, at)]
        hung += [(twist, (seat,)) for seat in concerned or view.seats for twist, _ in twists.carried(view, seat, at)]
        due += [(twist.steps, them) for twist, subject in hung if (them := _may_concern(view, twist, subject))]
    fury = sum(_fury(steps) for steps, _ in due)

    seats = range(len(view.prisoners))
    toll = tuple(sum(_most_harm(view, steps, them, seat) for steps, them in due) for seat in seats)

    def worst(seat: int) -> int:
        return toll[seat] + (attack[seat] + fury if seat in fight.fighters else 0)

    def health(seat: int) -> int:
        prisoner = view.prisoners[seat]
        return min(prisoner.max_health, prisoner.health + (seat in rester and not banned(view, seat, "heal")))

    return tuple(seat for seat in seats if worst(seat) >= health(seat)), toll


def peril_of_resting_nobody(view: View) -> Seats:
    assert view.fight is not None
    attack = [twists.softened(view, seat, view.fight.attack, attack=True) for seat in range(len(view.prisoners))]
    return peril(replace(view, fight=replace(view.fight, fighters=view.seats, rolled=True)), attack)[0]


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
    marked = (inner for step in walk(steps) if isinstance(step, Mark) for twist in step.twists for inner in twist.steps)
    return sum(max(0, step.change) for step in (*walk(steps), *marked) if isinstance(step, Attack | Blow))


def _most_harm(view: View, steps: Steps, them: Seats, seat: int) -> int:
    total = 0
    for step in steps:
        if isinstance(step, Hurt):
            if seat in _may_be(view, step.who, them):
                total += twists.softened(view, seat, step.amount, attack=False)
        elif isinstance(step, Each):
            total += sum(_most_harm(view, step.steps, (one,), seat) for one in _may_be(view, step.who, them))
        elif isinstance(step, Mark):
            # A curse may bite in the very round that lays it.
            soon = [twist for twist in step.twists if twist.at in _OF_FIGHTERS + _OF_NOBODY]
            bearers = _may_be(view, step.who, them)
            total += sum(_most_harm(view, twist.steps, (one,), seat) for twist in soon for one in bearers)
        else:
            subject = (*them, *_may_be(view, step.when.who, them)) if isinstance(step, If) else them
            total += max((_most_harm(view, branch, subject, seat) for branch in branches(step).values()), default=0)
    return total
