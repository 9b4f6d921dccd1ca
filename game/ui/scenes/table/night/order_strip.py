"""The tray while orders are given: for each die, what it will do, and a button for each thing that it could."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Final

from pygame import Rect, Surface, Vector2

from game.model.actions import GiveOrder, RollAgain
from game.model.carvings import ORDERS, OrderKind
from game.model.view import Order, View
from game.rules.analysis.reroll import reroll_odds
from game.rules.engine import orders as rules
from game.rules.engine.fall import Fall
from game.ui.dice import held_die
from game.ui.input.intents import ORDER_KEYS
from game.ui.paint import theme
from game.ui.paint.layout import Point, columns, cut_bottom, cut_left, cut_right, inset
from game.ui.paint.ornament import outline, plaque
from game.ui.paint.symbols import icon
from game.ui.paint.type import Style, fit, measure, style
from game.ui.paint.whole import Condensed, whole
from game.ui.scenes.table import couch
from game.ui.scenes.table.messages import Chose
from game.ui.scenes.table.tabletop import Tabletop
from game.ui.widgets.widget import Drag, Tip, Widget
from game.words import carvings
from game.words import orders as words

_SYMBOLS: Final[dict[OrderKind, str]] = {"strike": "sword", "guard": "shield", "steady": "flame"}
# The narrowest that a name can be condensed to, and still be read.
_LEGIBLE = 0.7


def _ways(fall: Fall, at: int, kind: OrderKind) -> list[int | None]:
    """Where an order of this kind can go, the likeliest first."""
    lay, seat = fall.lay, fall.lay.hands[at].seat
    if kind == "strike":
        slots = rules.targets(lay, lay.hands[at])
        return [None, *slots] if len(slots) > 1 else [None]
    if kind == "steady":
        return [None]
    at_risk = [each for each, blow in enumerate(fall.blows) if blow] or [seat]
    return [*at_risk]


def pressed(view: View, fall: Fall, at: int, kind: OrderKind) -> GiveOrder:
    """What a press on that order's button gives. If the die has the order already, it goes on to the next target."""
    order, seat, ways = rules.orders_of(view)[at], view.throws[at].seat, _ways(fall, at, kind)
    if order.kind == kind:
        return GiveOrder(seat, kind, ways[(ways.index(order.at) + 1) % len(ways)] if order.at in ways else ways[0])
    if kind == "guard":
        return GiveOrder(seat, kind, fall.most_at_risk(way for way in ways if way is not None))
    return GiveOrder(seat, kind, ways[0])


def next_kind(view: View, fall: Fall, at: int) -> GiveOrder:
    kinds = [kind for kind in ORDERS if kind != "strike" or view.throws[at].seat not in fall.lay.temper.seized]
    now = rules.orders_of(view)[at].kind
    return pressed(view, fall, at, kinds[(kinds.index(now) + 1) % len(kinds)] if now in kinds else kinds[0])


