"""What happens to a prisoner. A blow lands on the portrait, and only then does the number fall."""

from pygame import Vector2

from game.model import events as ev
from game.ui.actors import moves
from game.ui.paint import theme
from game.ui.paint.symbols import icon
from game.ui.paint.tween import Cues, Wait
from game.ui.stage.cue import Cue
from game.ui.stage.effects import Motes, Ring, Shake, Slashes, Streak
from game.words import marks
from game.words.names import signed


def _sound(cue: Cue, name: str, seat: int) -> None:
    """Each of several at once is quieter, so that together they are about as loud as one."""
    cue.sound(name, cue.portrait(seat).center, len(cue.beat.events) ** -0.7)


def shield(cue: Cue, seat: int) -> None:
    px = cue.metrics.px
    _sound(cue, "block", seat)
    cue.stage.play(Ring(icon("shield", px(110), theme.STEEL), cue.portrait(seat).center, px(140), theme.STEEL))


def lunge(cue: Cue, seats: list[int], colour: theme.Colour) -> Wait:
    targets = [cue.portrait(seat).center for seat in seats]
    cue.stage.perform(moves.lunge(sum(map(cue.across, targets)) / len(targets)))
    for target in targets:
        cue.stage.play(Streak(cue.foe + Vector2(0, cue.metrics.px(130)), target, cue.metrics.px(13), colour))
    return Wait(moves.LUNGING)


def block(cue: Cue) -> Cues:
    seats = [event.seat for event in cue.events(ev.Blocked)]
    yield lunge(cue, seats, theme.STEEL)
    cue.show()
    for seat in seats:
        shield(cue, seat)
    yield Wait(0.14)


def wound(cue: Cue) -> Cues:
    events, stage, px = cue.events(ev.HealthLost), cue.stage, cue.metrics.px
    if cue.before.fight and events[0].cause.kind not in ("item", "mark", "carving", "castle"):
        cue.cry("blow", cue.foe)
        stage.perform(moves.rear())
        yield Wait(moves.REARING - 0.02)
        yield lunge(cue, [event.seat for event in events], theme.BLOOD)
    else:
        yield Wait(0.12)
    for event in events:
        if event.amount:
            _sound(cue, "wound", event.seat)
            stage.play(Slashes(cue.portrait(event.seat), theme.BLOOD, count=min(3, event.amount)))
            stage.play(Shake(cue.layout.seats[event.seat], (px(6 + 3 * min(4, event.amount)), px(3))))
        else:
            shield(cue, event.seat)
    yield Wait(0.08)
    cue.show()
    for event in events:
        if event.amount:
            cue.announce(signed(-event.amount), theme.WOUND, cue.portrait(event.seat).center, 84)
    yield Wait(0.24 if cue.after.fight else 0.68)


def heal(cue: Cue) -> Cues:
    cue.show()
    for event in cue.events(ev.HealthGained):
        place = cue.portrait(event.seat)
        _sound(cue, "rest" if event.cause.kind == "rest" else "heal", event.seat)
        cue.stage.play(Motes(place, theme.MOSS, cue.metrics.px(34)))
        cue.announce(signed(event.amount), theme.MOSS, place.center, 76)
    yield Wait(0.1 if cue.after.fight else 0.4)


def mark(cue: Cue) -> Cues:
    cue.show()
    for event in cue.events(ev.Marked):
        place = cue.portrait(event.seat)
        colour = theme.WOUND if event.mark.curse else theme.BONE
        cue.stage.play(Ring(None, place.center, cue.metrics.px(130), colour))
        _sound(cue, "mark", event.seat)
        count = cue.after.prisoners[event.seat].mark_counts[event.mark]
        cue.announce(marks.title(event.mark, count), colour, place.center, 44)
    yield Wait(0.55)


def sicken(cue: Cue) -> Cues:
    """It changes with most cards, so the table waits only when a face is lost or won back."""
    events = cue.events(ev.SicknessChanged)
    cue.show()
    for event in events:
        place, worse = cue.portrait(event.seat), event.change > 0
        colour = theme.PALLOR if worse else theme.MOSS
        cue.stage.play(Motes(place, colour, cue.metrics.px(34)))
        cue.announce(marks.sickness(cue.after.prisoners[event.seat]), colour, place.center, 44)
    _sound(cue, "mark" if events[0].change > 0 else "heal", events[0].seat)
    yield Wait(0.7 if any(event.spoiled for event in events) else 0.25)


def unmark(cue: Cue) -> Cues:
    """One after another, since a prisoner may shed several."""
    cue.show()
    for event in cue.events(ev.Unmarked):
        place, colour = cue.portrait(event.seat), theme.MOSS if event.mark.curse else theme.BONE
        cue.stage.play(Motes(place, colour, cue.metrics.px(34)))
        _sound(cue, "heal" if event.mark.curse else "mark", event.seat)
        left = cue.after.prisoners[event.seat].mark_counts[event.mark]
        cue.announce(marks.lifted(event.mark, left), colour, place.center, 44)
        yield Wait(0.55)
