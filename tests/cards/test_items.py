"""What each item does in the Cook's hands."""

from game.model.actions import Use
from tests.cards.scene import Scene, amount
from tests.table import LETTERS, card


def holding(item, against="WWWWWW", attack=3, **table):
    foe = card({"do": "fight", "dice": [LETTERS[letter] for letter in against], "attack": attack})
    return Scene(foe, carrying={"cook": [item]}, **table)


def test_arbalest_opens_each_fight_on_the_hardest_die():
    # This pair has more Cunning between them than anything else.
    assert holding("arbalest", "CCW").foe == "CC"


def test_bag_of_soot_weakens_one_attack():
    scene = holding("bag_of_soot").use("cook", "bag_of_soot")
    assert scene.attack < 3
    assert scene.block().attack == 3


def test_bent_nail_adds_the_trait_you_name():
    assert holding("bent_nail", "W").roll(cook="C", tanner="C").use("cook", "bent_nail", "wisdom").over


def test_black_bread_heals_even_in_a_fight():
    scene = holding("black_bread")
    gain = amount(scene.view.prisoners[0].items[0].use)
    assert scene.use("cook", "black_bread").change == {"cook": gain, "tanner": 0}
    assert scene.hands("cook") == []


def test_bodkin_turns_cunning_into_wisdom_too():
    assert holding("bodkin", "CWW").roll(cook="C", tanner="M").foe == "W"
    assert holding("bodkin", "CWW").roll(cook="M", tanner="M").foe == "CWW"


def test_brass_knocker_heals_only_a_wounded_bearer_who_goes_first():
    assert holding("brass_knocker", health={"cook": 3}).healed == {"cook"}
    assert holding("brass_knocker", health={"cook": 3}, you="tanner").healed == set()
    assert holding("brass_knocker", health={"cook": 17}).healed == set()


def test_coffin_lid_stops_the_attack_on_a_roll_of_might():
    assert holding("coffin_lid").roll(cook="M", tanner="M").hurt == {"tanner"}
    assert holding("coffin_lid").miss().hurt == {"cook", "tanner"}


def test_cold_pottage_feeds_everyone():
    assert holding("cold_pottage").use("cook", "cold_pottage").healed == {"cook", "tanner"}


def test_false_face_turns_dice_to_your_best_trait():
    assert holding("false_face", "CWW").use("cook", "false_face", "wisdom").foe == "CMM"


def test_gaolers_gin_adds_your_best_trait():
    assert holding("gaolers_gin", "MM").roll(cook="C", tanner="C").use("cook", "gaolers_gin").over


def test_grave_caps_usually_heal():
    assert holding("grave_caps").use("cook", "grave_caps", dice="M").healed == {"cook"}
    assert holding("grave_caps").use("cook", "grave_caps", dice="C").hurt == {"cook"}


def test_hangmans_pillow_sweetens_the_first_rest_of_a_chapter():
    scene = holding("hangmans_pillow")
    assert scene.roll(resting="cook", tanner="CC").change["cook"] > 1
    assert scene.roll(resting="cook", tanner="CC").change["cook"] == 1


def test_iron_censer_blesses_the_weakest_on_wisdom():
    assert holding("iron_censer", health={"tanner": 4}).roll(cook="W", tanner="CC").healed == {"tanner"}
    assert holding("iron_censer", health={"tanner": 4}).block().healed == set()


def test_mail_shirt_softens_a_blow_but_never_stops_it():
    assert -3 < holding("mail_shirt").miss().change["cook"] < 0
    assert holding("mail_shirt", attack=1).miss().change["cook"] == -1


def test_meat_hook_adds_might_but_does_not_block():
    scene = holding("meat_hook", "MMW").roll(cook="M", tanner="CC")
    assert (scene.foe, scene.hurt) == ("W", {"cook"})


def test_poppy_milk_cancels_your_own_loss():
    assert holding("poppy_milk").miss().use("cook", "poppy_milk").hurt == {"tanner"}


def test_powder_keg_opens_a_fight_and_singes_its_user():
    scene = holding("powder_keg").use("cook", "powder_keg")
    assert (len(scene.foe), scene.hurt) == (3, {"cook"})
    assert holding("powder_keg").block().offered(Use) == []


def test_quicksilver_rolls_your_die_again_and_lets_you_keep_either():
    scene = holding("quicksilver", "MMW").roll(cook="CC", tanner="C").use("cook", "quicksilver", dice="M")
    assert (scene.asks, len(scene.decision.actions)) == ("keep", 2)


def test_saints_finger_heals_the_weakest_after_a_win():
    assert holding("saints_finger", health={"tanner": 4}).win().healed == {"tanner"}
    assert holding("saints_finger", health={"tanner": 4}).cursed("tanner").win().marks("tanner") == []


def test_sextons_spade_makes_any_single_hit():
    assert holding("sextons_spade", "WWW").roll(cook="C", tanner="C").foe == "WW"
    assert holding("sextons_spade", "WWW").roll(cook="CC", tanner="C").foe == "WWW"


def test_smoke_pot_flees_anything_but_a_boss():
    scene = holding("smoke_pot").use("cook", "smoke_pot")
    assert (scene.over, scene.drawn) == (True, [])
    assert Scene("castellan", carrying={"cook": ["smoke_pot"]}).offered(Use) == []


def test_smoked_eel_waits_for_the_end_of_the_fight():
    scene = holding("smoked_eel")
    assert scene.offered(Use) == []
    assert scene.win().use("cook", "smoked_eel").healed == {"cook"}


def test_tallow_candle_is_food_only_for_the_desperate():
    assert holding("tallow_candle").offered(Use) == []
    assert holding("tallow_candle", health={"cook": 2}).use("cook", "tallow_candle").healed == {"cook"}


def test_vitriol_breaks_the_die_you_name():
    assert holding("vitriol", "MCW").use("cook", "vitriol", "cunning").foe == "MW"
