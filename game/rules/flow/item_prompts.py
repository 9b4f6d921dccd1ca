"""Items at any time, without nagging: the game stops after a roll or before harm only if an item could matter."""

from contextlib import suppress

from game.model.actions import Use
from game.model.state import Prompt, Task, Urgency
from game.model.view import View
from game.rules.engine import hands, roll_results, twists
from game.rules.engine.table import Table, Unknowable
from game.rules.flow import agenda, items
from game.rules.flow.futures import ended_fight, futures

_MOST_URGENT_FIRST: tuple[Urgency, ...] = ("vital", "decisive", "helpful")
_HEAVY_BLOW = 6
_WORTH_A_FRIEND = 5


def offer(table: Table, task: Task) -> None:
    view = table.view
    graded = _before_harm(table, task) if view.harm else _after_roll(table, task)
    if graded:
        offers = tuple(sorted(graded, key=lambda use: _MOST_URGENT_FIRST.index(graded[use])))
        table.prompt = Prompt("before_harm" if view.harm else "after_roll", task, graded[offers[0]], offers)


def _survivable(table: Table, task: Task, use: Use) -> list[Table | None]:
    return [after for after in futures(table, task, use) if after is None or after.view.outcome != "died"]


def _margins(view: View) -> list[int]:
    assert view.harm is not None
    return [prisoner.health - loss for prisoner, loss in zip(view.prisoners, view.harm.losses, strict=True)]


def _before_harm(table: Table, task: Task) -> dict[Use, Urgency]:
    view = table.view
    margins = _margins(view)
    doomed = [seat for seat, margin in enumerate(margins) if margin <= 0]
    graded: dict[Use, Urgency] = {}
    for use in items.uses(view, "before_harm"):
        item = items.item_of(view, use)
        wards = items.nature(item).wards
        # Food does as much good after a blow that does not kill.
        if not (doomed or wards):
            continue
        results = _survivable(table, task, use)
        if any(after is None or _margins(after.view)[seat] > margins[seat] for seat in doomed for after in results):
            graded[use] = "vital"
        elif not doomed and any(after is None or after.view.harm != view.harm for after in results):
            # A talent is there to be planned around, so its moment must not pass unseen.
            its_moment = use.talent and view.harm is not None and sum(view.harm.losses) >= _HEAVY_BLOW
            its_moment |= item.follows and view.harm is not None and view.harm.losses[use.seat] >= _WORTH_A_FRIEND
            graded[use] = "helpful" if item.uses == "once" and not its_moment else "decisive"
    return graded


def shortfall(view: View, *, several: bool) -> tuple[int, int]:
    """What keeps this roll from settling the matter, and the lesser trouble: harm taken, or symbols lacking."""
    if view.fight:
        left, losses = roll_results.round_result(view)
        return left, sum(losses.values())
    if trial := view.trial:
        totals = roll_results.totals_after(view)
        scores = [sum(totals)] if trial.rules.together else [totals[seat] for seat in trial.rolling]
        lacking = [max(0, trial.rules.need - score) for score in scores]
        # On the last try, coming closer is worth nothing unless another item can do the rest.
        return sum(map(bool, lacking)), sum(lacking) if trial.tries_left > 1 or several else 0
    return 0, 0


def _someone_dies(table: Table) -> bool:
    scratch = Table.imagine(table.view, tuple(table.agenda))
    with suppress(Unknowable):
        agenda.run(scratch)
    return scratch.view.outcome == "died"


def _several(view: View, uses: list[Use]) -> bool:
    """Whether these uses are of more than one item or talent, counting copies."""
    places = {(None if use.from_middle else use.seat, use.item) for use in uses if not use.talent}
    talents = len({use.seat for use in uses if use.talent})
    return talents + sum(item.id == item_id for place, item_id in places for item in hands.held_at(view, place)) > 1


def _after_roll(table: Table, task: Task) -> dict[Use, Urgency]:
    view = table.view
    uses = [use for use in items.uses(view, "after_roll") if items.nature(items.item_of(view, use)).bears_on_roll]
    several = _several(view, uses)
    if not uses or ((now := shortfall(view, several=several)) == (0, 0) and not twists.hang_on_the_roll(view)):
        return {}
    doomed = _someone_dies(table)
    graded: dict[Use, Urgency] = {}
    for use in uses:
        item = items.item_of(view, use)
        what = items.nature(item)
        # A twist can kill for the face alone, and any reroll might escape that.
        helps, settles = doomed and bool(what.rerolls), False
        for after in _survivable(table, task, use):
            if after is None:
                helps = True
                continue
            then = (0, 0) if ended_fight(after) else shortfall(after.view, several=several)
            helps |= then[0] < now[0] or then[1] < now[1]
            settles |= (then[0] == 0 if view.fight else then[0] < now[0]) and not what.ends_fight
        if helps:
            graded[use] = "vital" if doomed else "decisive" if settles or item.uses != "once" else "helpful"
    return graded
