"""A round by orders, as it falls: each carving as it acts, each hit and guard, and then the foe's answer."""

from collections import Counter
from typing import Final

from pygame import Vector2

from game.model import events as ev
from game.ui.actors import moves
from game.ui.paint import theme
from game.ui.paint.symbols import icon
from game.ui.paint.tween import Cues, Wait
from game.ui.stage import dice_moves, foe_moves, health_moves
from game.ui.stage.cue import Cue
from game.ui.stage.effects import Closing, Flare, Flight, Motes, Quake, Ring, Shake, Shatter
from game.ui.widgets.carving_card import roundel
from game.ui.widgets.foe_dice import foe_cube
from game.ui.widgets.items import item_tile
from game.words import carvings, foes
from game.words import orders as words
from game.words.names import signed

_CHIMES: Final = ("link_1", "link_2", "link_3", "link_4", "link_5", "link_6", "link_7", "link_8")
# So many hits at once shake the room.
_A_GREAT_BLOW: Final = 5


def _pace(cue: Cue) -> float:
    """A long chain gathers speed."""
    return max(0.45, 1 - 0.06 * cue.stage.links)


def show_intent(cue: Cue) -> Cues:
    if cue.stage.tray.keys:
        yield cue.sweep()
    cue.show()
    cue.stage.play(Flare(cue.place("attack"), cue.metrics.unit))
    yield Wait(0.12)


def turn_die(cue: Cue) -> Cues:
    seat = cue.events(ev.DieTurned)[0].throw.seat
    cue.sound("order", cue.die(seat))
    yield from dice_moves.line_up(cue)
    cue.show()
    cue.stage.play(Ring(None, cue.die(seat), round(cue.stage.tray.edge * 1.3), theme.EMBER))


def fall(cue: Cue) -> Cues:
    cue.stage.links = 0
    cue.show()
    yield from ()


def link(cue: Cue) -> Cues:
    """A spark crosses from the die that set it off, and each link rings a note higher."""
    event, stage, px = cue.events(ev.CarvingActed)[0], cue.stage, cue.metrics.px
    colour, die = theme.FAMILIES[event.carving.family], cue.die(event.seat)
    stage.links = event.link
    if event.spurred_by not in (None, event.seat):
        start = cue.die(event.spurred_by or 0)
        yield stage.play(Flight(icon("flame", px(44), colour), start, die, 0.2 * _pace(cue), trail=colour))
    cue.show()
    cue.sound(_CHIMES[min(event.link, len(_CHIMES)) - 1], die)
    beside = die + Vector2(px(120), 0)
    stage.play(Ring(roundel(event.carving, (px(104), px(104))), beside, px(96 + 4 * min(event.link, 10)), colour, 0.6))
    cue.announce(carvings.link(event.carving, event.link), colour, beside + Vector2(0, px(96)), 40)
    yield Wait(0.3 * _pace(cue))


def dent(cue: Cue) -> Cues:
    event, stage, fight, px = cue.events(ev.FoeDiceDented)[0], cue.stage, cue.after.fight, cue.metrics.px
    assert fight is not None
    start, hits, flying = cue.die(event.seat), Counter(event.slots), 0.22 * _pace(cue)
    for slot in hits:
        mark = icon(fight.dice[slot].trait, px(60), theme.BONE)
        stage.play(Flight(mark, start, cue.place(("foe", slot)).center, flying, trail=theme.SEATS[event.seat]))
    yield Wait(flying)
    cue.show()
    for slot, count in hits.items():
        place, die = cue.place(("foe", slot)), fight.dice[slot]
        cue.sound("die_cracks" if die.broken else "dent", place.center, len(hits) ** -0.5)
        if die.broken:
            stage.play(Shatter(foe_cube(die.trait, place.height, slot, cracked=True), place.center))
        else:
            stage.play(Shake(place, (px(7), px(3)), 0.25))
        if count > 1 or not die.broken:
            cue.announce(signed(-count), theme.EMBER, place.midtop, 56)
    if fight.standing and cue.events(ev.FoeDiceBroken):
        cue.cry("hurt", cue.foe)
    stage.perform(moves.flinch(cue.across(start), 0.5 + 0.3 * min(5, len(event.slots))))
    if len(event.slots) >= _A_GREAT_BLOW:
        stage.play(Quake((px(9), px(3)), 0.3, 3))
    yield Wait(Shatter.STRAIN)
    if cue.events(ev.FoeDiceBroken):
        cue.sound("die_bursts", place.center)


