"""Every feat is earned in whole runs of today's castle, with honest dice, by a bot that plays for it."""

import pytest

import game
from game.bots import BOTS
from game.model.actions import PickDoor, PickOption, Rest, RollAgain, TurnCard, TurnDie, Use
from game.model.modes import NEWEST
from game.model.record import Summary
from game.model.steps import Mark, walk
from game.playthrough import extended, new_run
from game.progress import feats
from game.rules.verbs import may_do
from game.storage.history import record_of
from tests.table import catalog

TRIO = ("cook", "tailor", "abbot")
MOST_RUNS, MOST_ACTIONS = 400, 3000


def steps_of(decision, pick):
    return decision.prompt.task.step.options[pick.index].steps


def never(kind):
    return lambda view, decision, action: not isinstance(action, kind)


def the_first_turns(view, decision, action):
    return not isinstance(action, TurnCard) or action.seat == 0


def turn_about(view, decision, action):
    return not isinstance(action, TurnCard) or action.seat == view.chapter % len(view.prisoners)


def tiptoe(view, decision, action):
    if isinstance(action, PickDoor):
        return view.doors[action.index].sign != "fight"
    return not isinstance(action, PickOption) or "starts_fight" not in may_do(steps_of(decision, action))


def scapegoat(view, decision, action):
    if isinstance(action, PickOption):
        return any(isinstance(step, Mark) for step in walk(steps_of(decision, action)))
    return the_first_turns(view, decision, action)


def past_the_fire(view, decision, action):
    if not isinstance(action, PickDoor):
        return True

    def cold(floor, lane):
        door = view.night.floor(floor)[lane]
        return door.room != "camp" and (not door.exits or any(cold(floor + 1, way) for way in door.exits))

    return cold(len(view.night.path), view.night.lanes[action.index])


NIGHT = {"mode": "long-night"}
# What a player would set up for each, and what they would hold themselves to. The rest come of ordinary play.
PLANS = {
    "alone": {"party": ("cook", "tanner"), "players": 1},
    "four_prisoners": {"party": (*TRIO, "smith")},
    "short_castle": {"chapters": 9},
    "no_rest": {"allows": never(Rest)},
    "no_items": {"allows": never(Use)},
    "one_turns": {"allows": the_first_turns},
    "even_turns": {"allows": turn_about},
    "one_foe": {"allows": tiptoe, "mode": "omens"},
    "five_marks": {"allows": scapegoat},
    "omens": {"mode": "omens"},
    "no_talents": {"bot": "no-talents", "mode": "omens"},
    "ten_deaths": {"bot": "random"},
    "seven_dailies": {"bot": "random", "seed": "daily-2026-01-{:02}", "difficulty": "classic", "mode": "omens"},
    "one_health": {"difficulty": "classic"},
    "dread_5": {"difficulty": "dread-5"},
    "dread_10": {"difficulty": "dread-10"},
    **dict.fromkeys(("long_night", "long_chain", "great_round", "five_elites", "one_family", "deep_die"), NIGHT),
    "short_night": NIGHT | {"acts": 1},
    "six_families": NIGHT | {"acts": 1},
    "great_guard": NIGHT | {"difficulty": "classic"},
    "no_camp": NIGHT | {"allows": past_the_fire},
    "no_nerve": NIGHT | {"acts": 1, "allows": never(RollAgain | TurnDie)},
    "dread_night": NIGHT | {"difficulty": "dread-5"},
}


def played(number, bot="sensible", allows=None, seed="feat {}", **setup):
    player, seed = BOTS[bot](seed), seed.format(number)
    usual = {"party": TRIO if number % 2 else ("miller", "smith", "tanner"), "difficulty": "merciful"}
    run = new_run(game.rules.new_game(catalog(NEWEST), game.Setup(seed=seed, edition=NEWEST, **(usual | setup))))
    while decision := game.decision(run.state):
        assert len(run.actions) < MOST_ACTIONS, f"{seed} goes round in circles"
        view = run.state.view
        action = player.choose(view, decision)
        if allows and not allows(view, decision, action):
            # The first action always moves the game on, which handing items about does not.
            others = (*(each for each in decision.actions if type(each) is type(action)), decision.actions[0])
            action = next((each for each in others if allows(view, decision, each)), action)
        run = extended(run, action, game.apply(run.state, action))
    return Summary.of(run.id, record_of(run))


@pytest.mark.slow
@pytest.mark.parametrize("feat", [feat.id for feat in feats.FEATS])
def test_it_can_be_earned(feat):
    runs = []
    for number in range(1, MOST_RUNS):
        runs.insert(0, played(number, **PLANS.get(feat, {})))
        if any(each.earned_by for each in feats.progress(runs) if each.feat.id == feat):
            return
    pytest.fail(f"not earned in {MOST_RUNS} runs")
