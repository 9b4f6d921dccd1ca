"""The castle takes a hand."""

from game.model import events as ev
from game.rules.flow.meddling import BANES, BOONS
from game.ui.paint import theme
from game.ui.paint.tween import Cues, Wait
from game.ui.stage.cue import Cue
from game.ui.stage.effects import Quake, Ring
from game.words import whims


def meddle(cue: Cue) -> Cues:
    whim = cue.events(ev.Meddled)[0].whim
    colour = theme.MOSS if whim in BOONS else theme.WOUND if whim in BANES else theme.EMBER
    cue.show()
    cue.sound("candles_out", cue.foe, 0.7)
    cue.stage.play(Quake((0, cue.metrics.px(8)), 0.4, 4))
    cue.announce(whims.WHIMS[whim][0], colour, cue.foe, 56)
    yield Wait(1.1)


def scheme(cue: Cue) -> Cues:
    """The players may be in the midst of their orders, so nothing waits for it."""
    cue.show()
    place = cue.place("coming")
    cue.sound("foe_gains", place.center)
    cue.stage.play(Ring(None, place.center, place.width // 2, theme.WOUND))
    cue.announce(whims.SCHEMED, theme.WOUND, place.move(0, 2 * place.height).midbottom, 40)
    yield from ()
