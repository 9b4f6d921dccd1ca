"""Where items are: the deck, the middle, the prisoners' hands and the discards."""

from collections.abc import Iterable
from functools import lru_cache

from game.model.actions import Drop, Give, Handover, Take
from game.model.cards import HANDS, Item
from game.model.events import ItemDealt, ItemDiscarded, ItemMoved, ItemsGathered, ItemSnatched
from game.model.view import View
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


def lay(table: Table, place: int | None, item: Item) -> None:
    _set(table, place, (*held_at(table.view, place), item))


def throw_away(table: Table, place: int | None, item_id: str) -> Item:
    item = _lift(table, place, item_id)
    table.change(discards=(*table.view.discards, item))
    return item


def snatch(table: Table, seat: int) -> None:
    """The foe takes the first thing that the prisoner holds."""
    for item in table.view.prisoners[seat].goods[:1]:
        table.change_temper(snatched=(*table.temper.snatched, (seat, _lift(table, seat, item.id))))
        table.emit(ItemSnatched(item, seat))


def give_back(table: Table) -> None:
    """All that the foe has snatched. What no longer fits goes to the middle."""
    for seat, item in table.temper.snatched:
        target = seat if table.view.prisoners[seat].free_hands >= item.hands else None
        lay(table, target, item)
        table.change_temper(snatched=table.temper.snatched[1:])
        table.emit(ItemDealt(item, target))


def clear_middle(table: Table) -> None:
    table.emit(*[ItemDiscarded(throw_away(table, None, item.id), None) for item in table.view.middle])


def deal_again(table: Table) -> None:
    """Round the table from YOU, passing over anyone who has no room for the item."""
    turns = list(table.view.seats)
    pile = [item for seat in turns for item in table.view.prisoners[seat].goods]
    # Shuffled first, so that a what-if that stops here finds every item where it was.
    shuffled = [pile.pop(table.draw_lots(left)) for left in range(len(pile), 0, -1)]
    if not shuffled:
        return
    for seat in turns:
        _set(table, seat, tuple(item for item in held_at(table.view, seat) if not item.is_a_thing))
    table.emit(ItemsGathered())
    for item in shuffled:
        target = next((seat for seat in turns if table.view.prisoners[seat].free_hands >= item.hands), None)
        if target is not None:
            after = turns.index(target) + 1
            turns = turns[after:] + turns[:after]
        lay(table, target, item)
        table.emit(ItemDealt(item, target))


@lru_cache(maxsize=4096)
def _swaps(held: tuple[Item, ...], item: Item) -> tuple[tuple[str, ...], ...]:
    """The least that a prisoner could put down to hold the item."""
    if item.follows:
        return (tuple(other.id for other in held if other.follows),)
    held = tuple(other for other in held if not other.follows)
    lacking = item.hands + sum(other.hands for other in held) - HANDS
    if lacking <= 0:
        return ((),)
    loose = [other for other in held if not other.clings]
    if singly := [other for other in distinct(loose) if other.hands >= lacking]:
        return tuple((other.id,) for other in singly if other.id != item.id)
    return (tuple(other.id for other in held),) if len(loose) == len(held) else ()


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
        if any(prisoner.curses for prisoner in view.prisoners):
            return [each for each in found if price(view, each) < view.prisoners[each.seat].health]
    return found


def price(view: View, action: Handover) -> int:
    """The health that it costs its seat. Only a curse has a price, and nobody may pay with their life."""
    if isinstance(action, Take):
        return 0
    item = find(view, action.seat, action.item)
    return item.to_pass if isinstance(action, Give) else item.to_lift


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
        fits = source is not None and (item.follows or table.view.prisoners[source].free_hands >= displaced.hands)
        lay(table, source if fits else None, displaced)
        events.append(ItemMoved(displaced, target, source if fits else None))
    lay(table, target, item)
    table.emit(*events)
