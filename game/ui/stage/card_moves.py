"""The card's own moves: turning, telling, striking a pose and falling."""

from functools import partial

import pygame
from pygame import Surface

from game.model import events as ev
from game.ui.dice.woodwork import tray_picture
from game.ui.paint import theme
from game.ui.paint.materials import backdrop
from game.ui.paint.pictures import of_the_table
from game.ui.paint.tween import Cues, Wait
from game.ui.stage.cue import CardLanded, Cue
from game.ui.stage.effects import Closing, Ring, Shake, Slashes
from game.ui.stage.page_turn import PageTurn
from game.ui.stage.tableau import Daylight, Entrance, last_picture
from game.ui.widgets.card import card_back, face_of, slow_part
from game.ui.widgets.decks import CARD_SHAPE
from game.words import ending
from game.words import table as words


def turn(cue: Cue) -> Cues:
    stage, card, metrics = cue.stage, cue.after.card, cue.metrics
    assert card is not None
    if cue.after.at_boss:
        cue.sound("candles_out")
    # Always after the sounds, which would otherwise wait for it to be decoded.
    cue.narrate("entrance")
    if cue.after.at_boss:
        yield cue.images.start(partial(backdrop, metrics, theme.DARKENED))
        stage.candles_lit = False
        engraving = cue.pictures.card(card)
        yield stage.play(Entrance(metrics, cue.images, engraving, card.entrance or words.ANY_ENTRANCE))
    cue.sound("page", cue.layout.card.midright)
    # The rustle covers the wait for the picture.
    yield cue.images.start(slow_part(metrics, cue.layout.card, face_of(cue.after, cue.pictures)))
    if stage.reduced_motion:
        cue.scene().dissolve(0.4)
    else:
        size = round(cue.layout.card.height * CARD_SHAPE), cue.layout.card.height
        yield (back := cue.images.start(partial(card_back, of_the_table("chapter_back", metrics), size, metrics.unit)))
        yield stage.play(_page_turn(cue, back.result))
    cue.show()
    if cue.after.at_boss:
        cue.sound("boss")
        stage.play(Shake(cue.metrics.screen, (0, cue.metrics.px(14)), 0.6, 5))
        stage.play(Closing(theme.RUBRIC, 0.9))
    cue.narrate("text", interrupt=False)
    # A moment to see the card before it does anything.
    if not cue.is_the_last:
        yield Wait(0.5)
    else:
        yield Wait(0.02)
        cue.send(CardLanded())
        yield Wait(0.12)


def _page_turn(cue: Cue, back: Surface) -> PageTurn:
    place = cue.layout.card
    face = Surface(place.size, pygame.SRCALPHA)
    for widget in cue.scene().card_widgets(cue.after):
        widget.draw(face, (-place.x, -place.y))
    return PageTurn(back, cue.place("castle_deck"), face, place)


def tell(cue: Cue) -> Cues:
    # The words are read where the dice lay.
    if cue.stage.tray.keys:
        yield Wait(0.25)
        yield cue.sweep()
    cue.show()
    yield Wait(0.5)


def _boss_worsens(cue: Cue) -> Wait:
    cue.stage.play(Shake(cue.metrics.screen, (cue.metrics.px(16), 0), 0.8, 7))
    return cue.stage.play(Closing(theme.RUBRIC, 1.1, beats=2))


def twist(cue: Cue) -> Cues:
    cue.show()
    event = cue.events(ev.TwistFired)[0]
    if event.cause.kind != "card":
        return
    cue.sound("boss" if event.once and cue.after.at_boss else "twist", cue.layout.card.center)
    if event.once and cue.after.at_boss:
        yield _boss_worsens(cue)
    else:
        cue.stage.play(Shake(cue.layout.card, (cue.metrics.px(7), 0)))
        yield Wait(0.2)


def bring_out_the_tray(cue: Cue) -> Cues:
    yield cue.images.start(partial(tray_picture, cue.layout.tray.size))
    cue.stage.tray.clear()
    cue.sound("fight" if cue.after.fight else "open")
    cue.set_dice_out(True)
    cue.show()
    yield Wait(0.25)


def put_away_the_tray(cue: Cue) -> Cues:
    # The story would show on the felt, under the leaving dice, only to move again as the tray goes.
    stage = cue.stage
    story, stage.story = stage.story, [] if stage.tray.keys else stage.story
    yield cue.sweep()
    stage.story, stage.remark = story, None if stage.remark in story else stage.remark
    # A trial that was interrupted goes on.
    cue.set_dice_out(cue.after.trial is not None)
    cue.show()


def phase_breaks(cue: Cue) -> Cues:
    cue.show()
    card = cue.layout.card
    cue.sound("foe_falls", card.center)
    cue.stage.play(Slashes(card, theme.BONE, count=1, seconds=0.7))
    cue.stage.play(Ring(None, cue.layout.head.center, cue.metrics.px(260), theme.EMBER))
    cue.announce(words.BROKEN, theme.EMBER, cue.layout.head.midbottom, 80)
    yield Wait(0.8)


def phase_begins(cue: Cue) -> Cues:
    # Its line has just been told, and the dice that follow would cover it.
    yield Wait(1.6 if cue.stage.story else 0)
    cue.show()
    cue.sound("boss" if cue.after.at_boss else "twist", cue.layout.card.center)
    if cue.after.at_boss:
        yield _boss_worsens(cue)
    else:
        cue.stage.play(Shake(cue.layout.card, (cue.metrics.px(16), 0), 0.8, 7))
        yield Wait(0.4)


def foe_falls(cue: Cue) -> Cues:
    cue.show()
    card, boss = cue.layout.card, cue.after.at_boss
    cue.sound("foe_falls", card.center)
    cue.stage.play(Slashes(card, theme.BONE, count=2 if boss else 1, seconds=0.9))
    cue.stage.play(Shake(card, (cue.metrics.px(16), cue.metrics.px(6)), 0.5, 4))
    cue.stage.play(Ring(None, cue.layout.head.center, cue.metrics.px(260), theme.EMBER))
    cue.announce(words.BEATEN, theme.EMBER, cue.layout.head.midbottom, 80)
    yield Wait(1.5 if boss else 0.85)


def end(cue: Cue) -> Cues:
    cue.show()
    if cue.after.outcome == "died":
        cue.sound("death")
        yield cue.stage.play(Closing(theme.RUBRIC, 1.2))
        if ending.killed_by_the_card(cue.after):
            cue.narrate("death")
    else:
        cue.sound("escape")
        yield cue.stage.play(Daylight(cue.metrics, cue.images, last_picture(cue.after, cue.metrics)))
        cue.narrate("victory")
