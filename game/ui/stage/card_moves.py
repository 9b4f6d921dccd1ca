"""The card's own moves: turning, telling, bringing out the tray, and ending the run."""

from functools import partial

import pygame
from pygame import Surface

from game.ui.actors import moves
from game.ui.dice.woodwork import tray_picture
from game.ui.paint import theme
from game.ui.paint.materials import backdrop
from game.ui.paint.pictures import of_the_table
from game.ui.paint.tween import Cues, Wait
from game.ui.stage.cast import as_a_foe, as_a_scene, phase_of
from game.ui.stage.cue import Cue
from game.ui.stage.effects import Closing, Flight, Quake
from game.ui.stage.page_turn import PageTurn
from game.ui.stage.tableau import Daylight, Entrance, LastBreath, last_look, last_picture
from game.ui.widgets.card import card as card_widgets
from game.ui.widgets.card import card_back, face_of, off_the_page, slow_part
from game.ui.widgets.decks import CARD_SHAPE
from game.ui.widgets.pager import Pages
from game.ui.widgets.section import party_tokens
from game.words import ending
from game.words import table as words


def turn(cue: Cue) -> Cues:
    stage, card, metrics = cue.stage, cue.after.card, cue.metrics
    assert card is not None
    if cue.after.at_boss:
        yield from _loom(cue)
        return
    framing, face = as_a_scene(metrics, cue.pictures, cue.after), face_of(cue.after, cue.pictures)
    # All is made ready while the party climbs, since the page would stutter if it turned meanwhile.
    cue.images.start(slow_part(metrics, cue.layout.card, face))
    size = round(cue.layout.card.height * CARD_SHAPE), cue.layout.card.height
    back = cue.images.start(partial(card_back, of_the_table("chapter_back", metrics), size, metrics.unit))
    arrival = stage.cast.ready(framing) if framing else Wait(0)
    yield from _climb(cue)
    cue.sound("page", cue.layout.card.midright)
    # Always after the sounds, which would otherwise wait for it to be decoded.
    cue.narrate("entrance")
    yield from (back, arrival)
    # Its words are set for both places, a piece in each frame.
    for form in (card_widgets, off_the_page) if framing else ():
        for widget in form(metrics, cue.layout.card, face, Pages(lambda: None)):
            yield Wait(0.001)
            widget.blits()
    if not stage.reduced_motion:
        yield stage.play(_page_turn(cue, back.result))
    if framing or stage.reduced_motion:
        # The engraving comes off its page.
        cue.scene().dissolve(0.35)
    cue.show()
    cue.narrate("text", interrupt=False)
    # A moment to see the card before it does anything.
    yield Wait(0.14 if cue.is_the_last else 0.5)


def _loom(cue: Cue) -> Cues:
    """A boss is no card: it is found in the dark. If it asks nothing first, the dark lifts on its stage."""
    stage, card, metrics = cue.stage, cue.after.card, cue.metrics
    assert card is not None
    cue.sound("candles_out")
    yield from _climb(cue)
    cue.narrate("entrance")
    yield cue.images.start(partial(backdrop, metrics, theme.DARKENED))
    stage.candles_lit = False
    entrance = Entrance(metrics, cue.images, cue.pictures.card(card), card.entrance or words.ANY_ENTRANCE)
    stage.play(entrance)
    if cue.ahead.fight:
        stage.phase = phase_of(cue.ahead)
        stage.cast.ready(as_a_foe(metrics, cue.pictures, cue.after, stage.phase))
    elif framing := as_a_scene(metrics, cue.pictures, cue.after):
        stage.cast.ready(framing)
    yield Wait(entrance.seconds - Entrance.LIFTING)
    cue.show()
    cue.sound("boss")
    yield Wait(Entrance.LIFTING)
    stage.play(Quake((0, metrics.px(14)), 0.6, 5))
    cue.narrate("text", interrupt=False)
    yield Wait(0.3)


def _climb(cue: Cue) -> Cues:
    """The party goes on to the next room of the castle, if that is on the table."""
    party, room = cue.scene().place_of("party"), cue.scene().place_of("castle_deck")
    if party and room and not cue.stage.reduced_motion:
        tokens = party_tokens(cue.metrics, len(cue.after.prisoners))
        there = tokens.get_rect(midbottom=room.midbottom).center
        cue.stage.play(Flight(tokens, party.center, there, 0.4, hides="party", stays=0.6))
        yield Wait(0.3)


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


def bring_out_the_tray(cue: Cue) -> Cues:
    yield cue.images.start(partial(tray_picture, cue.layout.tray.size))
    cue.stage.tray.clear()
    cue.sound("open")
    cue.set_dice_out(True)
    cue.show()
    yield Wait(0.25)


def put_away_the_tray(cue: Cue) -> Cues:
    # The story would show on the felt, under the leaving dice, only to move again as the tray goes.
    stage = cue.stage
    story, stage.story = stage.story, [] if stage.tray.keys else stage.story
    # A fight's room goes back to the side of the table.
    framing = as_a_scene(cue.metrics, cue.pictures, cue.after) if cue.before.fight and not cue.after.at_boss else None
    arrival = stage.cast.ready(framing) if framing else Wait(0)
    yield cue.sweep()
    yield arrival
    stage.story, stage.remark = story, None if stage.remark in story else stage.remark
    # A trial that was interrupted goes on.
    cue.set_dice_out(cue.after.trial is not None)
    cue.show()


def _death(cue: Cue) -> Cues:
    """The foe stands over them, and the dark takes all but their face."""
    stage, dead = cue.stage, [seat for seat, prisoner in enumerate(cue.after.prisoners) if not prisoner.health]
    seat = dead[0] if dead else cue.after.you or 0
    face = cue.images.start(
        partial(last_look, cue.metrics, cue.pictures.prisoner(cue.after.prisoners[seat].trade, "dying"))
    )
    cue.sound("death")
    if cue.after.fight:
        stage.perform(moves.lunge(cue.across(cue.portrait(seat).center) / 2, hold=2))
    yield stage.play(Closing(theme.RUBRIC, 0.7))
    yield face
    yield stage.play(
        LastBreath(cue.metrics, face.result, words.dead(cue.after, tuple(dead)), still=stage.reduced_motion)
    )


def end(cue: Cue) -> Cues:
    cue.show()
    if cue.after.outcome == "died":
        yield from _death(cue)
        if ending.killed_by_the_card(cue.after):
            cue.narrate("death")
    else:
        cue.sound("escape")
        yield cue.stage.play(Daylight(cue.metrics, cue.images, last_picture(cue.after, cue.metrics)))
        cue.narrate("victory")
