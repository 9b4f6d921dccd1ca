"""Where items are: the deck, the middle, the prisoners' hands and the discards."""

from collections.abc import Iterable
from functools import lru_cache

from game.model.actions import Drop, Give, GiveUp, Handover, Take
from game.model.cards import HANDS, Item
from game.model.events import ItemDiscarded, ItemDrawn, ItemMoved
from game.model.state import Task
from game.model.steps import Discard, Draw
from game.model.view import View
from game.rules.engine.select import select
from game.rules.engine.table import Table


def held_at(view: View, place: int | None) -> tuple[Item, ...]:
    """The items in a prisoner's hands, or for None in the middle."""
    return view.middle if place is None else view.prisoners[place].items


def distinct(items: Iterable[Item]) -> Iterable[Item]:
    return {item.id: item for item in items}.values()


def find(view: View, place: int | None, item_id: str) -> Item:
    return next(item for item in held_at(view, place) if item.id == item_id)


def _set(table: Table, place: int | None, items: tuple[Item, ...]) -> None:
    if place is None:
        table.change(middle=items)
    else:
        table.change_prisoner(place, items=items)


def _lift(table: Table, place: int | None, item_id: str) -> Item:
    items = list(held_at(table.view, place))
    item = items.pop([item.id for item in items].index(item_id))
    _set(table, place, tuple(items))
    return item


def _lay(table: Table, place: int | None, item: Item) -> None:
    _set(table, place, (*held_at(table.view, place), item))


def throw_away(table: Table, place: int | None, item_id: str) -> Item:
    item = _lift(table, place, item_id)
    table.change(discards=(*table.view.discards, item))
    return item


def clear_middle(table: Table) -> None:
    table.emit(*[ItemDiscarded(throw_away(table, None, item.id), None) for item in table.view.middle])


def draw(table: Table, step: Draw, _task: Task) -> None:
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


def payments(view: View, step: Discard, task: Task) -> list[GiveUp]:
    return [
        GiveUp(seat, item.id)
        for seat in select(view, step.who, task.them)
        for item in distinct(view.prisoners[seat].items)
        if step.kind in (None, item.kind)
    ]


def demand(table: Table, step: Discard, task: Task) -> None:
    choices = payments(table.view, step, task)
    if len(choices) > 1:
        table.ask("item", task)
    elif choices:
        give_up(table, task, choices[0])
    else:
        table.push(step.otherwise, task)


def give_up(table: Table, task: Task, action: GiveUp) -> None:
    assert isinstance(task.step, Discard)
    table.emit(ItemDiscarded(throw_away(table, action.seat, action.item), action.seat))
    table.push(task.step.then, task, (action.seat,))


@lru_cache(maxsize=4096)
def _swaps(held: tuple[Item, ...], item: Item) -> tuple[tuple[str, ...], ...]:
    """The least that a prisoner could put down to hold the item."""
    lacking = item.hands + sum(other.hands for other in held) - HANDS
    if lacking <= 0:
        return ((),)
    if singly := [other for other in distinct(held) if other.hands >= lacking]:
        return tuple((other.id,) for other in singly if other.id != item.id)
    return (tuple(other.id for other in held),)


def moves(view: View, *, between_chapters: bool) -> list[Handover]:
    """During a chapter nothing may be put down, since another prisoner could then pick it up."""
    if not (view.middle or between_chapters):
        return []
    carried = tuple([prisoner.items for prisoner in view.prisoners])
    found: list[Handover] = [
        Take(seat, item.id, swap)
        for item in distinct(view.middle)
        for seat, held in enumerate(carried)
        for swap in _swaps(held, item)
        if between_chapters or not swap
    ]
    if between_chapters:
        found += _handovers(carried)
    return found


@lru_cache(maxsize=64)
def _handovers(carried: tuple[tuple[Item, ...], ...]) -> tuple[Handover, ...]:
    found: list[Handover] = []
    for seat, own in enumerate(carried):
        for item in distinct(own):
            for to, held in enumerate(carried):
                if to != seat:
                    found += [Give(seat, item.id, to, swap) for swap in _swaps(held, item)]
            found.append(Drop(seat, item.id))
    return tuple(found)


def move(table: Table, action: Handover) -> None:
    source = None if isinstance(action, Take) else action.seat
    target = action.seat if isinstance(action, Take) else action.to if isinstance(action, Give) else None
    item = _lift(table, source, action.item)
    events = [ItemMoved(item, source, target)]
    for item_id in () if isinstance(action, Drop) else action.swap:
        displaced = _lift(table, target, item_id)
        fits = source is not None and table.view.prisoners[source].free_hands >= displaced.hands
        _lay(table, source if fits else None, displaced)
        events.append(ItemMoved(displaced, target, source if fits else None))
    _lay(table, target, item)
    table.emit(*events)
