"""The verbs that give items, take them away and deal them again."""

from msgspec.structs import replace

from game.model.actions import GiveUp
from game.model.events import ItemDiscarded, ItemDrawn
from game.model.state import Task
from game.model.steps import MOST_DRAWN, Deal, Discard, Draw
from game.model.view import Seats, View
from game.rules.engine import hands
from game.rules.engine.select import carries, select
from game.rules.engine.table import Table
from game.rules.verbs.declaration import Verb, shifted


def _draw(table: Table, step: Draw, _task: Task) -> None:
    """With a kind, the first such item in the deck, or the top one if it holds none."""
    for _ in range(0 if table.imagined else step.count):
        if not table.deck:
            table.deck = tuple(table.item_stream.shuffled(table.view.discards))
            table.change(discards=())
        if not table.deck:
            return
        deck = list(table.deck)
        item = deck.pop(max((at for at, item in enumerate(deck) if item.kind == step.kind), default=-1))
        table.deck, table.revealed = tuple(deck), True
        table.change(middle=(*table.view.middle, item), deck_size=len(deck))
        table.emit(ItemDrawn(item))


DRAW = Verb(
    Draw,
    _draw,
    stands="anywhere",
    does={"gives_item"},
    tilted=lambda step, tilt, _size: replace(step, count=shifted(step.count, tilt.draws, MOST_DRAWN)),
)


def payments(view: View, step: Discard, task: Task) -> list[GiveUp]:
    return [
        GiveUp(seat, item.id)
        for seat in select(view, step.who, task.them)
        for item in hands.distinct(view.prisoners[seat].items)
        if step.kind in (None, item.kind)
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
    table.emit(ItemDiscarded(hands.throw_away(table, action.seat, action.item), action.seat, task.step.random))
    table.push(task.step.then, task, (action.seat,))


def _able_to_pay(view: View, step: Discard, seats: Seats) -> Seats:
    return tuple(seat for seat in seats if carries(view.prisoners[seat], step.kind or "anything")) or seats


DISCARD = Verb(Discard, _discard, stands="anywhere", does={"takes_item"}, nameable=_able_to_pay)

DEAL = Verb(Deal, lambda table, _step, _task: hands.deal_again(table), stands="anywhere", does={"moves_items"})
