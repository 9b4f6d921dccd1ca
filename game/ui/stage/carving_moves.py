"""Carvings are offered and cut, and an act begins."""

from functools import partial

from game.model import events as ev
from game.ui.paint import theme
from game.ui.paint.act_backdrop import act_backdrop
from game.ui.paint.tween import Cues, Wait
from game.ui.stage import omen_moves
from game.ui.stage.cue import Cue
from game.ui.stage.effects import Flight, Motes, Ring, Shake
from game.ui.stage.tableau import Proclamation
from game.ui.widgets.carving_card import roundel
from game.words import carvings
from game.words.cutting import HAPPENED

# The last of the chisel's three taps.
_TAPPING = 0.36


def begin_act(cue: Cue) -> Cues:
    yield from omen_moves.show_doors(cue)
    # The first is come to from the start card, when the players are ready.
    if cue.after.chapter and cue.after.act:
        cue.sound("passed")
        over = cue.layout.card.union(cue.layout.side)
        cue.stage.play(Proclamation(cue.metrics, cue.after.act.title, over.move(0, -over.height // 4), theme.BONE, 2.2))
        yield Wait(1.2)


def offer(cue: Cue) -> Cues:
    if act := cue.after.act:
        yield cue.images.start(partial(act_backdrop, cue.metrics, act.setting))
    cue.sound("deal")
    cue.scene().dissolve(0.3)
    cue.show()
    yield Wait(0.2)


def carve(cue: Cue) -> Cues:
    event, stage, px = cue.events(ev.FaceCarved)[0], cue.stage, cue.metrics.px
    carving, face = event.carving, cue.place(("face", event.seat, event.side))
    colour = theme.FAMILIES[carving.family]
    if event.how != "notched":
        stage.cutting = carving
        cue.scene().refresh()
        offers = cue.before.night.offer if cue.before.night else ()
        card = cue.place(("offer", offers.index(carving) if carving in offers else 0))
        start, end = (face, card) if event.how == "planed" else (card, face)
        growth = (0.3, 1) if event.how == "planed" else (1, 0.3)
        cue.sound("deepen" if carving.deep else "carve", face.center)
        yield stage.play(
            Flight(roundel(carving, (px(170), px(170))), start.center, end.center, _TAPPING, growth, trail=colour)
        )
    cue.show()
    stage.play(Shake(cue.layout.seats[event.seat], (px(2), px(6)), 0.25))
    stage.play(Ring(None, face.center, px(110), colour))
    stage.play(Motes(face.inflate(px(40), px(60)), colour, px(26)))
    cue.announce(HAPPENED[event.how].format(title=carvings.title(carving)), colour, face.midtop, 48)
    yield Wait(0.55)
    stage.cutting = None
    cue.scene().dissolve(0.3)
    cue.scene().refresh()
