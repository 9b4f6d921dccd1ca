"""Doors appear and are picked, the castle grows worse, and talents are spent and regained."""

from functools import partial

from game.model import events as ev
from game.ui.paint import theme
from game.ui.paint.act_backdrop import act_backdrop
from game.ui.paint.tween import Cues, Wait
from game.ui.stage.cue import Cue
from game.ui.stage.effects import Closing, Quake, Ring
from game.ui.widgets.doors import door_picture
from game.ui.widgets.items import item_tile
from game.words import table as words


def show_doors(cue: Cue) -> Cues:
    if act := cue.after.act:
        yield cue.images.start(partial(act_backdrop, cue.metrics, act.setting))
    else:
        yield cue.images.start(lambda: [door_picture(cue.metrics, door).read() for door in cue.after.doors])
    cue.scene().dissolve(0.35)
    cue.scene().pages.forget("card")
    cue.show()


def pick_door(cue: Cue) -> Cues:
    cue.sound("footsteps" if cue.after.night else "deal", cue.layout.card.center)
    yield from show_doors(cue)


def worsen(cue: Cue) -> Cues:
    stage = cue.events(ev.StageBegan)[0].stage
    cue.show()
    if stage.begins > 1:
        cue.sound("twist")
        cue.stage.play(Quake((0, cue.metrics.px(8)), 0.5, 4))
        cue.stage.play(Closing(theme.RUBRIC, 0.9))
        cue.announce(stage.name, theme.WOUND, cue.layout.card.center, 64)
        yield Wait(1.1)


def use_talent(cue: Cue) -> Cues:
    event, side = cue.events(ev.TalentUsed)[0], cue.metrics.px(130)
    place = cue.portrait(event.seat)
    tile = item_tile(cue.pictures.item(event.item), (side, side), theme.EMBER, cue.metrics.unit)
    cue.show()
    cue.sound(f"item_{event.item.kind}", place.center)
    cue.stage.play(Ring(tile, place.center, cue.metrics.px(200), theme.SEATS[event.seat], 0.7))
    cue.announce(event.item.title, theme.EMBER, place.midtop, 48)
    yield Wait(0.7)


def regain_talents(cue: Cue) -> Cues:
    cue.show()
    cue.sound("passed")
    for seat in cue.events(ev.TalentsRegained)[0].seats:
        place = cue.place(("talent", seat))
        cue.stage.play(Ring(None, place.center, cue.metrics.px(90), theme.EMBER))
        cue.announce(words.TALENT, theme.MOSS, place.midtop, 40)
    yield Wait(0.8)
