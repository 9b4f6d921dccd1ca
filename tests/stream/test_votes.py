import pygame
import pytest

from build_scripts.mock_twitch import said
from game.model.actions import Keep, PickOption, TurnCard
from tests.rules.test_keep_either import rerolled
from tests.table import Table, card

FORK = {
    "do": "choose",
    "options": [
        {"label": "Pay", "needs": {"who": "you", "carries": "anything"}, "steps": [{"do": "discard"}]},
        {"label": "Left", "steps": [{"do": "hurt", "amount": 1}]},
        {"label": "Right", "steps": [{"do": "hurt", "amount": 2}]},
    ],
}


@pytest.fixture
def live(twitch, seat_player):
    player = seat_player(vote_seconds=10, vote_on_turns=True, stream_delay=0)
    player.click("Settings")
    player.click("Streaming")
    player.click(("tab", "Chat"))
    pygame.scrap.put_text("https://www.twitch.tv/Castle")
    player.click("Paste a channel")
    player.click(("chat_votes", 1))
    player.click(("chat_votes", 1))
    visit = twitch.visit()
    visit.welcome()
    player.step()
    assert "Connected to #castle." in player.text
    player.join(Table(card(FORK)).turn())

    def chat(*texts):
        visit.send(b"".join(said(viewer, text) for viewer, text in enumerate(texts)))
        visit.catch_up()

    return player, chat


@pytest.mark.slow
def test_chat_chooses_among_the_open_options_and_none_of_its_words_show(live):
    player, chat = live
    chat("2", "1", "2", "buy followers here")
    player.wait(1)
    assert [(option.label, option.votes) for option in player.scene.table.vote.options] == [
        ("Left", 1),
        ("Right", 2),
    ]
    assert "2. Right" in player.text
    assert "followers" not in player.text
    player.wait(10)
    assert ("Chat chooses 2" in player.text, player.run.actions) == (True, ())
    player.wait(2)
    assert player.run.actions == (PickOption(2),)


@pytest.mark.slow
def test_one_click_overrules_and_old_votes_do_not_carry_on(live):
    player, chat = live
    chat("2", "2")
    player.click(PickOption(1))
    player.wait(14)
    assert player.run.actions == (PickOption(1),)
    assert "No votes: the choice is yours" in player.text
    player.click(TurnCard(0))
    assert player.run.actions[-1] == TurnCard(0)


@pytest.mark.slow
def test_a_tie_is_said_to_go_by_lot(live):
    player, chat = live
    chat("1", "2")
    player.wait(11)
    assert "A tie: the lot falls on" in player.text


@pytest.mark.slow
def test_what_the_streamer_undoes_is_not_put_again(live):
    player, chat = live
    chat("2")
    player.wait(13)
    player.click("Undo")
    player.step(2)
    assert player.scene.find("vote") is None


def test_a_rehearsal_says_so_and_plays_its_winner(seat_player):
    player = seat_player(chat_votes="rehearsal", vote_seconds=10, vote_on_turns=True)
    player.join(Table(card(FORK)))
    assert "Rehearsal" in player.text
    player.wait(13)
    assert [type(action) for action in player.run.actions] == [TurnCard]


@pytest.mark.slow
def test_no_vote_opens_until_the_loot_has_been_left(seat_player):
    player = seat_player(chat_votes="rehearsal", vote_seconds=10, vote_on_turns=True)
    player.join(Table(card(FORK), middle=["smoked_eel"]))
    player.wait(14)
    assert (player.run.actions, player.scene.find("vote")) == ((), None)
    player.click("leave")
    player.wait(13)
    assert [type(action) for action in player.run.actions] == [TurnCard]


@pytest.mark.slow
def test_chat_picks_which_roll_to_keep(live):
    player, chat = live
    player.join(rerolled("M", "CC"))
    player.wait(3)
    chat("2", "2", "1")
    player.wait(1)
    assert "2. Go back to Might" in player.text
    player.wait(13)
    assert player.run.actions[0] == Keep(0, old=True)
