"""A pack as an owner of the box would write it is read, told and played."""

import pytest

import game
from game.bots import BOTS, hint
from game.packs import read_pack
from game.words.proofs import proof
from tests.packs.attic import FOLDER, attic_run, from_the_attic
from tests.packs.folders import MANIFEST, with_steps, write
from tests.rules.kit import THREE


def test_it_has_no_faults():
    assert read_pack(FOLDER).faults == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("penny", "Once a round, after a roll, reroll your die and keep either result."),
        ("flatiron", "Before a fight’s first roll, break the foe’s two hardest dice."),
        ("rattle", "When you roll a double, gain 1 health."),
        ("rafters", "short of 2: YOU must roll Might or a double (fail: YOU lose 2 health). Pass: draw an item."),
        ("dummy", "In the first round, the foe deals 1 more damage."),
    ],
)
def test_its_rule_text(name, text):
    assert text in proof(from_the_attic(name))[0]


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["casual", "sensible"])
def test_the_bots_use_its_items_and_every_decision_has_a_hint(bot):
    taken = set()
    for seed in "123":
        state, player = attic_run(THREE, seed), BOTS[bot](seed)
        while decision := game.decision(state):
            action = player.choose(state.view, decision)
            assert hint(state.view, decision).action in decision.actions
            taken.add(action.item if action.kind == "use" else action.kind)
            state = game.apply(state, action).state
    assert {"keep", "attic:penny", "attic:flatiron"} <= taken


def trial(miss=""):
    return f'{{ do = "trial", wants = ["might"], miss = [{miss}] }}'


def an_item(when, use):
    return f'title = "Thing"\nkind = "trick"\nwhen = {{ {when} }}\nuse = [{{ do = "{use}" }}]'


@pytest.mark.parametrize(
    ("file", "text", "place", "cause"),
    [
        ("chapters", with_steps(trial(trial(trial()))), "steps[0]", "nested at most 2 deep"),
        ("chapters", with_steps('{ do = "unmark", name = "Damp" }'), "steps[0].name", "no card gives a mark"),
        ("items", an_item("before_fight = true", "reroll"), "use", "could never be used"),
        ("items", an_item("before_fight = true, in_fight = false", "draw"), "when.before_fight", "never could"),
        ("items", an_item("round_from = 3, round_at_most = 2", "draw"), "when.round_at_most", "could never hold"),
    ],
)
def test_what_could_never_be_played_is_a_fault(tmp_path, file, text, place, cause):
    (fault,) = read_pack(write(tmp_path, {"pack.toml": MANIFEST, f"{file}/thing.toml": text})).faults
    assert (fault.place, cause in fault.cause) == (place, True)