def guard(cue: Cue) -> Cues:
    event, px = cue.events(ev.Guarded)[0], cue.metrics.px
    for seat in event.over:
        shield = icon("shield", px(64), theme.STEEL)
        cue.stage.play(Flight(shield, cue.die(event.seat), cue.portrait(seat).center, 0.2, trail=theme.STEEL))
    yield Wait(0.2)
    cue.show()
    cue.sound("guard", cue.portrait(event.over[0]).center)
    for seat in event.over:
        cue.announce(words.shielded(event.amount), theme.STEEL, cue.portrait(seat).center, 52)
    yield Wait(0.08)


def meet_the_blow(cue: Cue) -> Cues:
    """If any of it gets through, the foe's lunge is left to the wound."""
    events = cue.events(ev.BlowMet)
    temper = cue.after.fight and cue.after.fight.temper
    if not (temper and any(temper.dealt)):
        cue.cry("blow", cue.foe)
        yield health_moves.lunge(cue, [event.seat for event in events], theme.STEEL)
    cue.show()
    for event in events:
        health_moves.shield(cue, event.seat)
    yield Wait(0.22)


def change_nerve(cue: Cue) -> Cues:
    event, px, meter = cue.events(ev.NerveChanged)[0], cue.metrics.px, cue.scene().place_of("nerve")
    place = Vector2((meter or cue.layout.card).center)
    other = cue.foe if event.seat is None else cue.die(event.seat)
    start, end = (other, place) if event.change > 0 else (place, other)
    flight = (
        cue.stage.play(Flight(icon("flame", px(56), theme.EMBER), start, end, 0.22, trail=theme.EMBER))
        if meter
        else Wait(0)
    )
    if event.change > 0:
        yield flight
    cue.show()
    cue.sound("nerve" if event.change > 0 else "nerve_spent", place)
    if event.seat is None:
        cue.announce(words.nerve_change(event.change), theme.EMBER if event.change > 0 else theme.WOUND, place, 52)
        yield Wait(0.45)


def change_fury(cue: Cue) -> Cues:
    change, fight = cue.events(ev.FuryChanged)[0].change, cue.after.fight
    assert fight is not None and fight.temper is not None
    cue.show()
    if change > 0:
        cue.sound("fury", cue.foe)
        cue.stage.perform(moves.rear())
        cue.stage.play(Closing(theme.RUBRIC, 0.5))
    text, colour = (foes.fury(fight.temper.fury), theme.WOUND) if change > 0 else (words.CALMED, theme.MOSS)
    cue.announce(text, colour, cue.foe + Vector2(0, cue.metrics.px(130)), 72)
    yield Wait(0.45)


def wind_up(cue: Cue) -> Cues:
    foiled = cue.events(ev.WoundUp)[0].foiled
    cue.show()
    if not foiled:
        foe_moves.roar(cue)
    cue.announce(
        words.FOILED if foiled else words.WOUND_UP, theme.MOSS if foiled else theme.WOUND, cue.place("coming").center
    )
    yield Wait(0.5)


def mend(cue: Cue) -> Cues:
    event = cue.events(ev.FoeDiceMended)[0]
    cue.show()
    for slot in event.slots:
        place = cue.place(("foe", slot))
        cue.sound("foe_gains", place.center)
        cue.stage.play(Motes(place, theme.WOUND, cue.metrics.px(30)))
        cue.announce(event.power.title, theme.WOUND, place.midtop, 44)
    yield Wait(0.4)


def seize(cue: Cue) -> Cues:
    cue.show()
    for event in cue.events(ev.Seized):
        place, px = cue.portrait(event.seat), cue.metrics.px
        cue.sound("mark", place.center)
        cue.stage.play(Ring(icon("chain", px(100), theme.WOUND), place.center, px(130), theme.WOUND))
        cue.announce(words.SEIZED, theme.WOUND, place.midtop, 48)
    yield Wait(0.5)


def snatch(cue: Cue) -> Cues:
    event, side = cue.events(ev.ItemSnatched)[0], cue.metrics.px(100)
    start = cue.place(("item", event.seat, 0))
    tile = item_tile(cue.pictures.item(event.item), (side, side), theme.WOUND, cue.metrics.unit)
    cue.show()
    cue.sound("discard", start.center)
    yield cue.stage.play(Flight(tile, start.center, cue.foe, 0.55, (0.6, 1), fades=True))
