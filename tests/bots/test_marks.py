"""How the bots price marks that sleep, stack or are shed, and what lifts them."""

import pytest

from game.bots import BOTS
from game.model.actions import PickOption, TurnCard, Use
from tests.rules.kit import choose, do, heal, hurt, option, twist
from tests.table import Castle, card, item

AT_BOSS = {"at_boss": True}
SHED = do("unmark", name="Debt")


def mark(*twists, **fields):
    return do("mark", name="Debt", lasts="run", twists=twists, **fields)


def takes(offer, instead, bot="sensible", at=3):
    """Whether the bot would rather have these steps than those."""
    offered = card(choose(option("No", *instead), option("Yes", *offer)))
    table = Castle(offered, mode="classic", at=at, health={"cook": 12, "tanner": 12}).turn()
    return BOTS[bot]("").choose(table.view, table.decision) == PickOption(1)


@pytest.mark.parametrize(
    "due",
    [
        twist("chapter_start", hurt(4), when=AT_BOSS),
        twist("fight_start", hurt(4), when=AT_BOSS),
        twist("round_end", hurt(1), when=AT_BOSS),
        twist("chapter_start", hurt(4), SHED),
        twist("fight_start", hurt(4), SHED),
        twist("chapter_start", hurt(4), SHED, when={"chapter_from": 13}),
    ],
    ids=["boss's card", "boss's fight", "boss's rounds", "next chapter", "next fight", "late chapter"],
)
def test_a_debt_that_falls_due_once_is_feared_for_about_what_it_takes(due):
    assert [takes([mark(due)], [hurt(price)]) for price in (2, 7)] == [False, True]


def test_a_mark_that_would_wake_after_the_last_chapter_is_not_feared():
    assert takes([mark(twist("chapter_start", hurt(9), when={"chapter_from": 20}))], [hurt(2)])


def test_a_curse_in_every_fight_is_feared_less_as_the_way_grows_shorter():
    curse = mark(twist("fight_start", hurt(1)))
    assert [takes([curse], [hurt(3)], at=at) for at in (1, 15)] == [False, True]


@pytest.mark.parametrize("bot", ["sensible", "casual"])
def test_both_bots_see_whether_a_sleeping_mark_is_good_or_bad(bot):
    assert takes([mark(twist("fight_start", do("remove_dice"), when=AT_BOSS))], [], bot)
    assert takes([], [mark(twist("fight_start", do("attack", change=1), when=AT_BOSS))], bot)
    assert takes([], [mark(curse=True)], bot)


def test_a_mark_that_bites_only_at_three_is_feared_from_the_first():
    bite = twist(
        "chapter_start", hurt(4), do("unmark", name="Debt", all=True), when={"marked": "Debt", "marks_at_least": 3}
    )
    assert takes([hurt(1)], [mark(bite, stacks=True)])


def test_a_cure_is_paid_for_and_used_by_the_cursed():
    curse = mark(twist("fight_start", hurt(2)), curse=True)
    salt = item("salt", use=[do("unmark")])
    cure = card(choose(option("Go by", heal(1)), option("Bathe", hurt(2), do("unmark"))))
    table = Castle(card(curse), cure, mode="classic", carrying={"cook": [salt]})
    bot = BOTS["sensible"]("")
    assert isinstance(bot.choose(table.view, table.decision), TurnCard)
    assert bot.choose(table.turn().view, table.decision) == Use(0, salt.id)
    table = Castle(card(curse), cure, mode="classic").turn().turn()
    assert bot.choose(table.view, table.decision) == PickOption(1)
