"""Feats: other ways to play. They are worked out from history, so a new one is granted for what was already done."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from game.model.modes import DIFFICULTIES, Difficulty
from game.model.record import NightTally, Summary, Tally
from game.model.wings import Wing, WingFeat
from game.words.codes import daily_date
from game.words.feats import FEAT_WORDS, Wording

Tokens = Callable[[Summary], Iterable[Hashable]]


@dataclass(frozen=True)
class Feat:
    """Each run gives tokens, and the feat is earned with `needed` different ones."""

    id: str
    symbol: str
    tokens: Tokens
    needed: int = 1
    # A wing's feat brings its own.
    written: Wording | None = None

    @property
    def words(self) -> Wording:
        return self.written or FEAT_WORDS[self.id]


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


def _any_night(test: Callable[[NightTally], object]) -> Tokens:
    return lambda run: [True] if run.night and test(run.night) else []


def _whole_night(test: Callable[[NightTally], object]) -> Tokens:
    return _escape(lambda run: run.night and not run.short_night and test(run.night))


def _largest_family(run: Summary) -> list[Hashable]:
    """One that ties with another does not lead."""
    families = run.night.families if run.night and run.escaped else ()
    return [families[0][0]] if families and all(count < families[0][1] for _, count in families[1:]) else []


def _dailies(run: Summary) -> list[Hashable]:
    return [run.setup.seed] if run.setup.seed.startswith("daily") and daily_date(run.setup) else []


def _fair_shares(turned: tuple[int, ...]) -> bool:
    return len(turned) > 2 and max(turned) - min(turned) <= 1


FEATS: Final = (
    Feat("escape", "key", _escape(lambda _: True)),
    Feat("alone", "person", _escape(lambda run: run.setup.players == 1)),
    Feat("four_prisoners", "chain", _escape(lambda run: len(run.setup.party) == 4)),
    Feat("six_prisoners", "hand", lambda run: run.setup.party if run.escaped else [], 6),
    Feat("three_bosses", "crown", lambda run: [run.last_card] if run.escaped and not run.short_night else [], 3),
    Feat("short_castle", "food", _escape(lambda run: not (run.full_length or run.night))),
    Feat("no_rest", "rest", _manner(lambda party: not party.rests)),
    Feat("no_items", "draught", _manner(lambda party: not party.items_used)),
    Feat("one_turns", "door", _manner(lambda party: sum(map(bool, party.cards_turned)) == 1)),
    Feat("even_turns", "check", _manner(lambda party: _fair_shares(party.cards_turned))),
    Feat("one_foe", "cunning", _manner(lambda party: party.foes_felled <= 1)),
    Feat("seven_foes", "sword", _manner(lambda party: party.foes_felled >= 7)),
    Feat("half_health", "shield", _manner(lambda party: party.all_at_half_health)),
    Feat("one_health", "heart", _manner(lambda party: party.least_health == 1)),
    Feat("five_marks", "warning", _manner(lambda party: party.most_marks >= 5)),
    Feat("omens", "wisdom", _escape(lambda run: run.setup.mode == "omens")),
    Feat(
        "no_talents",
        "trick",
        _escape(lambda run: run.setup.mode == "omens" and _manner(lambda party: not party.talents_used)(run)),
    ),
    Feat("seven_dailies", "flame", _dailies, 7),
    Feat("ten_deaths", "skull", lambda run: [run.last_card] if run.killed_by_the_card else [], 10),
    Feat("dread_5", "weapon", _dread("dread-5")),
    Feat("dread_10", "relic", _dread("dread-10")),
    Feat("short_night", "door", _escape(lambda run: run.short_night)),
    Feat("long_night", "chisel", _whole_night(lambda _: True)),
    Feat("long_chain", "emblem:relay", _any_night(lambda night: night.exploits.links >= 12)),
    Feat("great_round", "emblem:scythe", _any_night(lambda night: night.exploits.hits >= 25)),
    Feat("great_guard", "emblem:bastion", _any_night(lambda night: night.exploits.stopped >= 50)),
    Feat("five_elites", "elite", _whole_night(lambda night: night.elites >= 5)),
    Feat("no_camp", "camp", _whole_night(lambda night: not night.camps)),
    Feat("no_nerve", "emblem:cold_blood", _escape(lambda run: run.night and not run.night.exploits.nerve_spent)),
    Feat("one_family", "emblem:knot", _whole_night(lambda night: any(count >= 7 for _, count in night.families))),
    Feat("six_families", "emblem:motley", _largest_family, 6),
    Feat("deep_die", "emblem:scrimshaw", _any_night(lambda night: night.deepest >= 4)),
    Feat("dread_night", "fury", lambda run: _dread("dread-5")(run) if run.night and not run.short_night else []),
)


def _of_a_wing(wing: str, at: int, feat: WingFeat) -> Feat:
    def passes(run: Summary) -> bool:
        return (
            wing in run.setup.wings
            and (not feat.boss or run.last_card == f"{wing}:{feat.boss}")
            and all(f"{wing}:{name}" in run.setup.party for name in feat.prisoners)
            and (not feat.carrying or run.carried.count(feat.carrying) >= feat.count)
        )

    symbol = feat.carrying or ("crown" if feat.boss else "person")
    return Feat(f"{wing}:{at}", symbol, _escape(passes), written=Wording(feat.title, feat.text))


def progress(runs: Sequence[Summary], wings: Iterable[Wing] = ()) -> list[Progress]:
    """For each feat, given the runs with the latest first."""
    in_order = [run for run in reversed(runs) if run.counts]
    theirs = (_of_a_wing(wing.id, at, feat) for wing in wings for at, feat in enumerate(wing.feats))
    return [_progress(feat, in_order) for feat in (*FEATS, *theirs)]


def _progress(feat: Feat, runs: Iterable[Summary]) -> Progress:
    tokens: set[Hashable] = set()
    for run in runs:
        if found := feat.tokens(run):
            tokens.update(found)
            if len(tokens) >= feat.needed:
                return Progress(feat, feat.needed, run)
    return Progress(feat, len(tokens), None)
