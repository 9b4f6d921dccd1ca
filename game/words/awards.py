"""An award for each prisoner, for what most set them apart from the others."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Final

from game.model.deeds import Deeds
from game.model.journey import Journey, Luck
from game.model.view import Prisoner, View
from game.words.chronicle import source_of
from game.words.names import HEART, counted, number


@dataclass(frozen=True)
class Award:
    title: str
    evidence: str


@dataclass(frozen=True)
class _Showing:
    prisoner: Prisoner
    deeds: Deeds
    luck: Luck

    @property
    def windfall(self) -> float:
        return self.luck.good.came_up - self.luck.good.expected


@dataclass(frozen=True)
class _Honour:
    """It goes to a prisoner whom nobody beats at `measure`, and who has at least `least`."""

    title: str
    measure: Callable[[_Showing], float]
    least: float
    # The measure at which it is as worth telling as any other at its own.
    notable: float
    evidence: Callable[[_Showing], str]


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{number(count)} times")


def _good_rolls(of: _Showing) -> str:
    good = of.luck.good
    return f"Rolled well {_times(good.came_up)} in {sum(good.rolls)}, where the odds promised {good.expected:.1f}."


def _worst_blow(of: _Showing) -> str:
    if of.deeds.worst_cause:
        return f"Lost {of.deeds.worst_blow}{HEART} at one stroke to {source_of(of.deeds.worst_cause)}."
    return f"Lost {of.deeds.worst_blow}{HEART} at one stroke."


# fmt: off
_OF_ANY_RUN: Final = (
    _Honour("The Hammer", lambda of: of.deeds.dice_broken, 3, 11,
            lambda of: f"Broke {number(of.deeds.dice_broken)} of the castle’s dice. Nobody broke more."),
    _Honour("The Last Word", lambda of: of.deeds.last_blows, 2, 3.5,
            lambda of: f"Struck the last blow in {number(of.deeds.last_blows)} fights."),
    _Honour("The Wall", lambda of: of.deeds.blocks, 2, 4,
            lambda of: f"Blocked {number(of.deeds.blocks)} attacks, and made it look easy."),
    _Honour("The Pincushion", lambda of: of.deeds.health_lost, 8, 24,
            lambda of: f"Lost {of.deeds.health_lost}{HEART} along the way. Nobody bled more."),
    _Honour("First Through the Door", lambda of: of.prisoner.cards_turned, 3, 9,
            lambda of: f"Turned {number(of.prisoner.cards_turned)} cards, knowing what lives here."),
    _Honour("Hardly a Scratch", lambda of: of.prisoner.health / of.prisoner.max_health, 0.7, 0.9,
            lambda of: f"Still had {of.prisoner.health}{HEART} of {of.prisoner.max_health} at the end."),
    _Honour("The Castle’s Favourite", lambda of: not of.prisoner.health, 1, 1.6,
            lambda of: f"Gave it {of.deeds.health_lost}{HEART} in all, and was asked to stay."),
)
_OF_A_WHOLE_JOURNEY: Final = (
    _Honour("Breaker of the Last Door", lambda of: of.deeds.felled_the_boss, 1, 0.8,
            lambda _: "Struck the blow that felled the boss."),
    _Honour("One Fell Swoop", lambda of: of.deeds.most_at_once, 3, 3,
            lambda of: f"Broke {number(of.deeds.most_at_once)} dice with a single roll."),
    _Honour("By a Thread", lambda of: 1 / of.deeds.lowest if of.deeds.lowest and of.prisoner.health else 0, 1 / 3, 0.7,
            lambda of: f"Was down to {of.deeds.lowest}{HEART}, and would not lie down."),
    _Honour("The Anvil", lambda of: of.deeds.worst_blow, 4, 6, _worst_blow),
    _Honour("The Sound Sleeper", lambda of: of.deeds.rests, 2, 5,
            lambda of: f"Rested {_times(of.deeds.rests)} while the others fought."),
    _Honour("Nine Lives", lambda of: of.deeds.health_gained, 4, 12,
            lambda of: f"Won back {of.deeds.health_gained}{HEART}, a little at a time."),
    _Honour("Thick Skin", lambda of: of.deeds.spared, 2, 5,
            lambda of: f"Shrugged off {of.deeds.spared}{HEART} of harm that should have landed."),
    _Honour("The Steady Hand", lambda of: of.deeds.trials_passed, 2, 4,
            lambda of: f"Passed {number(of.deeds.trials_passed)} trials."),
    _Honour("All Thumbs", lambda of: of.deeds.trials_failed, 2, 3.5,
            lambda of: f"Failed {number(of.deeds.trials_failed)} trials, and kept turning up."),
    _Honour("The Volunteer", lambda of: of.deeds.stepped_forward, 2, 3,
            lambda of: f"Stepped forward {_times(of.deeds.stepped_forward)}, or was pushed."),
    _Honour("The Marked One", lambda of: of.deeds.marks, 2, 3.5,
            lambda of: f"Had the castle’s mark put on them {_times(of.deeds.marks)}."),
    _Honour("Deep Pockets", lambda of: of.deeds.items_used, 2, 5,
            lambda of: f"Had just the thing {_times(of.deeds.items_used)}, and used it."),
    _Honour("Fortune’s Darling", lambda of: of.windfall, 1.5, 3, _good_rolls),
    _Honour("Born Under a Bad Star", lambda of: -of.windfall, 1.5, 3, _good_rolls),
    _Honour("Seeing Double", lambda of: of.luck.doubles.came_up - of.luck.doubles.expected, 1.5, 3,
            lambda of: f"Rolled {number(of.luck.doubles.came_up)} doubles, where the odds promised "
                       f"{of.luck.doubles.expected:.1f}."),
)
# fmt: on
# For those who led at nothing: one for each seat.
_CONSOLATIONS: Final = ("Keeper of the Candle", "Good Company", "The Witness", "The Rearguard")
_SHARED: Final = 0.6


def _claims(party: list[_Showing], honours: tuple[_Honour, ...]) -> Iterator[tuple[float, int, _Honour]]:
    for honour in honours:
        measures = [honour.measure(showing) for showing in party]
        best = max(measures)
        for seat, measure in enumerate(measures):
            if measure == best >= honour.least:
                yield best / honour.notable * (1 if measures.count(best) == 1 else _SHARED), seat, honour


def _consolation(seat: int, of: _Showing) -> Award:
    turned, broke = counted(of.prisoner.cards_turned, "card", "cards"), counted(of.deeds.dice_broken, "die", "dice")
    return Award(_CONSOLATIONS[seat], f"Turned {turned}, broke {broke} and lost {of.deeds.health_lost}{HEART}.")


def awards(view: View, deeds: tuple[Deeds, ...], journey: Journey) -> list[Award]:
    """By seat, and no two alike. The most remarkable claims are met first."""
    luck = journey.luck or (Luck(),) * len(deeds)
    party = [_Showing(*own) for own in zip(view.prisoners, deeds, luck, strict=True)]
    honours = _OF_ANY_RUN + (_OF_A_WHOLE_JOURNEY if journey.whole else ())
    given: dict[int, Award] = {}
    for _, seat, honour in sorted(_claims(party, honours), key=lambda claim: -claim[0]):
        if seat not in given and all(award.title != honour.title for award in given.values()):
            given[seat] = Award(honour.title, honour.evidence(party[seat]))
    return [given.get(seat) or _consolation(seat, showing) for seat, showing in enumerate(party)]
