"""Using items. When one can be used follows from its steps, so that no card has to say."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.model.actions import Use
from game.model.cards import Item
from game.model.events import ItemUsed, TalentUsed
from game.model.state import AFTER_A_ROLL, BETWEEN_CHAPTERS, DecisionKind, Task
from game.model.steps import (
    Choose,
    Each,
    Heal,
    If,
    Sicken,
    Step,
    Unmark,
    Who,
    aim,
    branches,
    condition_of,
    names_a_trait,
    twists_of,
    walk,
)
from game.model.timings import TIMINGS
from game.model.traits import TRAITS, Trait
from game.model.view import Cause, Seats, View
from game.rules.engine import companions, hands, roll_results
from game.rules.engine.select import banned, matching, select
from game.rules.engine.table import Table
from game.rules.verbs import does, may_do
from game.rules.verbs.declaration import ON_THE_FOE, ON_THE_ROLL
from game.rules.verbs.marks import bearers


class Nature(Struct, frozen=True):
    """What an item's use involves."""

    changes_roll: bool
    rerolls: tuple[Who, ...]
    own_die: bool
    touches_foe: bool
    # Breaking the foe's dice is all the good that it does.
    only_breaks: bool
    ends_fight: bool
    wards: bool
    heals_only: tuple[Who, ...]
    safe_under_a_blow: bool
    marks_for_fight: bool
    names_trait: bool
    names_foe_die: bool
    names_unhit_die: bool
    # Its `blow` or `symbol` may be for someone other than the user.
    reaches_others: bool
    bears_on_roll: bool
    cures: bool
    # It can be used, or does something more, only before a fight's first roll.
    opens_a_fight: bool


@lru_cache(maxsize=1024)
def nature(item: Item) -> Nature:
    steps = [step for step in walk(item.use) if does(step) != {"tells"}]
    effects = may_do(item.use)
    needs = [option.needs for step in steps if isinstance(step, Choose) for option in step.options]
    too_late = bool(effects & (ON_THE_ROLL | ON_THE_FOE))
    return Nature(
        changes_roll=bool(effects & ON_THE_ROLL),
        rerolls=tuple(aim(step) for step in steps if "rerolls" in does(step)),
        own_die="adds_symbols" in effects,
        touches_foe=bool(effects & ON_THE_FOE),
        only_breaks="breaks_foe_dice" in effects
        and all("breaks_foe_dice" in does(step) or does(step) <= {"harms", "takes_item", "repeats"} for step in steps),
        ends_fight="ends_fight" in effects,
        wards="changes_blow" in effects,
        heals_only=tuple(map(aim, steps)) if all(does(step) == {"heals"} for step in steps) else (),
        safe_under_a_blow=not too_late and bool(effects & {"heals", "changes_blow"}),
        marks_for_fight="marks_briefly" in effects and not effects & {"heals", "gives_item", "lifts_mark"},
        names_trait=any(map(names_a_trait, steps)),
        names_foe_die="names_foe_die" in effects,
        names_unhit_die="names_unhit_die" in effects,
        reaches_others=any(branches(step) and aim(step) != "them" for step in steps),
        bears_on_roll=too_late or any(TIMINGS[twist.at].only for step in steps for twist in twists_of(step)),
        cures="lifts_mark" in effects,
        opens_a_fight=any(test and test.before_fight for test in (item.when, *map(condition_of, steps), *needs)),
    )


def uses(view: View, kind: DecisionKind) -> list[Use]:
    """Every use of an item or a talent that would do something now."""
    found = []
    for seat, prisoner in enumerate(view.prisoners):
        usable = _usable(prisoner.items, view.middle)
        if not usable or banned(view, seat, "items"):
            continue
        for item, from_middle in usable:
            if _in_reach(view, seat, item, from_middle) and _timely(view, kind, seat, item):
                found += [Use(seat, item.id, from_middle, trait) for trait in _nameable(view, kind, seat, item)]
    for seat, prisoner in enumerate(view.prisoners):
        # A talent is no item, so a ban on items leaves it alone.
        if (talent := prisoner.talent) and not talent.spent and _timely(view, kind, seat, talent.item):
            found += [
                Use(seat, talent.item.id, False, trait, True) for trait in _nameable(view, kind, seat, talent.item)
            ]
    return found


def last_chances(view: View) -> list[Use]:
    """The uses that are open before a fight's first roll, and never after it."""
    if not (view.fight and view.fight.unfought):
        return []
    return [use for use in uses(view, "round") if nature(item_of(view, use)).opens_a_fight]


@lru_cache(maxsize=256)
def _usable(held: tuple[Item, ...], middle: tuple[Item, ...]) -> tuple[tuple[Item, bool], ...]:
    """Each different item that has a use, and whether it lies in the middle."""
    places = ((held, False), (middle, True))
    return tuple((item, from_middle) for items, from_middle in places for item in hands.distinct(items) if item.use)


