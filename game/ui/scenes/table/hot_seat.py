"""What a table of several players needs: whose go it is, who turns the card, and each throwing their own die."""

import random
from functools import partial

from pygame import Rect

from game.model.actions import TurnCard
from game.rules.analysis.decider import decider
from game.ui.input.intents import Command
from game.ui.paint import theme
from game.ui.paint.layout import cut_bottom, inset
from game.ui.scenes.table import votes
from game.ui.scenes.table.messages import Chose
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
    if table.vote and table.vote.topic != "scheme":
        return None
    if decision and table.bot_deciding and (seat := decider(scene.view, decision)) in table.bots:
        return Call(seat, words.bot_decides(prisoners[seat]))
    seat = scene.stage.thrower[0] if scene.stage.thrower else table.holder
    # Between chapters it is for everyone.
    if seat is None or table.people < 2 or scene.stage.between_chapters:
        return None
    return Call(seat, words.takes_the_mouse(prisoners[seat], mouse=scene.app.devices.last_used == "mouse"))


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
    if not scene.stage.thrower:
        return []
    seat, hold = scene.stage.thrower
    wordings = words.throws(scene.view.prisoners[seat])
    detail, colour = scene.app.prompt(Command.CONFIRM), theme.SEATS[seat]
    return [
        Button(
            wordings[0], hold.finish, detail, f"seat{seat}", "throw", appeal=1, colour=colour, short_labels=wordings[1:]
        )
    ]


def main_button(scene: Tabletop, spec: Button) -> Button:
    """The button that plays a round, or what must come before it."""
    return votes.closing_button(scene) if scene.table.round_waits else spec
