"""Feats: other ways to play. They are worked out from history, so a new one is granted for what was already done."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from game.model.modes import DIFFICULTIES, Difficulty
from game.model.record import Summary, Tally
from game.words.codes import daily_date

Tokens = Callable[[Summary], Iterable[Hashable]]


@dataclass(frozen=True)
class Feat:
    """Each run gives tokens, and the feat is earned with `needed` different ones."""

    title: str
    text: str
    symbol: str
    tokens: Tokens
    needed: int = 1


@dataclass(frozen=True)
class Progress:
    feat: Feat
    done: int
    earned_by: Summary | None


def _escape(test: Callable[[Summary], object]) -> Tokens:
    return lambda run: [True] if run.escaped and test(run) else []


def _manner(test: Callable[[Tally], object]) -> Tokens:
    """Doing without is easy in a short castle, so these need a full one."""
    return _escape(lambda run: run.full_length and run.tally and test(run.tally))


def _dread(least: Difficulty) -> Tokens:
    return _escape(lambda run: DIFFICULTIES.index(run.setup.difficulty) >= DIFFICULTIES.index(least))


def _dailies(run: Summary) -> list[Hashable]:
    return [run.setup.seed] if run.setup.seed.startswith("daily") and daily_date(run.setup) else []


def _fair_shares(turned: tuple[int, ...]) -> bool:
    return len(turned) > 2 and max(turned) - min(turned) <= 1


# fmt: off
FEATS: Final = (
    Feat("Daylight", "Escape the castle.", "key", _escape(lambda _: True)),
    Feat("Talking to Yourself", "Escape as a lone player.", "person", _escape(lambda run: run.setup.players == 1)),
    Feat("A Full Cell", "Escape with four prisoners.", "chain", _escape(lambda run: len(run.setup.party) == 4)),
    Feat("Jack of All Trades", "Escape with six different prisoners.", "hand",
         lambda run: run.setup.party if run.escaped else [], 6),
    Feat("Regicide", "Fell three different bosses.", "crown", lambda run: [run.last_card] if run.escaped else [], 3),
    Feat("Home for Supper", "Escape a short castle.", "food", _escape(lambda run: not run.full_length)),
    Feat("No Rest for the Wicked", "Escape a full castle with nobody ever resting.", "rest",
         _manner(lambda party: not party.rests)),
    Feat("Saving It for Later", "Escape a full castle without using an item.", "draught",
         _manner(lambda party: not party.items_used)),
    Feat("After You", "Escape a full castle with one prisoner turning every card.", "door",
         _manner(lambda party: sum(map(bool, party.cards_turned)) == 1)),
    Feat("Share and Share Alike", "Escape a full castle with three or four who turn the cards evenly.", "check",
         _manner(lambda party: _fair_shares(party.cards_turned))),
    Feat("Soft Tread", "Escape a full castle, felling no foe but the boss.", "cunning",
         _manner(lambda party: party.foes_felled <= 1)),
    Feat("The Red Road", "Escape a full castle, felling seven foes or more.", "sword",
         _manner(lambda party: party.foes_felled >= 7)),
    Feat("Hale and Hearty", "Escape a full castle with everyone on half health or more.", "shield",
         _manner(lambda party: party.all_at_half_health)),
    Feat("Last Gasp", "Escape a full castle with a prisoner on 1 health.", "heart",
         _manner(lambda party: party.least_health == 1)),
    Feat("Scapegoat", "Escape a full castle with one prisoner marked five times.", "warning",
         _manner(lambda party: party.most_marks >= 5)),
    Feat("Reader of Signs", "Escape in Omens mode.", "wisdom", _escape(lambda run: run.setup.mode == "omens")),
    Feat("Hidden Talents", "Escape a full castle in Omens mode without using a talent.", "trick",
         _escape(lambda run: run.setup.mode == "omens" and _manner(lambda party: not party.talents_used)(run))),
    Feat("A Regular", "Play seven different daily castles to their end.", "flame", _dailies, 7),
    Feat("A Student of Death", "Meet ten different deaths.", "skull",
         lambda run: [run.last_card] if run.killed_by_the_card else [], 10),
    Feat("Deeper Down", "Escape at Dread 5 or above.", "weapon", _dread("dread-5")),
    Feat("Nothing Left to Fear", "Escape at Dread 10.", "relic", _dread("dread-10")),
)
# fmt: on


def progress(runs: Sequence[Summary]) -> list[Progress]:
    """For each feat, given the runs with the latest first."""
    in_order = [run for run in reversed(runs) if run.counts]
    return [_progress(feat, in_order) for feat in FEATS]


def _progress(feat: Feat, runs: Iterable[Summary]) -> Progress:
    tokens: set[Hashable] = set()
    for run in runs:
        if found := feat.tokens(run):
            tokens.update(found)
            if len(tokens) >= feat.needed:
                return Progress(feat, feat.needed, run)
    return Progress(feat, len(tokens), None)
