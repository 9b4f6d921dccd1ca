"""What the screen says before an action is what the engine then does."""

from functools import cache
from itertools import product
from math import sqrt

import pytest
from msgspec.structs import replace

import game
from game.bots import BOTS
from game.model import events as ev
from game.model.actions import Keep, Pass, PickOption, Rest, Roll, SendIn, Use
from game.rules.analysis.fight_cost import careful, fight_cost, leads_to_a_fight
from game.rules.analysis.forecast import forecast, items_might_save
from game.rules.analysis.round_risk import blow, items_could_help, kept_roll, round_risk
from game.words import prompts
from tests.packs.attic import attic_run
from tests.table import Table, card, catalog, fight, item

PARTIES = (("cook", "smith"), ("cook", "tailor", "abbot"))
WINDOWS = ("after_roll", "before_harm")


@cache
def moments():
    """Each decision of some seeded runs, and the action that was taken."""
    found = []
    for party, mode, bot, seed in product(PARTIES, ("classic", "omens", "attic"), ("casual", "random"), "123456"):
        player = BOTS[bot](seed)
        if mode == "attic":
            state = attic_run(party, seed)
        else:
            state = game.new_game(catalog(), game.Setup(party, seed, mode=mode)).state
        while decision := game.decision(state):
            found.append((state, decision, action := player.choose(state.view, decision)))
            state = game.apply(state, action).state
    return found


def without_items(state, action):
    """The state at the next real decision, and all that happened on the way."""
    step = game.apply(state, action)
    state, events = step.state, [event for beat in step.beats for event in beat.events]
    if state.prompt and state.prompt.kind in WINDOWS:
        state, more = without_items(state, Pass())
        events += more
    return state, events


def lost(events, seat):
    return sum(event.amount for event in events if isinstance(event, ev.HealthLost) and event.seat == seat)


def fell(events):
    return any(isinstance(event, ev.FoeFell) for event in events)


def can_end_in(state, wanted, depth=6):
    """Whether some use of the items on offer gives a transition that is `wanted`, before the next real decision."""
    decision = game.decision(state)
    if not (depth and decision and decision.kind in (*WINDOWS, "keep")):
        return False
    steps = (game.apply(state, action) for action in decision.actions if isinstance(action, Pass | Use | Keep))
    return any(wanted(step) or can_end_in(step.state, wanted, depth - 1) for step in steps)


def agrees(claims):
    """Pairs of a chance and whether it came true, within four standard errors."""
    expected, spread = sum(p for p, _ in claims), sqrt(sum(p * (1 - p) for p, _ in claims))
    return spread > 1 and abs(sum(true for _, true in claims) - expected) < 4 * spread


@pytest.mark.slow
def test_the_figures_before_a_round_are_borne_out():
    finishes, wounds, deaths = [], [], []
    for state, decision, action in moments():
        if decision.kind == "round" and isinstance(action, Roll | Rest | SendIn):
            shown, (after, events) = round_risk(state.view, decision, action), without_items(state, action)
            assert shown.exact
            finishes.append((shown.finish, fell(events)))
            for seat, risk in enumerate(shown.seats):
                loss, dead = lost(events, seat), not after.view.prisoners[seat].health
                assert not loss or dead or risk.least <= loss <= risk.most
                wounds.append((risk.chance, loss > 0))
                deaths.append((risk.dies, dead))
    for claims in (finishes, wounds, deaths):
        assert all(true == (p > 0.5) for p, true in claims if not 1e-9 < p < 1 - 1e-9)
        assert agrees(claims)


@pytest.mark.slow
def test_a_foe_that_cannot_fall_does_not_whatever_is_used():
    def fells(step):
        return fell(event for beat in step.beats for event in beat.events)

    said = 0
    for state, decision, action in moments():
        if decision.kind == "round" and isinstance(action, Roll | Rest | SendIn):
            risk = round_risk(state.view, decision, action)
            if "cannot fall" in prompts.round_stakes(state.view, risk, items_could_help=items_could_help(state.view)):
                step, said = game.apply(state, action), said + 1
                assert not (fells(step) or can_end_in(step.state, fells))
    assert said > 20


