"""Throws, and what the dice then do to the foe."""

from collections.abc import Sequence

from game.model import events as ev
from game.model.view import Throw
from game.ui.actors import moves
from game.ui.paint import theme
from game.ui.paint.symbols import icon
from game.ui.paint.tween import Cues, Hold, Wait
from game.ui.stage.cue import Cue
from game.ui.stage.effects import Closing, Flight, Ring, Shake, Shatter
from game.ui.stage.stage import FIRST_CHAPTER_DIE, any_seed, chapter_dice
from game.ui.widgets.foe_dice import foe_cube
from game.words import table as words
from game.words.names import signed
from game.words.prompts import added


def _take_flick(cue: Cue) -> tuple[float, float] | None:
    flick, cue.stage.flick = cue.stage.flick, None
    return (flick[1].x, flick[1].y) if flick and flick[1] else None


def play_on(cue: Cue) -> Cues:
    """Time to read why nobody is asked."""
    cue.show()
    yield Wait(1.2)


def throw(cue: Cue) -> Cues:
    event, stage = cue.events(ev.DiceRolled)[0], cue.stage
    # A flicked die is already in the air.
    if stage.in_peril and not (event.again or stage.flick):
        cue.sound("held_breath")
        yield stage.play(Closing(theme.INK, 0.9, beats=2))
    stage.captions, stage.story = {}, [*filter(None, [stage.played_on])]
    if stage.one_by_one and not event.again:
        yield from _one_by_one(cue, event.throws)
    else:
        tosses = stage.tosses(cue.after, event.throws)
        yield cue.tumble(stage.tray.throw(tosses, any_seed(), _take_flick(cue), keep=event.again))
    cue.show()
    yield Wait(0.22)
    yield from line_up(cue)


def line_up(cue: Cue) -> Cues:
    motion = cue.stage.line_up(cue.after)
    if cue.stage.reduced_motion:
        motion.finish()
    yield motion


def _one_by_one(cue: Cue, throws: Sequence[Throw]) -> Cues:
    """Dice wait for their owners. Those that are let go at the same time are thrown together."""
    stage, unthrown = cue.stage, {each.seat: each for each in throws}
    waiting = [seat for seat in stage.lap or unthrown if seat in unthrown and seat not in stage.thrown_at_once]
    stage.in_hand = waiting if len(throws) > 1 else []
    if len(stage.in_hand) == len(throws):
        yield cue.sweep()
    while unthrown:
        if len(stage.in_hand) == len(unthrown):
            stage.awaited = Hold()
            cue.scene().refresh()
            yield stage.awaited
            # If nobody threw, the wait was skipped.
            stage.awaited, stage.in_hand = None, stage.in_hand[len(stage.in_hand) == len(unthrown) :]
        keep = len(unthrown) < len(throws)
        tosses = stage.tosses(cue.after, [unthrown.pop(seat) for seat in [*unthrown] if seat not in stage.in_hand])
        yield cue.tumble(stage.tray.throw(tosses, any_seed(), _take_flick(cue), keep=keep))


def keep_face(cue: Cue) -> Cues:
    cue.stage.lay_out(cue.after)
    cue.show()
    place = cue.die(cue.events(ev.FaceKept)[0].throw.seat)
    cue.sound("item_move", place)
    cue.stage.play(Ring(None, place, round(cue.stage.tray.edge * 1.5), theme.EMBER))
    yield Wait(0.6)


def chance(cue: Cue) -> Cues:
    stage, was_out = cue.stage, cue.stage.dice_out
    cue.set_dice_out(True)
    tosses = chapter_dice([cue.events(ev.ChanceRolled)[0].trait])
    yield cue.tumble(stage.tray.throw(tosses, any_seed(), _take_flick(cue), keep=bool(cue.after.throws)))
    cue.show()
    stage.play(Ring(None, cue.die(FIRST_CHAPTER_DIE), round(stage.tray.edge * 1.5), theme.EMBER))
    yield Wait(0.8)
    if not (was_out and (cue.after.fight or cue.after.trial)):
        yield cue.sweep()
        cue.set_dice_out(False)


