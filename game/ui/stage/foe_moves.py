"""The foe's own moves: coming off the page, its rules firing, a phase breaking, and its fall."""

from functools import partial

from pygame import Rect, Vector2

from game.model import events as ev
from game.ui.actors import moves
from game.ui.dice.woodwork import tray_picture
from game.ui.paint import theme
from game.ui.paint.fight_layout import layout_of
from game.ui.paint.tween import Cues, Wait
from game.ui.stage.cast import as_a_foe, phase_of
from game.ui.stage.cue import Cue
from game.ui.stage.effects import Closing, Flare, Quake, Ring, Scraps, Slashes
from game.ui.stage.tableau import OpeningOut, Proclamation, Sunburst
from game.ui.widgets.foe_dice import cut_ahead
from game.words import table as words


def enter(cue: Cue) -> Cues:
    stage, metrics = cue.stage, cue.metrics
    layout = layout_of(metrics, cue.after)
    arrival = stage.cast.ready(as_a_foe(metrics, cue.pictures, cue.after, phase_of(cue.after)))
    cue.images.start(partial(tray_picture, layout.tray.size))
    for prisoner in cue.after.prisoners:
        ready = cue.images.start(cue.pictures.prisoner(prisoner.trade, prisoner.condition).read)
    for _ in cut_ahead(metrics, layout.head, cue.after):
        yield Wait(0.001)
    yield ready
    yield arrival
    stage.tray.clear()
    cue.sound("fight")
    if stage.cast.actor is not arrival.actor and (prints := arrival.actor.prints):
        before, room = stage.cast.actor, Rect(arrival.actor.framing.window)
        picture = Rect(before.framing.window) if before else cue.place("picture", cue.layout.card)
        yield stage.play(OpeningOut(prints, room, picture, layout.seats[0].top - metrics.px(6), metrics.unit))
    stage.dice_out, stage.fallen_in = True, None
    cue.scene().dissolve(0.25)
    cue.show()
    stage.cast.show(arrival.actor.framing)
    yield Wait(0.25)
    roar(cue)
    yield Wait(0.15)


def roar(cue: Cue) -> None:
    cue.cry("blow", cue.foe)
    cue.stage.perform(moves.rear())


def _quake(cue: Cue, reach: int, seconds: float) -> None:
    cue.stage.play(Quake((cue.metrics.px(reach), cue.metrics.px(reach / 3)), seconds, 9 * seconds))


def _cut(cue: Cue, across: float, force: float = 1.5) -> None:
    side = cue.metrics.px(440)
    cue.stage.perform(moves.flinch(across, force))
    cue.stage.play(
        Slashes(Rect(0, 0, side, side).move_to(center=cue.foe + Vector2(across * side / 4, 0)), theme.BONE, 1, 0.5)
    )


def twist(cue: Cue) -> Cues:
    cue.show()
    event = cue.events(ev.TwistFired)[0]
    if event.cause.kind != "card":
        return
    tag = cue.place(("twist", event.number), cue.scene().place_of(("text", "card")))
    cue.stage.play(Flare(tag, cue.metrics.unit))
    if event.once and cue.after.at_boss:
        cue.sound("boss", cue.foe)
        yield cue.stage.play(Closing(theme.RUBRIC, 0.5))
        roar(cue)
        _quake(cue, 16, 0.8)
        yield Wait(0.6)
    else:
        cue.sound("twist", tag.center)
        yield Wait(0.2)


def phase_breaks(cue: Cue) -> Cues:
    cue.show()
    cue.sound("phase_breaks", cue.foe)
    _cut(cue, 1, 2.2)
    _quake(cue, 18, 0.6)
    cue.stage.play(Ring(None, cue.foe, cue.metrics.px(190), theme.EMBER))
    cue.announce(words.BROKEN, theme.BONE, cue.layout.head.center, 96)
    yield Wait(0.8)
    # Not sooner, or the quake would stutter.
    cue.stage.cast.ready(as_a_foe(cue.metrics, cue.pictures, cue.after, phase_of(cue.after, next_one=True)))


def phase_begins(cue: Cue) -> Cues:
    assert cue.after.fight is not None
    stage, arrival = (
        cue.stage,
        cue.stage.cast.ready(as_a_foe(cue.metrics, cue.pictures, cue.after, phase_of(cue.after))),
    )
    yield arrival
    cue.scene().dissolve(0.3)
    cue.show()
    stage.cast.show(arrival.actor.framing)
    cue.sound("boss" if cue.after.at_boss else "twist", cue.foe)
    yield Wait(0.3)
    roar(cue)
    _quake(cue, 12, 0.6)
    if name := cue.after.fight.rules.phase:
        stage.play(Proclamation(cue.metrics, name, cue.layout.card, theme.BONE, 2.0))
    # Time to read its line, which the dice that follow may cover.
    yield Wait(1.7 if stage.story else 0.6)


def falls(cue: Cue) -> Cues:
    cue.cry("death", cue.foe)
    if cue.after.at_boss:
        yield from _boss_falls(cue)
        return
    _cut(cue, 0)
    _crumble(cue, 0.85)
    cue.announce(words.BEATEN, theme.EMBER, cue.layout.head.center, 88)
    yield Wait(1.0)


def _crumble(cue: Cue, seconds: float) -> None:
    stage, actor = cue.stage, cue.stage.cast.actor
    if stage.reduced_motion:
        cue.scene().dissolve(seconds)
    elif actor and (crumbling := actor.crumble(seconds)):
        stage.play(Scraps(crumbling))
    stage.fallen_in = cue.after.chapter
    cue.show()


def _boss_falls(cue: Cue) -> Cues:
    """In time with its sound: three cracks, and at 1.4 seconds the floor."""
    assert cue.after.fight is not None
    cue.sound("boss_falls", cue.foe)
    cue.stage.tray.clear()
    cue.stage.captions, cue.stage.remark = {}, None
    cue.scene().refresh()
    for across, seconds in ((-1, 0.5), (1, 0.32), (0, 0.2)):
        _cut(cue, across, 2.4)
        _quake(cue, 10, 0.25)
        yield Wait(seconds)
    cue.stage.perform(moves.rear(0.6))
    yield Wait(0.38)
    _crumble(cue, 1.7)
    _quake(cue, 26, 1.1)
    yield Wait(1.2)
    cue.stage.play(Sunburst(cue.metrics, cue.foe, 3.0))
    yield Wait(0.4)
    cue.stage.play(Proclamation(cue.metrics, words.falls(cue.after.fight.foe), cue.layout.card, theme.EMBER, 2.2))
    yield Wait(1.8)
