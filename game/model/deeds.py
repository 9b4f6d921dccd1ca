"""What each prisoner has done and suffered, for the awards and the feats."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from game.model import events as ev
from game.model.view import Cause, View


class Deeds(Struct, frozen=True):
    dice_broken: int = 0
    last_blows: int = 0
    blocks: int = 0
    health_lost: int = 0
    # A run from a save with no journey has counted the rest only since it was continued.
    health_gained: int = 0
    spared: int = 0
    rests: int = 0
    trials_passed: int = 0
    trials_failed: int = 0
    stepped_forward: int = 0
    marks: int = 0
    items_used: int = 0
    talents_used: int = 0
    most_at_once: int = 0
    felled_the_boss: bool = False
    # The least health that a blow left them with, short of none.
    lowest: int | None = None
    worst_blow: int = 0
    worst_cause: Cause | None = None

    def plus(self, **amounts: int) -> "Deeds":
        return replace(self, **{deed: getattr(self, deed) + amount for deed, amount in amounts.items()})


def count_deeds(before: tuple[Deeds, ...], beats: Iterable[ev.Beat]) -> tuple[Deeds, ...]:
    deeds = list(before)
    for beat in beats:
        for event in beat.events:
            deeds = [_after(event, beat.view, seat, own) for seat, own in enumerate(deeds)]
    return tuple(deeds)


def _after(event: ev.Event, view: View, seat: int, deeds: Deeds) -> Deeds:
    match event:
        case ev.TrialJudged():
            return deeds.plus(trials_passed=seat in event.passed, trials_failed=event.last and seat in event.short)
        case ev.FoeFell() if event.last_blow == seat:
            return replace(deeds.plus(last_blows=1), felled_the_boss=view.at_boss)
        case ev.FoeDiceBroken() if event.seat == seat:
            broken = len(event.slots)
            return replace(deeds.plus(dice_broken=broken), most_at_once=max(deeds.most_at_once, broken))
        case ev.HealthLost() if event.seat == seat:
            return _hurt(deeds, event, view.prisoners[seat].health)
        case ev.HealthGained() if event.seat == seat:
            return deeds.plus(health_gained=event.amount)
        case ev.Blocked() | ev.BlowMet(blocked=True) if event.seat == seat:
            return deeds.plus(blocks=1)
        case ev.Rested() if event.seat == seat:
            return deeds.plus(rests=1)
        case ev.PrisonerPicked() if event.seat == seat:
            return deeds.plus(stepped_forward=1)
        case ev.Marked() if event.seat == seat:
            return deeds.plus(marks=1)
        case ev.ItemUsed() if event.seat == seat:
            return deeds.plus(items_used=1)
        case ev.TalentUsed() if event.seat == seat:
            return deeds.plus(talents_used=1)
    return deeds


def _hurt(deeds: Deeds, blow: ev.HealthLost, left: int) -> Deeds:
    if blow.amount > deeds.worst_blow:
        deeds = replace(deeds, worst_blow=blow.amount, worst_cause=blow.cause)
    if left:
        deeds = replace(deeds, lowest=min(left, deeds.lowest or left))
    return deeds.plus(health_lost=blow.amount, spared=blow.spared)