@pytest.mark.slow
def test_a_roll_that_is_kept_does_what_was_shown():
    kept = [(state, d, None) for state, d, _ in moments() if d.kind == "after_roll" and state.view.fight]
    faces = [
        (state, d, face) for state, d, _ in moments() if d.kind == "keep" and state.view.fight for face in d.actions[:2]
    ]
    assert len(faces) > 20
    whole = 0
    for state, decision, face in kept + faces:
        shown, (after, events) = kept_roll(state.view, decision, face), without_items(state, face or Pass())
        if shown.whole:
            whole += 1
            assert shown.losses == tuple(lost(events, seat) for seat in range(len(shown.losses)))
            assert list(shown.standing) == (after.view.fight.standing if after.view.fight else [])
    assert whole > 50


@pytest.mark.slow
def test_what_is_called_fatal_kills_whatever_is_used():
    def lives(step):
        return step.state.view.outcome != "died" and not (step.state.prompt and step.state.prompt.kind in WINDOWS)

    fatal = 0
    for state, decision, _ in moments():
        if decision.kind in ("option", "keep", *WINDOWS):
            for action in (a for a in decision.actions if isinstance(a, PickOption | Keep | Pass | Use)):
                if forecast(state.view, decision, action).fatal:
                    assert without_items(state, action)[0].view.outcome == "died"
                    if not items_might_save(state.view, decision, action):
                        step, fatal = game.apply(state, action), fatal + 1
                        assert not (lives(step) or can_end_in(step.state, lives))
    assert fatal > 10


def test_one_item_is_not_called_fatal_when_a_second_would_win():
    carrying = {"cook": ["gaolers_gin", "vitriol"]}
    table = fight(against="MMW", attack=3, health={"cook": 2}, carrying=carrying).roll(cook="C", tanner="CC")
    gin = next(use for use in table.offered(Use) if "gin" in use.item)
    assert forecast(table.view, table.decision, gin).fatal
    assert items_might_save(table.view, table.decision, gin)
    assert table.do(gin).use("cook", "vitriol", "wisdom").view.fight is None


def test_the_gate_wyrm_shows_the_blow_that_will_land():
    table = Table("gate_wyrm", carrying={"cook": ["vitriol"]}).turn(dice="W W")
    assert blow(table.view, struck=False)[0] == 4
    table.roll(cook="M", tanner="W")
    assert (blow(table.view, struck=True)[0], table.let_be().health["tanner"]) == (4, 14)
    table.roll(cook="M", tanner="W")
    assert (blow(table.view, struck=True), table.let_be().health["tanner"]) == ((3, ()), 11)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "health"), [("headsman", 5), ("stoker", 18), ("gibbet", 4)])
def test_the_cost_of_a_fight_is_what_playing_it_costs(name, health):
    table = Table(name, health={"cook": health, "tanner": health}).turn()
    shown, plays, deaths, cost = fight_cost(table.view, table.decision, PickOption(0)), 500, 0, 0
    for stream in range(plays):
        state = game.apply(replace(table.state, dice_stream=7919 * stream + 1), PickOption(0)).state
        while state.prompt and state.prompt.kind != "who_turns":
            state = game.apply(state, careful(state.view, state.prompt)).state
        deaths += state.view.outcome == "died"
        cost += 2 * health - sum(prisoner.health for prisoner in state.view.prisoners)
    assert shown.death == pytest.approx(deaths / plays, abs=0.09)
    assert shown.health == pytest.approx(cost / plays, abs=1.2)


def test_a_fight_behind_a_failed_trial_or_after_the_choice_counts():
    brawl = {"do": "fight", "dice": ["might"], "attack": 1}
    options = [
        {"label": "Sneak", "steps": [{"do": "trial", "wants": ["cunning"], "failure": [brawl]}]},
        {"label": "Go"},
    ]
    for later, expected in (((), [True, False]), ((brawl,), [True, True])):
        table = Table(card({"do": "choose", "options": options}, *later)).turn()
        assert [leads_to_a_fight(table.view, table.decision, pick) for pick in table.offered(PickOption)] == expected


def test_the_chronicle_names_what_carried_items_did():
    charm = item("charm", twists=[{"at": "fight_start", "steps": [{"do": "remove_dice"}]}])
    table = fight(against="MMWWW", attack=3, carrying={"cook": ["meat_hook", "mail_shirt"], "tanner": [charm]})
    told = " ".join(table.roll(cook="M", tanner="CC").chronicle)
    assert "Charm does its work. The foe loses one die." in told
    assert "The Cook adds Might from Meat Hook." in told
    assert "(1 kept off, with Mail Shirt)" in told
