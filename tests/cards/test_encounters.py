"""The chapters with no fight in them: what makes each unlike the rest."""

from game.model.actions import Rest
from tests.cards.scene import BOTH, TRIO, Scene, chosen


def test_alembic_is_a_gamble_now_or_a_draught_for_later():
    assert chosen("alembic", "Drink it hot").roll(dice="M").healed == {"cook"}
    assert chosen("alembic", "Drink it hot").roll(dice="C").hurt == {"cook"}
    assert chosen("alembic", "Bottle it for later").drawn == ["draught"]


def test_asking_door_has_a_subject_for_each_trait_with_its_own_stakes():
    assert chosen("asking_door", "Arm-wrestle its tongue").roll(cook="C").roll(cook="M").hurt == set()
    assert set(chosen("asking_door", "Ask it a riddle instead").tries(cook="CC").drawn) == {"trick"}
    assert chosen("asking_door", "Ask how it is feeling").tries(cook="W").healed == BOTH
    assert chosen("asking_door", "Ask how it is feeling").tries(cook="M").hurt == BOTH


def test_chained_book_burnt_warms_the_others_at_your_cost():
    scene = chosen("chained_book", "Burn it for the warmth")
    assert (scene.hurt, scene.healed) == ({"cook"}, {"tanner"})


def test_chained_book_takes_troubles_only_from_the_cursed():
    assert "Write down your troubles" not in Scene("chained_book").labels
    scene = Scene("chained_book").cursed("tanner").choose("Write down your troubles")
    assert (scene.marks("tanner"), scene.healed) == ([], {"tanner"})


def test_chained_book_teaches_a_wise_reader():
    scene = chosen("chained_book", "Read a page").tries(cook="W").next_fight("CWWW")
    assert scene.roll(cook="W", tanner="M").foe == "WW"


def test_empty_throne_makes_you_stronger_and_a_target():
    scene = chosen("empty_throne", "Take the crown").next_fight("MWWW").roll(cook="C", tanner="C")
    assert scene.foe == "WWW"
    assert scene.change["cook"] < scene.change["tanner"]


def test_empty_throne_pays_a_kingmaker_with_a_relic():
    scene = chosen("empty_throne", "Crown someone else")
    assert (scene.hurt, scene.drawn) == ({"tanner"}, ["relic"])


def test_great_clock_lends_health_until_the_boss_or_sells_a_head_start():
    back = chosen("great_clock", "Wind it back")
    assert (back.healed, back.next_fight().hurt, back.win().boss().hurt) == (BOTH, set(), BOTH)
    forward = chosen("great_clock", "Wind it forward")
    assert forward.hurt == {"cook"}
    assert forward.next_fight().attack == 3 > forward.win().boss().attack
    assert forward.block(5).attack == 3


def test_hair_bridge_loses_one_thrown_item_and_deals_out_the_rest():
    scene = chosen(
        "hair_bridge", "Throw your things across", carrying={"cook": ["bodkin", "mail_shirt"], "tanner": ["vitriol"]}
    )
    assert (len(scene.hands("cook")), len(scene.hands("tanner")), scene.middle) == (1, 1, [])


def test_hair_bridge_tries_only_the_laden():
    assert chosen("hair_bridge", "Cross with all you own").over
    scene = chosen("hair_bridge", "Cross with all you own", carrying={"tanner": ["saints_finger"]})
    assert scene.tries(tanner="W").hurt == {"tanner"}


def test_long_table_feeds_everyone_and_forbids_the_next_rest():
    scene = chosen("long_table", "Sit down and eat")
    assert scene.healed == BOTH
    assert scene.next_fight().offered(Rest) == []
    assert scene.win().next_fight().offered(Rest)


def test_long_table_fills_your_pockets_at_the_price_of_a_fork():
    scene = chosen("long_table", "Fill your pockets")
    assert (scene.hurt, set(scene.drawn)) == ({"cook"}, {"food"})


