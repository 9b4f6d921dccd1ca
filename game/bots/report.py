"""A tally turned into rates and means. The field names are the keys of `simulate --json`."""

from math import sqrt
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from game.bots.simulator import Experiment
from game.bots.tally import WHOLE, Totals
from game.model.cards import Box, Card, short_id
from game.model.carvings import FAMILIES
from game.model.modes import Difficulty, Mode
from game.model.state import Setup
from game.rules.flow.night_cards import foe_card, room_card

_Z_95: Final = 1.959964


class OptionReport(Struct, frozen=True):
    choice: int
    label: str
    offered: int
    taken: int

    @property
    def share(self) -> float:
        return self.taken / self.offered


class CardReport(Struct, frozen=True, omit_defaults=True):
    id: str
    title: str
    kind: str
    met: int
    deaths: int
    # Per prisoner and meeting. The cost is what was lost, less what resting and the card itself gave back.
    mean_hp_lost: float
    mean_cost: float
    fights: int
    rounds_per_fight: float
    options: tuple[OptionReport, ...]
    # For a foe with phases: the mean rolls in each, among the fights that reached it.
    rolls_by_phase: tuple[float, ...] = ()


class CarvingReport(Struct, frozen=True):
    id: str
    title: str
    family: str
    offered: int
    taken: int


class NightReport(Struct, frozen=True):
    # By act, in an average round.
    hits: tuple[float, ...]
    stopped: tuple[float, ...]
    # The share of rounds in which an order was not the proposed one.
    rounds_changed: float
    stops_per_win: float
    # For each family, the share of wins in which it was the party's largest.
    largest_family: dict[str, float]
    carvings: tuple[CarvingReport, ...]


class Report(Struct, frozen=True, omit_defaults=True):
    bot: str
    party: tuple[str, ...]
    seed: str
    games: int
    wins: int
    win_rate: float
    win_rate_interval: tuple[float, float]
    boss_share_of_losses: float
    stops_per_game: float
    # Bosses aside.
    rounds_per_fight: float
    # In the runs that reach it.
    fights_before_the_boss: float
    # Lost runs by chapter, from the start card at 0 to the boss at the end.
    losses_by_chapter: tuple[int, ...]
    cards: tuple[CardReport, ...]
    # Only when one card is played alone.
    mean_rounds: float | None = None
    mean_hp_lost: float | None = None
    mode: Mode = "classic"
    difficulty: Difficulty = "classic"
    night: NightReport | None = None


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% confidence interval. Unlike the textbook one, it stays honest at rates near 0 and 1."""
    centre = wins + _Z_95**2 / 2
    margin = _Z_95 * sqrt(wins * (games - wins) / games + _Z_95**2 / 4)
    scale = games + _Z_95**2
    return (centre - margin) / scale if wins else 0.0, (centre + margin) / scale if wins < games else 1.0


def _ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def report(experiment: Experiment, tally: Totals) -> Report:
    setup = experiment.setup
    size = len(setup.party)
    box = experiment.catalog.of_edition(setup.edition_meant).whole(size)
    cards = _night_cards(box, setup) if setup.is_night else box.chapters + box.bosses
    bosses, lesser = ([card for card in cards if (card.kind == "boss") == last] for last in (True, False))
    return Report(
        bot=experiment.bot,
        party=tuple(map(short_id, setup.party)),
        seed=setup.seed,
        games=tally.games,
        wins=tally.wins,
        win_rate=tally.wins / tally.games,
        win_rate_interval=wilson_interval(tally.wins, tally.games),
        boss_share_of_losses=_ratio(sum(tally.deaths[boss.id] for boss in bosses), tally.games - tally.wins),
        stops_per_game=tally.stops / tally.games,
        rounds_per_fight=_ratio(
            sum(tally.rounds[card.id] for card in lesser), sum(tally.fights[card.id] for card in lesser)
        ),
        fights_before_the_boss=_ratio(tally.fights_to_the_boss, sum(tally.met[boss.id] for boss in bosses)),
        losses_by_chapter=tuple(tally.endings[at] for at in range(2 if setup.card else setup.length + 2)),
        cards=tuple(_card_report(card, tally, size) for card in cards if tally.met[card.id]),
        mean_rounds=tally.rounds.total() / tally.games if setup.card else None,
        mean_hp_lost=tally.lost.total() / tally.games / size if setup.card else None,
        mode=setup.mode,
        difficulty=setup.difficulty,
        night=night_report(box, tally) if setup.is_night else None,
    )


def _night_cards(box: Box, setup: Setup) -> tuple[Card, ...]:
    """A foe or a room stands in for the card whose id it shares. A short night's last keepers are its bosses."""
    foes = (
        replace(card, kind="boss")
        if (card := foe_card(foe, box.night)).kind == "keeper" and foe.act == setup.acts
        else card
        for foe in box.night.foes
    )
    return tuple(
        {card.id: card for card in (*box.chapters, *box.bosses, *map(room_card, box.night.rooms), *foes)}.values()
    )


def night_report(box: Box, tally: Totals) -> NightReport:
    acts = sorted(tally.act_rounds)
    return NightReport(
        hits=tuple(tally.act_hits[act] / tally.act_rounds[act] for act in acts),
        stopped=tuple(tally.act_stopped[act] / tally.act_rounds[act] for act in acts),
        rounds_changed=_ratio(tally.rounds_changed, tally.act_rounds.total()),
        stops_per_win=_ratio(tally.stops_in_wins, tally.wins),
        largest_family={family: _ratio(tally.leading[family], WHOLE * tally.wins) for family in FAMILIES},
        carvings=tuple(
            CarvingReport(
                each.id, each.title, each.family, tally.carvings_offered[each.id], tally.carvings_cut[each.id]
            )
            for each in box.night.carvings
            if tally.carvings_offered[each.id]
        ),
    )


def _card_report(card: Card, tally: Totals, size: int) -> CardReport:
    met, lost = tally.met[card.id], tally.lost[card.id]
    keys = sorted(key for key in tally.offered if key.card == card.id)
    phases = sorted(key for key in tally.phases if key[0] == card.id)
    return CardReport(
        id=card.id,
        title=card.title,
        kind=card.kind,
        met=met,
        deaths=tally.deaths[card.id],
        mean_hp_lost=lost / met / size,
        mean_cost=(lost - tally.gained[card.id]) / met / size,
        fights=tally.fights[card.id],
        rounds_per_fight=_ratio(tally.rounds[card.id], tally.fights[card.id]),
        options=tuple(OptionReport(key.choice, key.label, tally.offered[key], tally.taken[key]) for key in keys),
        rolls_by_phase=tuple(tally.phase_rolls[key] / tally.phases[key] for key in phases if len(phases) > 1),
    )
