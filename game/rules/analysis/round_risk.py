"""A round of combat as the screen shows it, before the roll and after."""

from collections import defaultdict
from contextlib import suppress
from typing import Final

from msgspec.structs import replace

from game.model.actions import Keep, Pass
from game.model.events import FoeFell, HealthLost, PhaseBroken
from game.model.forecast import KeptRoll, Risk, RoundRisk
from game.model.state import Decision
from game.model.steps import Blow, Pelt, Twist
from game.model.timings import FIRED_BY_A_ROUND
from game.model.view import FoeDie, View
from game.rules.analysis import odds
from game.rules.analysis.forecast import imagine
from game.rules.analysis.what_if import TooManyWays, every_way
from game.rules.engine import roll_results, twists
from game.rules.engine.combat import RoundAction
from game.rules.engine.select import matching
from game.rules.engine.table import Table
from game.rules.flow import items
from game.rules.verbs import may_do

# Four prisoners' dice fall in 625 ways, which take 781 tables. The rest is for a twist that rolls a die.
_MOST_TABLES: Final = 3000


def is_plain(view: View) -> bool:
    """Whether counting the dice's faces tells the whole round, so that `round_risk` answers at once."""
    assert view.fight is not None
    carried = [twist for prisoner in view.prisoners for item in prisoner.items for twist in item.twists]
    carried += [twist for prisoner in view.prisoners for borne in prisoner.marks for twist in borne.mark.twists]
    for phase in view.fight.rules.phases[:1]:
        opening = (*phase.steps, *(step for twist in phase.twists if twist.at == "round_start" for step in twist.steps))
        if may_do(opening) & {"harms", "marks"}:
            return False
    return all(map(_is_counted, (*view.fight.rules.twists, *carried)))


def _is_counted(twist: Twist) -> bool:
    if twist.at == "harm":
        return not (twist.when and (twist.when.foe_has or twist.when.foe_dice_at_most or twist.when.who != "them"))
    return twist.at not in FIRED_BY_A_ROUND or all(isinstance(step, Pelt) for step in twist.steps)


def round_risk(view: View, decision: Decision, action: RoundAction) -> RoundRisk:
    """From here to the next decision, with no item. Where that is too much to play out, it errs towards warning."""
    counted = odds.round_odds(view, action)
    seats = range(len(view.prisoners))
    if is_plain(view):
        hits = zip(counted.struck, counted.loss, strict=True)
        risks = (Risk(hit, loss, loss, hit * (seat in counted.could_die)) for seat, (hit, loss) in enumerate(hits))
        return RoundRisk(counted.finish, tuple(risks), counted.changes)
    with suppress(TooManyWays):
        finish, dies = 0.0, [0.0] * len(seats)
        losses: list[dict[int, float]] = [defaultdict(float) for _ in seats]
        for table, chance in every_way(view, decision, action, _MOST_TABLES):
            finish += chance * any(isinstance(beat.events[0], FoeFell | PhaseBroken) for beat in table.beats)
            for seat, loss in enumerate(_losses(table)):
                dies[seat] += chance * (not table.view.prisoners[seat].health)
                if loss:
                    losses[seat][loss] += chance
        risks = (
            Risk(sum(lost.values()), min(lost, default=0), max(lost, default=0), death)
            for lost, death in zip(losses, dies, strict=True)
        )
        played = RoundRisk(finish, tuple(risks), counted.changes)
        return replace(played, toll=max(counted.toll) if any(map(_exceeds, played.seats, counted.loss)) else 0)
    risks = (Risk(None, 0, counted.loss[s] + counted.toll[s], None if s in counted.could_die else 0) for s in seats)
    return RoundRisk(counted.finish, tuple(risks), counted.changes, max(counted.toll), exact=False)


def _exceeds(risk: Risk, attack: int) -> bool:
    return risk.most > attack


def _losses(table: Table) -> list[int]:
    lost = [0] * len(table.view.prisoners)
    for beat in table.beats:
        for event in beat.events:
            if isinstance(event, HealthLost):
                lost[event.seat] += event.amount
    return lost


def kept_roll(view: View, decision: Decision, face: Keep | None = None) -> KeptRoll:
    table = imagine(view, decision, face or Pass())
    fight, prompt = table.view.fight, table.prompt
    whole = bool(table.view.outcome) or (prompt is not None and (prompt.kind == "round" or not fight))
    breaks = any(isinstance(beat.events[0], PhaseBroken) for beat in table.beats)
    return KeptRoll(tuple(fight.standing) if fight and not breaks else (), tuple(_losses(table)), whole, breaks)


def items_could_help(view: View) -> bool:
    """Whether something that the party could use after the roll bears on the foe's dice."""
    within_reach = [item for prisoner in view.prisoners for item in prisoner.items] + list(view.middle)
    within_reach += [own.item for prisoner in view.prisoners if (own := prisoner.talent) and not own.spent]
    adds = any("adds_symbols" in may_do(twist.steps) for item in view.middle for twist in item.twists)
    return adds or any(item.use and items.nature(item).bears_on_roll for item in within_reach)


def blow(view: View, *, struck: bool) -> tuple[int, tuple[Twist, ...]]:
    """The foe's attack as it would land on anyone, before armour, and the foe's twists that have changed it.

    With `struck`, the dice on the table are taken to have done their work.
    """
    assert view.fight is not None
    if struck:
        doomed = {slot for slots in roll_results.hits(view).values() for slot in slots}
        dice = (FoeDie(die.trait, die.broken or slot in doomed) for slot, die in enumerate(view.fight.dice))
        view = replace(view, fight=replace(view.fight, dice=tuple(dice)))
    assert view.fight is not None
    attack, reasons = view.fight.attack, []
    for twist in twists.of_foe(view, "harm"):
        if all(matching(view, twist.when, (seat,)) for seat in view.seats):
            before = attack
            for step in twist.steps:
                attack = step.on(attack) if isinstance(step, Blow) else attack
            reasons += [twist] * (attack != before)
    return attack, tuple(reasons)