def _spent_key(view: View, seat: int, item: Item) -> str:
    # The chapter's use belongs to the item, or passing it round would give everyone one.
    return f"{seat} {item.id} {view.rolls}" if item.uses == "each_round" else item.id


def _in_reach(view: View, seat: int, item: Item, from_middle: bool) -> bool:
    if item.uses == "once":
        return True
    if from_middle or (item.uses == "each_round" and not (view.fight or view.trial)):
        return False
    holders = [view.prisoners[seat]] if item.uses == "each_round" else view.prisoners
    copies = sum(held.id == item.id for holder in holders for held in holder.items)
    return view.spent.count(_spent_key(view, seat, item)) < copies


def _timely(view: View, kind: DecisionKind, seat: int, item: Item) -> bool:
    what = nature(item)
    if view.harm and not what.safe_under_a_blow:
        return False
    if what.wards and not (view.harm and (what.reaches_others or view.harm.losses[seat])):
        return False
    if what.changes_roll and not (kind in AFTER_A_ROLL and _has_dice(view, seat, what)):
        return False
    if what.touches_foe and (not view.fight or not view.fight.standing or (what.ends_fight and view.cornered)):
        return False
    if what.only_breaks and view.fight and view.fight.out_of_reach:
        return False
    if what.marks_for_fight and kind in BETWEEN_CHAPTERS:
        return False
    if what.heals_only and not any(_hurt(view, select(view, who, (seat,))) for who in what.heals_only):
        return False
    if what.cures and not any(_would_act(view, step, (seat,)) for step in item.use):
        return False
    return bool(matching(view, item.when, (seat,)))


def _would_act(view: View, step: Step, them: Seats) -> bool:
    """False if the step could only lift marks that nobody bears, or heal those who cannot gain."""
    seats = select(view, aim(step), them)
    match step:
        case Heal():
            return _hurt(view, seats)
        case Unmark():
            return bool(bearers(view, step, seats)) or any(_would_act(view, inner, them) for inner in step.otherwise)
        case Sicken() if step.change < 0:
            return any(view.prisoners[seat].sickness for seat in seats)
        case Each():
            return any(_would_act(view, inner, (seat,)) for inner in step.steps for seat in seats)
        case If():
            passing = matching(view, step.when, them)
            return any(_would_act(view, inner, passing or them) for inner in (step.then if passing else step.otherwise))
    ahead = (inner for branch in branches(step).values() for inner in branch)
    return bool(does(step) - {"tells"}) or any(_would_act(view, inner, them) for inner in ahead)


def _has_dice(view: View, seat: int, what: Nature) -> bool:
    if what.own_die and not (view.throws if what.reaches_others else view.throw_of(seat)):
        return False
    them = view.seats if what.reaches_others else (seat,)
    return all(any(map(view.throw_of, select(view, who, them))) for who in what.rerolls)


def _hurt(view: View, seats: tuple[int, ...]) -> bool:
    return any(view.prisoners[s].health < view.prisoners[s].max_health and not banned(view, s, "heal") for s in seats)


def _nameable(view: View, kind: DecisionKind, seat: int, item: Item) -> Sequence[Trait | None]:
    what = nature(item)
    if not what.names_trait:
        return [None]
    if view.fight and what.names_unhit_die and kind in AFTER_A_ROLL:
        return [trait for trait in TRAITS if trait in roll_results.unhit(view).values()]
    if view.fight and (what.own_die or what.names_foe_die):
        return [trait for trait in TRAITS if trait in view.fight.standing]
    if view.trial and what.own_die:
        return [trait for trait in TRAITS if trait in view.trial.rules.wants and not banned(view, seat, trait)][:1]
    return list(TRAITS)


def item_of(view: View, action: Use) -> Item:
    if action.talent and (talent := view.prisoners[action.seat].talent):
        return talent.item
    return hands.find(view, None if action.from_middle else action.seat, action.item)


def use(table: Table, action: Use) -> None:
    item = item_of(table.view, action)
    if action.talent and (talent := table.view.prisoners[action.seat].talent):
        table.change_prisoner(action.seat, talent=replace(talent, spent=True))
    elif item.follows:
        companions.wound(table, action.seat)
    elif item.uses == "once":
        hands.throw_away(table, None if action.from_middle else action.seat, item.id)
    else:
        table.change(spent=(*table.view.spent, _spent_key(table.view, action.seat, item)))
    if not item.follows:
        table.emit(TalentUsed(item, action.seat) if action.talent else ItemUsed(item, action.seat, action.from_middle))
    table.push(item.use, Task(item.use[0], (action.seat,), Cause("item", item.title), action.trait))
