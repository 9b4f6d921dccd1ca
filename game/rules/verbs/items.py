"""The verbs that give items, take them away and deal them again."""

from msgspec.structs import replace

from game.model.actions import GiveUp
from game.model.events import CompanionChanged, ItemDiscarded, ItemDrawn
from game.model.modes import Tilt
from game.model.state import Task
from game.model.steps import MOST_DRAWN, Deal, Discard, Draw
from game.model.view import Seats, View
from game.rules.engine import companions, curses, hands
from game.rules.engine.select import carries, select
from game.rules.engine.table import Table
from game.rules.verbs.declaration import Verb, shifted


def _draw(table: Table, step: Draw, task: Task) -> None:
    drawer = next(iter(task.them), table.view.seats[0])
    for _ in range(0 if table.imagined else step.count):
        if step.kind == "curse":
            _draw_curse(table, drawer)
        elif step.kind == "companion":
            _free(table, drawer)
        else:
            _draw_thing(table, step, drawer)


def _draw_thing(table: Table, step: Draw, drawer: int) -> None:
    """With a kind, the first such item in the deck, or the top one if it holds none."""
    if not any(item.is_a_thing for item in table.deck):
        table.deck += tuple(table.item_stream.shuffled(table.view.discards))
        table.change(discards=(), deck_size=len(table.deck))
    from_the_top = [item for item in reversed(table.deck) if not item.follows]
    of_its_kind = [item for item in from_the_top if item.kind == step.kind]
    # A curse comes as well as the item that was drawn for, and nobody leaves the cell with one.
    in_the_cell = table.view.card is not None and table.view.card.kind == "start"
    if from_the_top and from_the_top[0].clings and not (of_its_kind or in_the_cell):
        _draw_curse(table, drawer)
    if drawn := next((item for item in of_its_kind or from_the_top if item.is_a_thing), None):
        table.take_from_deck(drawn)
        table.change(middle=(*table.view.middle, drawn))
        table.emit(ItemDrawn(drawn))


def _draw_curse(table: Table, drawer: int) -> None:
    seat = curses.bearer(table.view, drawer)
    if seat is not None and (curse := table.seek("curse")):
        curses.cling(table, curse, seat)


def _free(table: Table, freer: int) -> None:
    """With nobody to walk with, or nobody left to free, the trouble is repaid with an item."""
    seat, freed = companions.escort(table.view, freer), table.seek("companion")
    if freed and seat is not None:
        companions.free(table, freed, seat)
        return
    if freed:
        table.change(discards=(*table.view.discards, freed))
        table.emit(CompanionChanged(freed, freer, "alone"))
    _draw_thing(table, Draw(), freer)


def _tilted(step: Draw, tilt: Tilt, _size: int) -> Draw:
    return (
        step
        if step.kind in ("curse", "companion")
        else replace(step, count=shifted(step.count, tilt.draws, MOST_DRAWN))
    )


DRAW = Verb(
    Draw,
    _draw,
    stands="anywhere",
    does=lambda step: {"gives_curse"} if step.kind == "curse" else {"gives_item"},
    tilted=_tilted,
)


def payments(view: View, step: Discard, task: Task) -> list[GiveUp]:
    return [
        GiveUp(seat, item.id)
        for seat in select(view, step.who, task.them)
        for item in hands.distinct(view.prisoners[seat].items)
        if step.kind == item.kind or (item.is_a_thing and not step.kind)
    ]


def _discard(table: Table, step: Discard, task: Task) -> None:
    choices = payments(table.view, step, task)
    if len(choices) > 1 and step.random:
        # Two copies of an item are two chances to lose one.
        lots = [way for way in choices for item in table.view.prisoners[way.seat].items if item.id == way.item]
        give_up(table, task, lots[table.draw_lots(len(lots))])
    elif len(choices) > 1:
        table.ask("item", task)
    elif choices:
        give_up(table, task, choices[0])
    else:
        table.push(step.otherwise, task)


def give_up(table: Table, task: Task, action: GiveUp) -> None:
    assert isinstance(task.step, Discard)
    if task.step.kind == "companion":
        companions.wound(table, action.seat)
    else:
        table.emit(ItemDiscarded(hands.throw_away(table, action.seat, action.item), action.seat, task.step.random))
    table.push(task.step.then, task, (action.seat,))


def _able_to_pay(view: View, step: Discard, seats: Seats) -> Seats:
    return tuple(seat for seat in seats if carries(view.prisoners[seat], step.kind or "anything")) or seats


DISCARD = Verb(Discard, _discard, stands="anywhere", does={"takes_item"}, nameable=_able_to_pay)

DEAL = Verb(Deal, lambda table, _step, _task: hands.deal_again(table), stands="anywhere", does={"moves_items"})
