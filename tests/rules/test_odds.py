"""The odds that the game shows agree with what the engine then does."""

from statistics import mean

import pytest
from msgspec.structs import replace

import game
from game.bots import BOTS
from game.model.actions import PickOption, Rest, Roll, SendIn
from game.model.events import FoeFell, HealthLost, TrialJudged
from game.rules.analysis import odds
from game.rules.analysis.forecast import forecast
from game.rules.engine.chance import Stream
from tests.rules import kit, plain_fight
from tests.rules.kit import chapter, choose, do, heal, hurt, option, twist
from tests.table import LETTERS, catalog, fight

SAMPLE = 1200
PARTIES = [("cook", "tanner"), kit.THREE, kit.FOUR]


def reshuffled(table, count=SAMPLE):
    """The same table, with the dice about to fall differently each time."""
    return (replace(table.state, dice_stream=Stream.named(str(seed), "odds").state) for seed in range(count))


def events_of(transition, kind):
    return [event for beat in transition.beats for event in beat.events if isinstance(event, kind)]


def about(chance):
    """Within 3.5 standard errors."""
    return pytest.approx(chance, abs=3.5 * (chance * (1 - chance) / SAMPLE) ** 0.5 + 1e-9)


def offering(*steps, **table):
    return chapter(choose(option("Try", *steps), option("Leave")), **table)


def ahead(table):
    return forecast(table.view, table.decision, PickOption(0))


def who_passes(state):
    passed = set()
    while state.prompt.kind == "try":
        transition = game.apply(state, Roll())
        passed.update(*(judged.passed for judged in events_of(transition, TrialJudged)))
        state = transition.state
    return passed


@pytest.mark.parametrize(
    ("party", "printed"),
    [
        (("cook", "tanner"), "MW"),
        (("cook", "miller"), "WW"),
        (("cook", "tailor", "abbot"), "MCW"),
        (("abbot", "cook", "smith", "tailor"), "MC"),
    ],
)
def test_an_option_shows_the_exact_mean_length_of_its_fight(party, printed):
    foe = do("fight", dice=[LETTERS[letter] for letter in printed], per_prisoner=1, attack=1)
    assert ahead(offering(foe, party=party)).rounds == pytest.approx(plain_fight.means(party, printed)[0])


def test_a_fight_that_cannot_be_won_shows_no_length():
    assert ahead(offering(do("fight", dice=["might"], attack=1, bans=["might"]))).rounds is None


def test_a_lost_roll_is_not_counted_against_the_whole_fight():
    stunned = do("mark", name="Stunned", lasts="round", bans=["roll"])
    foe = do("fight", dice=["might"], per_prisoner=1, attack=1)
    assert ahead(offering(stunned, foe)).rounds == ahead(offering(foe)).rounds


def test_an_option_shows_its_cost_after_armour_and_the_cap_on_health():
    table = offering(hurt(3), heal(5, "others"), carrying={"cook": [kit.MAIL]}, health={"tanner": 16})
    assert ahead(table).changes == (-2, 2)
    assert table.choose("Try").health == {"cook": 16, "tanner": 18}


@pytest.mark.parametrize(
    "rules",
    [
        {"wants": ["might"]},
        {"wants": ["wisdom", "double"], "tries": 2},
        {"wants": ["cunning"], "who": "all", "need": 2, "tries": 2},
        {"wants": ["might", "wisdom"], "who": "all", "need": 6, "tries": 2, "together": True},
    ],
)
def test_trials_are_passed_as_often_as_shown(rules):
    table = offering(do("trial", **rules), party=kit.THREE, carrying={"cook": [kit.AXE]})
    shown = ahead(table).odds
    table.choose("Try")
    assert odds.attempt_odds(table.view, table.view.trial) == shown
    results = [who_passes(state) for state in reshuffled(table)]
    for each in shown:
        assert mean(passed >= set(each.seats) for passed in results) == about(each.chance)