def order_strip(scene: Tabletop, fall: Fall) -> Iterator[Widget]:
    px, view, tray = scene.metrics.px, scene.view, scene.stage.tray
    places = columns(tray.felt, len(view.prisoners), 0)
    for at, (throw, order) in enumerate(zip(view.throws, rules.orders_of(view), strict=True)):
        if throw.seat not in tray.keys:
            continue
        row, above = cut_bottom(inset(places[throw.seat], px(7), px(6)), min(px(60), tray.felt.height // 3), px(2))
        die = tray.bounds(throw.seat)
        if couch.by_hand(scene.table, couch.unready(scene.table))[:1] == (throw.seat,):
            yield (go := Widget(places[throw.seat]))
            go.add(outline(go.rect.size, theme.SEATS[throw.seat], scene.metrics.unit))
        yield _die(scene, fall, at, die)
        yield _caption(scene, fall, at, order, cut_left(above, die.right - above.left, px(16))[1])
        # The gap between two dice's buttons must be the widest, or each seems to have its neighbour's.
        row = inset(row, px(9), 0)
        again, row = cut_right(row, min(px(60), row.width // 4), px(6))
        for kind, place in zip(ORDERS, columns(row, len(ORDERS), px(3)), strict=True):
            yield _order_button(scene, fall, at, kind, place, given=order.kind == kind)
        yield _again_button(scene, fall, at, again)


def _small(scene: Tabletop, face: str, colour: theme.Colour) -> Style:
    """The tray has no room for large text. The stakes tell the whole round at full size."""
    look = style(scene.metrics, "bold" if face == "bold" else "text", colour)
    return replace(look, size=look.least)


def _die(scene: Tabletop, fall: Fall, at: int, place: Rect) -> Widget:
    throw = scene.view.throws[at]
    prisoner = scene.view.prisoners[throw.seat]
    widget = Widget(
        place, ("die", throw.seat), tip=Tip(*carvings.about_face(prisoner.trade.die, throw.face)), shortcut=True
    )

    def held(time: float) -> Surface:
        return held_die(prisoner.trade.die, theme.DICE[throw.seat], theme.INK, scene.metrics.px(66), 2 * time)

    if throw.seat not in scene.table.bots:
        widget.press = scene.do(next_kind(scene.view, fall, at))
        widget.drag = Drag(held, partial(_drop, scene, throw.seat), "rattle")
    return widget


def _drop(scene: Tabletop, seat: int, at: Point, _speed: Vector2) -> None:
    """On one of the foe's dice, on a friend, or on the Nerve."""
    px, fight = scene.metrics.px, scene.view.fight
    marks = [
        (scene.place_of(("foe", slot)), GiveOrder(seat, "strike", slot))
        for slot in range(len(fight.dice) if fight else 0)
    ]
    marks += [(place, GiveOrder(seat, "guard", ward)) for ward, place in enumerate(scene.layout.seats)]
    marks += [(scene.place_of("nerve"), GiveOrder(seat, "steady")), (scene.layout.card, GiveOrder(seat, "strike"))]
    meant = next((order for place, order in marks if place and place.inflate(px(20), px(20)).collidepoint(at)), None)
    if meant:
        scene.send(Chose(meant))


def _caption(scene: Tabletop, fall: Fall, at: int, order: Order, place: Rect) -> Widget:
    throw = scene.view.throws[at]
    parts = words.part(scene.view, fall, at, order)
    lines = [whole(wordings[0], _small(scene, "text", theme.BONE), place.width, *wordings[1:]) for wordings in parts]
    room = max(1, place.height // lines[0].height)
    if (carving := throw.face.carving) and len(lines) < room:
        named = whole(carvings.title(carving), _small(scene, "bold", theme.FAMILIES[carving.family]), place.width)
        # The die bears its emblem, and the tip its name.
        squeezed = isinstance(named, Condensed) and named.share < _LEGIBLE
        lines[:0] = [] if squeezed or named.text != carvings.title(carving) else [named]
    prisoner = scene.view.prisoners[throw.seat]
    title, about = carvings.about_face(prisoner.trade.die, throw.face)
    caption = Widget(place, ("part", throw.seat), tip=Tip(title, "\n".join([words.in_full(parts), about])))
    caption.write(lines[:room], place, "left")
    return caption


def _plaque(scene: Tabletop, widget: Widget, *, lit: bool) -> theme.Colour:
    """Returns the ink to print on it."""
    usable = widget.press is not None
    fill, rim = (theme.EMBER, theme.INK) if lit else (theme.SOOT, theme.BRASS if usable else theme.ASH)
    fill = theme.stark(fill) if lit and scene.metrics.high_contrast else fill
    widget.add(plaque(widget.rect.size, fill, rim, scene.metrics.unit * 0.7, 8))
    return theme.INK if lit else theme.BONE if usable else theme.FADED


def _order_button(scene: Tabletop, fall: Fall, at: int, kind: OrderKind, place: Rect, *, given: bool) -> Widget:
    px, seat, action = scene.metrics.px, scene.view.throws[at].seat, pressed(scene.view, fall, at, kind)
    allowed = scene.decision is not None and action in scene.decision.actions
    tip = (
        Tip(*words.order_key(kind, scene.app.prompt(ORDER_KEYS[seat])))
        if allowed
        else Tip(words.SEIZED, words.IS_SEIZED)
    )
    press = scene.do(action) if allowed and seat not in scene.table.bots else None
    widget = Widget(place, ("order", seat, kind), press, tip)
    ink = _plaque(scene, widget, lit=given)
    look, side = _small(scene, "bold", ink), round(place.height * 0.56)
    spare = place.width - px(18) - max(measure(title, look) for title in words.TITLES.values())
    label = fit(words.TITLES[kind], look, place.width)
    if spare >= side:
        left = place.centerx - (side + px(4) + label.width) // 2
        widget.put(
            label,
            midleft=widget.add(icon(_SYMBOLS[kind], side, ink), midleft=(left, place.centery)).move(px(4), 0).midright,
        )
    elif spare >= 0:
        widget.put(label)
    else:
        widget.add(icon(_SYMBOLS[kind] if allowed else "chain", side + px(4), ink))
    return widget


def _again_button(scene: Tabletop, fall: Fall, at: int, place: Rect) -> Widget:
    action, cost = RollAgain(scene.view.throws[at].seat), rules.cost_to_roll_again(fall.lay)
    allowed = scene.decision is not None and action in scene.decision.actions
    tip = Tip(words.roll_again(cost), lambda: words.chances(reroll_odds(fall.lay, at)) if allowed else words.NO_NERVE)
    widget = Widget(place, action, scene.do(action) if allowed else None, tip)
    ink = _plaque(scene, widget, lit=False)
    widget.add(icon("again", round(place.height * 0.66), ink if not allowed else theme.EMBER if cost else theme.MOSS))
    return widget