def test_oubliette_costs_a_friend_or_risks_a_second_fall():
    assert Scene("oubliette").hurt == {"cook"}
    assert chosen("oubliette", "Be hauled straight up", TRIO).pick("miller").hurt == {"miller"}
    alone = chosen("oubliette", "Search, then climb alone", deck=["bodkin"]).tries(cook="C")
    assert (alone.middle, alone.hurt) == (["bodkin"], {"cook"})


def test_pale_tree_trades_rest_for_bark_or_pain_for_better_rest():
    fruit = chosen("pale_tree", "Eat the fruit")
    assert fruit.healed == {"cook"}
    assert fruit.next_fight().may_rest == {"tanner"}
    assert fruit.miss().change == {"cook": -2, "tanner": -3}
    pip = chosen("pale_tree", "Swallow a pip")
    assert pip.hurt == {"cook"}
    assert pip.next_fight().roll(resting="cook", tanner="CC").change["cook"] > 1


def test_pedlar_swaps_goods_or_collects_at_the_gate():
    swapped = chosen("pedlar", "Swap one thing for two", carrying={"cook": ["bodkin"]})
    assert (swapped.hands("cook"), len(swapped.drawn)) == ([], 2)
    indebted = chosen("pedlar", "Buy on credit")
    assert (indebted.hurt, indebted.drawn) == (set(), ["weapon", "food"])
    assert (indebted.next_fight().hurt, indebted.win().boss().hurt) == (set(), {"cook"})


def test_portcullis_falls_on_you_on_the_slow_or_on_an_item():
    assert chosen("portcullis", "Take the weight").tries(cook="C").hurt == {"cook"}
    assert chosen("portcullis", "Everyone dive").tries(cook="CC", tanner="W").hurt == {"tanner"}
    wedged = chosen("portcullis", "Wedge it with something", carrying={"tanner": ["bodkin"]})
    assert (wedged.hurt, wedged.hands("tanner")) == (set(), [])


def test_scales_take_from_the_healthiest_unless_you_cheat():
    health = {"tanner": 14, "miller": 3}
    fair = chosen("scales", "Let her even you out", TRIO, health=health)
    assert (fair.hurt, fair.healed) == ({"tanner"}, {"miller"})
    cheated = chosen("scales", "Put a thumb on the pan", TRIO, health=health).tries(cook="CC")
    assert (cheated.hurt, cheated.healed) == (set(), {"miller"})


def test_small_fire_is_a_mercy_for_the_others_the_worst_hurt_or_the_boss_fight():
    assert chosen("small_fire", "Watch while they sleep").healed == {"tanner"}
    washed = Scene("small_fire", health={"tanner": 3}).cursed("tanner").choose("Wash the worst wounds")
    assert (washed.healed, washed.marks("tanner")) == ({"tanner"}, [])
    ready = chosen("small_fire", "Sit up and make plans")
    assert len(ready.next_fight().block().foe) == 6
    assert len(ready.win().boss().block().foe) == 4


def test_small_ghost_shields_you_from_the_boss_alone():
    scene = chosen("small_ghost", "Take her hand")
    assert scene.hurt == {"cook"}
    assert scene.next_fight(attack=2).miss().change == {"cook": -2, "tanner": -2}
    assert scene.win().boss(attack=2).miss().change == {"cook": -1, "tanner": -2}


def test_treadwheel_wears_everyone_down_but_lets_the_starved_slip_through():
    assert chosen("treadwheel", "All tread together").roll(cook="C", tanner="C").hurt == BOTH
    thin, stout = (chosen("treadwheel", "Crawl into the gears", health={"cook": health}) for health in (4, 18))
    assert stout.change["cook"] < thin.change["cook"] < 0


def test_window_comforts_the_desperate_and_enrages_the_rest():
    assert Scene("window", health={"cook": 3}).healed == {"cook"}
    hale = Scene("window", health={"cook": 18})
    assert hale.hurt == {"cook"}
    assert hale.next_fight("MWW").roll(cook="C", tanner="C").foe == "WW"