def add_symbols(cue: Cue) -> Cues:
    event = cue.events(ev.SymbolsAdded)[0]
    cue.show()
    cue.announce(added(event.traits), theme.EMBER, cue.die(event.seat))
    yield Wait(0.45)


def judge(cue: Cue) -> Cues:
    event, before, trial = cue.events(ev.TrialJudged)[0], cue.before.trial, cue.after.trial
    assert before is not None and trial is not None
    scorers = [throw for throw in cue.after.throws if trial.totals[throw.seat] > before.totals[throw.seat]]
    for scored in scorers:
        mark = icon(scored.face.trait, cue.metrics.px(56), theme.EMBER)
        cue.stage.play(Flight(mark, cue.die(scored.seat), cue.layout.head.center, 0.3, trail=theme.EMBER))
    yield Wait(0.3 if scorers else 0.1)
    cue.show()
    if event.passed or event.last:
        cue.sound("failed" if event.last and event.short else "passed")
    for seat in event.passed:
        cue.announce(words.PASSED, theme.MOSS, cue.portrait(seat).center, 48)
    for seat in event.short if event.last else ():
        cue.announce(words.FAILED, theme.WOUND, cue.portrait(seat).center, 48)
    yield Wait(0.9 if event.last else 0.3)


def arm_foe(cue: Cue) -> Cues:
    event, stage, fight = cue.events(ev.FoeDiceAdded)[0], cue.stage, cue.after.fight
    assert fight is not None
    traits = [fight.dice[slot].trait for slot in event.slots]
    starts = [(round(cue.foe.x), round(cue.foe.y))] * len(traits)
    if event.rolled:
        yield cue.tumble(stage.tray.throw(chapter_dice(traits), any_seed()))
        yield Wait(0.25)
        starts = [stage.tray.bounds(FIRST_CHAPTER_DIE + at).center for at in range(len(traits))]
        stage.tray.clear()
    cue.show()
    cue.sound("foe_gains", cue.layout.head.center)
    for slot, trait, start in zip(event.slots, traits, starts, strict=True):
        place = cue.place(("foe", slot))
        cube = foe_cube(trait, place.height, slot)
        stage.play(Flight(cube, start, place.center, 0.35, (0.8, 1), hides=("foe", slot)))
    yield Wait(0.4)


def turn_foe_dice(cue: Cue) -> Cues:
    cue.show()
    cue.sound("foe_gains", cue.layout.head.center)
    for slot in cue.events(ev.FoeDiceTurned)[0].slots:
        place = cue.place(("foe", slot))
        cue.stage.play(Ring(None, place.center, place.height, theme.STEEL))
        cue.stage.play(Shake(place, (0, place.height // 5)))
    yield Wait(0.5)


def hit(cue: Cue) -> Cues:
    event, stage, fight = cue.events(ev.FoeDiceBroken)[0], cue.stage, cue.after.fight
    assert fight is not None
    start = cue.layout.tray.midbottom if event.seat is None else cue.die(event.seat)
    colour = theme.EMBER if event.seat is None else theme.SEATS[event.seat]
    for slot in event.slots:
        mark = icon(fight.dice[slot].trait, cue.metrics.px(60), theme.BONE)
        stage.play(Flight(mark, start, cue.place(("foe", slot)).center, 0.26, trail=colour))
    yield Wait(0.26)
    cue.show()
    for slot in event.slots:
        place = cue.place(("foe", slot))
        cue.sound("die_cracks", place.center, len(event.slots) ** -0.5)
        stage.play(Shatter(foe_cube(fight.dice[slot].trait, place.height, slot, cracked=True), place.center))
    if fight.standing:
        cue.cry("hurt", cue.foe)
    stage.perform(moves.flinch(cue.across(start), 0.6 + 0.4 * min(3, len(event.slots))))
    yield Wait(Shatter.STRAIN)
    cue.sound("die_bursts", place.center)


def change_attack(cue: Cue) -> Cues:
    change = cue.events(ev.AttackChanged)[0].change
    cue.show()
    place, colour = cue.place("attack"), theme.WOUND if change > 0 else theme.MOSS
    cue.stage.play(Ring(None, place.center, place.height, colour))
    cue.announce(signed(change), colour, place.move(0, place.height // 2).midbottom)
    yield Wait(0.5)
