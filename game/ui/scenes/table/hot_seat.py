"""What a table of several players needs: whose go it is, who turns the card, and each throwing their own die."""

import random
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.model.actions import Action, TurnCard
from game.rules.analysis.decider import decider
from game.ui.input.intents import Command
from game.ui.paint import theme
from game.ui.paint.layout import cut_bottom, inset
from game.ui.scenes.table import couch, votes
from game.ui.scenes.table.messages import Chose, Readied
from game.ui.scenes.table.tabletop import Tabletop
from game.ui.widgets.banner import Call, banner, banner_height
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Tip, Widget
from game.words import seats as words
from game.words.names import label
from game.words.votes import HELD_UP


def call(scene: Tabletop) -> Call | None:
    """A lone player has nobody to pass the mouse to."""
    table, prisoners, decision = scene.table, scene.view.prisoners, scene.decision
    if table.held_up:
        return Call(None, HELD_UP[table.held_up])
    if table.vote and table.vote.topic != "scheme" and not table.own_prisoners:
        return None
    if decision and table.bot_deciding and (seat := decider(scene.view, decision)) in table.bots:
        return Call(seat, words.bot_decides(prisoners[seat]))
    if table.people < 2:
        return None
    if going_round := _going_round(scene):
        return going_round
    seat = table.holder
    # Between chapters it is for everyone, and nobody with a gamepad of their own takes anything.
    if seat is None or scene.stage.between_chapters or table.padded:
        return None
    return Call(seat, words.takes_the_mouse(prisoners[seat], mouse=scene.app.devices.last_used == "mouse"))


def _going_round(scene: Tabletop) -> Call | None:
    """Whose go it is and who is next, or whom the gamepads are waiting for."""
    table, prisoners = scene.table, scene.view.prisoners
    laps = {"throw": tuple(scene.stage.in_hand), "order": couch.unready(table), "mark": couch.unmarked(table)}
    if table.decision and table.settling == "you" and couch.is_argued(table):
        laps["decide"] = (couch.judge(table),)
    elif table.decision and (whose := decider(scene.view, table.decision)) in table.padded:
        laps["decide"] = (whose,)
    for deed, seats in laps.items():
        if seats[1:] and seats != couch.by_hand(table, seats):
            return Call(seats[0], words.waiting_for([prisoners[seat] for seat in seats]))
        if seats:
            return Call(
                seats[0], words.has_the_go(deed, prisoners[seats[0]], prisoners[seats[1]] if seats[1:] else None)
            )
    return None


def ribbon(scene: Tabletop, picture: Rect, whose: Call) -> Widget:
    """Across the foot of the card's picture."""
    metrics = scene.metrics
    return banner(metrics, cut_bottom(inset(picture, metrics.px(14)), banner_height(metrics))[0], whose)


def who_turns(scene: Tabletop) -> list[Button]:
    view, numbered = scene.view, scene.table.with_number
    # The focus starts on whoever can best afford it, and among equals on whoever has turned the fewest.
    seats = [
        Button(
            numbered(TurnCard(seat), label(prisoner)),
            scene.do(TurnCard(seat)),
            words.has_turned(prisoner)[0],
            f"seat{seat}",
            TurnCard(seat),
            Tip(words.turns_it(prisoner), words.LOOT_IS_LOST) if view.middle else None,
            appeal=100 * prisoner.health - prisoner.cards_turned,
            colour=theme.SEATS[seat],
            short_detail=words.has_turned(prisoner)[1],
        )
        for seat, prisoner in enumerate(view.prisoners)
    ]
    lots, short = words.DRAW_LOTS
    tip = Tip(lots, words.ABOUT_LOTS)
    return [*seats, Button(lots, partial(_draw_lots, scene), tip=tip, appeal=1, short_labels=(short,))]


def _draw_lots(scene: Tabletop) -> None:
    # This stands for the players' own choice, so it must not come from the run's seed.
    seat = random.randrange(len(scene.view.prisoners))
    scene.send(Chose(TurnCard(seat)))
    scene.app.notify(words.LOTS_ARE_DRAWN, words.lot_falls(scene.view.prisoners[seat]))


def throw_button(scene: Tabletop) -> list[Button]:
    """For the die that is awaited, if one is."""
    if (seat := scene.thrower) is None:
        return []
    label, *shorter = words.throws(scene.view.prisoners[seat])
    throw, key = partial(scene.stage.throw, seat), scene.app.prompt(Command.CONFIRM)
    spec = Button(label, throw, key, f"seat{seat}", "throw", appeal=1, short_labels=tuple(shorter))
    return [replace(spec, colour=theme.SEATS[seat])]


def main_button(scene: Tabletop, spec: Button, action: Action) -> Button:
    """The button that plays a round, or what must come before it: chat's answer, and everyone's being ready."""
    table, waiting = scene.table, couch.unready(scene.table)
    if table.round_waits:
        return votes.closing_button(scene)
    if not waiting:
        return spec
    spec = replace(spec, press=partial(_ready, scene, action))
    if len(waiting) == 1:
        return spec
    if waiting != couch.by_hand(table, waiting):
        return replace(spec, label=words.READY, symbol="check", tip=Tip(words.READY, words.NOT_READY))
    label, *shorter = words.is_ready(scene.view.prisoners[waiting[0]])
    return replace(spec, label=label, short_labels=tuple(shorter), symbol=f"seat{waiting[0]}")


def _ready(scene: Tabletop, action: Action) -> None:
    """A pad speaks for its own seat, and then for any that has none."""
    waiting, own = couch.unready(scene.table), scene.pressing
    unheld = couch.by_hand(scene.table, waiting)
    seat = own if own is not None and (own in waiting or not unheld) else (*unheld, *waiting)[0]
    scene.send(Readied(seat, action))
    if own is None:
        # The next player's press comes no sooner than the mouse does.
        scene.focus = None
        scene.hold_off()
