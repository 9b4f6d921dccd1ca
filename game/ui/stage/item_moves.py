"""Items are dealt, handed over, used and lost."""

from pygame import Rect, Surface

from game.model import events as ev
from game.model.cards import Item
from game.model.traits import Face
from game.model.view import View
from game.rules.engine.hands import held_at
from game.ui.actors.prints import flattened
from game.ui.paint import theme
from game.ui.paint.symbols import face_tile
from game.ui.paint.tween import Cues, Wait
from game.ui.stage.cue import Cue
from game.ui.stage.effects import Flight, Ring
from game.ui.widgets.items import item_tile, loot_card
from game.words import companions

_SIDE = 130
# Seconds.
_TO_READ = 2.6


def _key(view: View, place: int | None, item: Item) -> tuple[str, int | None, int]:
    """Of two copies, the later: it is the one that has just arrived."""
    return "item", place, max((at for at, held in enumerate(held_at(view, place)) if held.id == item.id), default=0)


def _tile(cue: Cue, item: Item) -> Surface:
    side = cue.metrics.px(_SIDE)
    return item_tile(cue.pictures.item(item), (side, side), theme.EMBER, cue.metrics.unit)


def _scale(cue: Cue, place: Rect) -> float:
    return min(1.2, min(place.size) / cue.metrics.px(_SIDE))


def deal(cue: Cue) -> Cues:
    item = cue.events(ev.ItemDrawn)[0].item
    yield cue.images.start(cue.pictures.item(item).read)
    deck = cue.place("item_deck")
    cue.sound("deal", deck.center)
    cue.show()
    key = _key(cue.after, None, item)
    place = cue.place(key)
    yield cue.stage.play(
        Flight(_tile(cue, item), deck.center, place.center, 0.32, (0.6, _scale(cue, place)), hides=key)
    )
    cue.stage.play(Ring(None, place.center, cue.metrics.px(130), theme.EMBER, 0.45))


def _held_up(cue: Cue, item: Item, seat: int, colour: theme.Colour) -> Cues:
    """To be read, since nobody picked it. Then it goes to its seat."""
    metrics, engraving = cue.metrics, cue.pictures.item(item)
    yield cue.images.start(engraving.read)
    size = round(metrics.px(440) * metrics.text_scale), min(metrics.clear.height, metrics.px(600))
    card = flattened(loot_card(metrics, Rect((0, 0), size), item, engraving).blits())[0]
    middle = cue.layout.card.center
    yield cue.stage.play(Flight(card, cue.place("item_deck").center, middle, 0.35, (0.2, 1), stays=_TO_READ))
    cue.show()
    place = cue.place(key := _key(cue.after, seat, item))
    yield cue.stage.play(Flight(card, middle, place.center, 0.3, (1, place.height / card.height), hides=key))
    cue.stage.play(Ring(None, place.center, metrics.px(130), colour, 0.6))


def curse(cue: Cue) -> Cues:
    event = cue.events(ev.CurseDrawn)[0]
    cue.sound("mark")
    yield from _held_up(cue, event.item, event.seat, theme.CURSE)


def companion(cue: Cue) -> Cues:
    event = cue.events(ev.CompanionChanged)[0]
    if event.how == "freed":
        cue.sound("passed")
        yield from _held_up(cue, event.item, event.seat, theme.MOSS)
        return
    glad = event.how in ("content", "alone")
    place = cue.portrait(event.seat) if event.how == "alone" else cue.place(_key(cue.before, event.seat, event.item))
    above, gone = place.move(0, -cue.metrics.px(230)).center, event.how in ("lost", "left", "alone")
    cue.sound("heal" if glad else "wound", place.center)
    cue.show()
    cue.announce(companions.HOW[event.how], theme.EMBER if glad else theme.WOUND, place.center, 44)
    yield cue.stage.play(Flight(_tile(cue, event.item), place.center, above, 0.4, (0.4, 1.3), stays=0.4 + 0.7 * gone))


def pelt(cue: Cue) -> Cues:
    """It happens in every round, so a blank holds nothing up."""
    event = cue.events(ev.Pelted)[0]
    start = cue.portrait(event.seat)
    cue.show()
    if event.trait is None:
        cue.announce(companions.MISSED, theme.DUST, start.midtop, 30)
        return
    face = face_tile(Face(event.trait), cue.metrics.px(84), theme.MOSS, theme.INK)
    cue.sound("die_felt", start.center)
    yield cue.stage.play(Flight(face, start.center, cue.layout.tray.midbottom, 0.3, (0.5, 1), stays=0.3))


def move(cue: Cue) -> Cues:
    events = cue.events(ev.ItemMoved)
    starts = [cue.place(_key(cue.before, event.source, event.item)) for event in events]
    # What was dragged is already there.
    starts[0], cue.stage.dropped_at = cue.stage.dropped_at or starts[0], None
    cue.show()
    cue.sound("item_move", starts[0].center)
    for event, start in zip(events, starts, strict=True):
        key = _key(cue.after, event.target, event.item)
        place = cue.place(key)
        growth = _scale(cue, start), _scale(cue, place)
        cue.stage.play(Flight(_tile(cue, event.item), start.center, place.center, 0.28, growth, hides=key))
    # Nothing waits for it, so that loot can be shared out as fast as it is clicked.
    yield from ()


def use(cue: Cue) -> Cues:
    event = cue.events(ev.ItemUsed)[0]
    start = cue.place(_key(cue.before, None if event.from_middle else event.seat, event.item))
    cue.show()
    end = cue.portrait(event.seat)
    cue.sound(f"item_{event.item.kind}" if event.item.is_a_thing else "mark", end.center)
    yield cue.stage.play(Flight(_tile(cue, event.item), start.center, end.center, 0.28, (_scale(cue, start), 1)))
    cue.stage.play(Ring(_tile(cue, event.item), end.center, cue.metrics.px(140), theme.EMBER, 0.5))
    yield Wait(0.2)


def discard(cue: Cue) -> Cues:
    events = cue.events(ev.ItemDiscarded)
    cue.sound("discard")
    for event in events:
        start = cue.place(_key(cue.before, event.source, event.item))
        end = cue.place("item_deck") if event.source is None else cue.layout.card
        cue.stage.play(
            Flight(_tile(cue, event.item), start.center, end.center, 0.45, (_scale(cue, start), 0.5), fades=True)
        )
    cue.show()
    yield Wait(0.15 if events[0].source is None else 0.5)


def gather(cue: Cue) -> Cues:
    pile = cue.layout.card.center
    cue.sound("item_move", pile)
    for seat, prisoner in enumerate(cue.before.prisoners):
        for at, item in enumerate(prisoner.items):
            start = cue.place(("item", seat, at))
            cue.stage.play(Flight(_tile(cue, item), start.center, pile, 0.45, (_scale(cue, start), 1)))
    cue.show()
    yield Wait(0.45)


def deal_again(cue: Cue) -> Cues:
    event, pile = cue.events(ev.ItemDealt)[0], cue.layout.card.center
    cue.sound("deal", pile)
    cue.show()
    key = _key(cue.after, event.target, event.item)
    place = cue.place(key)
    yield cue.stage.play(Flight(_tile(cue, event.item), pile, place.center, 0.3, (1, _scale(cue, place)), hides=key))
