"""Companions throw a die, want something, take blows and can be lost."""

from msgspec.structs import replace

from game.model.actions import Drop, Give, Roll, Use
from game.model.traits import Face
from game.rules.analysis.round_risk import round_risk
from game.rules.engine.companions import at_work
from game.rules.flow.play import apply_loaded
from game.words import companions, ending
from game.words.cards import steps_text
from tests.table import Table, card, fight, item

HUNGRY = {"at": "chapter_start", "when": {"carries": "food"}, "steps": [{"do": "discard", "kind": "food"}]}
WAIF = item("waif", "companion", companion={"die": ["might"], "wants": HUNGRY, "epilogue": "Out.", "contented": "Fed."})
CRONE = item("crone", "companion", companion={"die": ["wisdom"], "wants": HUNGRY, "lost": "Gone."})
HURT = {"do": "hurt", "amount": 6}


def friend(table, name="cook"):
    return table.view.prisoners[table.seat(name)].companion


def test_only_a_card_that_frees_them_finds_them():
    table = Table(card({"do": "draw"}), deck=[WAIF, "bodkin"]).turn()
    assert (friend(table), table.middle) == (None, ["bodkin"])


def test_they_need_no_hand_and_one_walks_with_each_prisoner():
    free = card({"do": "draw", "kind": "companion", "count": 3})
    table = Table(
        free, deck=[WAIF, CRONE, replace(WAIF, id="test:third"), "bodkin"], carrying={"cook": ["arbalest"]}
    ).turn("cook")
    assert (table.hands("cook"), table.hands("tanner"), table.middle) == (["arbalest", "waif"], ["crone"], ["bodkin"])
    assert "they go on alone" in " ".join(table.chronicle)
    assert table.view.prisoners[1].free_hands == 2


def test_their_die_breaks_what_it_matches_before_the_round():
    table = fight(against="MMW", attack=1, carrying={"cook": [at_work(WAIF)]}, dice="M")
    assert (table.foe, table.asks) == ("MW", "round")
    assert "Waif throws" in " ".join(table.chronicle)


def test_a_blank_breaks_nothing():
    table = Table(card({"do": "fight", "dice": ["might"], "attack": 1}), carrying={"cook": [at_work(WAIF)]})
    after = apply_loaded(table.state, table.decision.actions[0], [Face("might", spoiled=True)])
    assert (after.state.view.fight.standing, after.revealed) == (["might"], True)


def test_the_odds_of_a_round_stay_exact():
    with_them = fight(against="MW", attack=2, carrying={"cook": [at_work(CRONE)]}, dice="C")
    without = fight(against="MW", attack=2)
    assert round_risk(with_them.view, with_them.decision, Roll()) == round_risk(without.view, without.decision, Roll())


def test_once_they_have_what_they_want_they_throw_twice_and_ask_no_more():
    carrying = {"cook": ["black_bread", "black_bread", at_work(WAIF)]}
    table = fight(against="MMM", attack=1, carrying=carrying, dice="M M")
    assert (table.foe, friend(table).companion.content) == ("M", True)
    assert table.roll(cook="M", tanner="W").turn().hands("cook").count("black_bread") == 1


def test_the_first_blow_that_they_take_wounds_them_and_the_second_loses_them():
    table = Table(card(HURT, HURT, HURT), carrying={"cook": [at_work(WAIF)]}).turn("cook")
    assert table.decision.prompt.urgency == "decisive"
    table.use("cook", "waif")
    while not table.view.harm.losses[0]:
        table.let_be()
    assert (table.health["cook"], friend(table).companion.wounded) == (18, True)
    table.use("cook", "waif")
    assert (table.health["cook"], friend(table), [each.id for each in table.view.lost]) == (12, None, [WAIF.id])
    assert not table.view.discards


def test_they_take_no_blow_for_another():
    table = Table(card(HURT), carrying={"cook": [at_work(WAIF)]}).turn("tanner")
    assert (table.health["tanner"], table.offered(Use)) == (12, [])


def test_a_card_wounds_them_and_never_takes_them_as_payment():
    steps = {"do": "discard"}, {"do": "deal"}, {"do": "discard", "kind": "companion"}
    table = Table(card(*steps), carrying={"cook": [at_work(WAIF)]}).turn("cook")
    assert friend(table).companion.wounded


def test_two_change_places_whatever_is_carried():
    table = Table(card(), carrying={"cook": ["arbalest", at_work(WAIF)], "tanner": ["coffin_lid", at_work(CRONE)]})
    table.do(Give(0, WAIF.id, 1, (CRONE.id,)))
    assert (table.hands("cook"), table.hands("tanner")) == (["arbalest", "crone"], ["coffin_lid", "waif"])


def test_the_ending_tells_who_got_out():
    table = Table(card(), carrying={"cook": [at_work(WAIF, content=True)], "tanner": [at_work(CRONE)]})
    view = replace(table.do(Drop(1, CRONE.id)).turn().view, outcome="escaped")
    assert ending.passage(view).endswith("With you comes Waif. Crone does not get out.")
    assert [fate for _, fate in companions.fates(view)] == ["Fed.", "Gone."]


def test_the_chronicle_gives_them_their_own_kill():
    table = fight(against="M", attack=1, carrying={"cook": [at_work(WAIF)]}, dice="M")
    assert "Waif strikes the last blow" in " ".join(table.chronicle)


def test_freeing_one_is_not_run_into_what_comes_before():
    table = Table(card({"do": "chance", "might": [HURT, {"do": "draw", "kind": "companion"}]})).turn("cook")
    assert ", then free a companion" in steps_text(table.view, table.view.card.steps, (0,))