def test_the_odds_of_a_trial_count_what_is_already_rolled():
    table = chapter(do("trial", wants=["might"], need=3, tries=3)).roll(cook="M")
    (shown,) = odds.attempt_odds(table.view, table.view.trial)
    assert mean(bool(who_passes(state)) for state in reshuffled(table)) == about(shown.chance)


def test_each_volunteer_is_shown_their_own_chance():
    shown = ahead(offering(do("trial", who="chosen", wants=["wisdom"])))
    assert shown.pick_one
    assert [each.chance for each in shown.odds] == pytest.approx([1 / 6, 1 / 2])


ARMED = {"carrying": {"cook": [kit.AXE], "tanner": [kit.MAIL]}}
ENRAGED_BY_REST = {"twists": [twist("rest", do("attack", change=1, lasts="round"))]}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "action"),
    [
        ({}, Roll()),
        ({}, Rest(0)),
        (ARMED, Roll()),
        (ENRAGED_BY_REST, Rest(1)),
        ({"bans": ["block"]}, Rest(2)),
        ({"single": True}, SendIn(0)),
    ],
)
def test_rounds_end_and_hurt_as_often_and_as_much_as_shown(rules, action):
    table = fight(*kit.THREE, against="MMC", attack=3, **rules)
    shown = odds.round_odds(table.view, action)
    rounds = [game.apply(state, action) for state in reshuffled(table)]
    assert mean(bool(events_of(played, FoeFell)) for played in rounds) == about(shown.finish)
    for seat in range(3):
        losses = [lost.amount for played in rounds for lost in events_of(played, HealthLost) if lost.seat == seat]
        assert len(losses) / SAMPLE == about(shown.struck[seat])
        assert max(losses, default=0) == shown.loss[seat]


@pytest.mark.parametrize(("steps", "change"), [([], 1), ([heal(1)], 2), ([hurt(2)], -1)])
def test_a_rest_shows_what_it_will_really_give(steps, change):
    table = fight(against="WWW", attack=2, health={"cook": 9}, twists=[twist("rest", *steps)])
    assert odds.round_odds(table.view, Rest(0)).changes == (change, 0)
    assert table.roll(resting="cook", tanner="CC").health["cook"] == 9 + change


def test_only_those_whom_one_round_could_kill_are_warned():
    table = fight(*kit.THREE, against="WWW", attack=2, health={"cook": 2, "tanner": 3})
    assert odds.round_odds(table.view, Roll()).could_die == (0,)
    assert odds.round_odds(table.view, Rest(0)).could_die == ()


def deaths_in_rounds(cards, setup):
    """Plays at random. If a round kills, gives the dead and those who were warned."""
    state, bot = game.new_game(cards, setup).state, BOTS["random"](setup.seed)
    while decision := game.decision(state):
        # No item is used, since a warning cannot foresee what one might cost.
        answers = tuple(action for action in decision.actions if action.kind != "use")
        action = bot.choose(state.view, replace(decision, actions=answers))
        before, transition = state, game.apply(state, action)
        state = transition.state
        if decision.kind == "round" and isinstance(action, Roll | Rest | SendIn):
            while state.prompt and state.prompt.kind in ("after_roll", "before_harm") and state.view.fight:
                state = game.apply(state, game.decision(state).actions[0]).state
            if state.view.outcome == "died" and state.view.fight:
                dead = {seat for seat, prisoner in enumerate(state.view.prisoners) if not prisoner.health}
                yield dead, set(odds.round_odds(before.view, action).could_die)


@pytest.mark.slow
@pytest.mark.parametrize("party", PARTIES)
def test_whoever_dies_in_a_round_was_warned(party):
    deaths = [death for seed in range(120) for death in deaths_in_rounds(catalog(), game.Setup(party, str(seed)))]
    assert len(deaths) > 40
    assert [(dead, warned) for dead, warned in deaths if not dead <= warned] == []
