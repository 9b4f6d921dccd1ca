import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from build_scripts.mock_twitch import said
from game.stream import irc, poll
from game.stream.ballot import number_in
from game.stream.channel import read_channel
from game.stream.chat import Chat, Patience
from game.stream.poll import Poll
from tests.window.desktop import eventually


@pytest.fixture
def listen(twitch):
    chats = []

    def start(**patience):
        chats.append(Chat("castle", Patience(**({"connect": 90, "join": 90, "first_retry": 0.01} | patience))))
        chats[-1].poll = Poll(3)
        return chats[-1]

    yield start
    for chat in chats:
        chat.stop()


def test_it_joins_without_a_login_and_counts_each_viewers_latest_vote(twitch, listen):
    chat, visit = listen(), twitch.visit()
    capabilities, nick, join = visit.welcome()
    assert (capabilities, join) == ("CAP REQ :twitch.tv/tags twitch.tv/commands", "JOIN #castle")
    assert re.fullmatch(r"NICK justinfan\d+", nick)
    assert (chat.ready, chat.status) == (True, "Connected to #castle.")
    votes = [
        (1, "1"),
        (1, "2"),
        (1, "9"),
        (2, " 2 \u034f"),
        (3, "!vote 3"),
        (4, "#1 \U000e0000"),
        (5, "1 of us"),
        (6, "12"),
    ]
    visit.send(b"".join(said(*vote) for vote in votes))
    visit.catch_up()
    assert chat.poll.counts == (1, 2, 1)


def test_split_lines_bad_bytes_and_an_over_long_line_cost_no_other_vote(twitch, listen):
    chat, visit = listen(), twitch.visit()
    visit.welcome()
    for byte in said(1, "1"):
        visit.send(bytes([byte]))
    visit.send(said(2, b"\xff\xfe\0") + b"\x80\x81\r\n\r\n" + said(3, "2").replace(b"V3", b"\xc3\x28"))
    visit.send(b"x" * 3_000_000 + said(4, "1") + said(5, "3"))
    visit.catch_up()
    assert chat.poll.counts == (1, 1, 1)


def test_a_message_cannot_pose_as_the_server_or_another_viewer(twitch, listen):
    chat, visit = listen(), twitch.visit()
    visit.welcome()
    visit.send(said(1, "RECONNECT") + said(1, "\r" + said(2, "1").decode().strip()) + said(1, "user-id=3; 2"))
    visit.catch_up()
    assert chat.poll.counts == (0, 0, 0)


@pytest.mark.parametrize("how", ["reconnect", "hang up"])
def test_a_dropped_connection_mends_itself_and_keeps_the_votes(twitch, listen, how):
    chat, visit = listen(), twitch.visit()
    visit.welcome()
    visit.send(said(1, "1"))
    visit.catch_up()
    visit.send(b":tmi.twitch.tv RECONNECT\r\n") if how == "reconnect" else visit.hang_up()
    again = twitch.visit()
    assert not chat.ready
    assert again.welcome()[-1] == "JOIN #castle"
    again.send(said(2, "1"))
    again.catch_up()
    assert (chat.ready, chat.poll.counts) == (True, (2, 0, 0))


def test_a_silent_server_is_pinged_and_then_left(twitch, listen):
    chat, visit = listen(silence=0.05, answer=0.05), twitch.visit()
    assert any(visit.hear().startswith("PING") for _ in range(3))
    twitch.visit()
    assert chat.status.startswith("Twitch has gone silent.")


def test_a_channel_that_never_answers_is_named(twitch, listen):
    chat = listen(join=0.05)
    eventually(lambda: chat.status.startswith("#castle does not answer."), "the status")
    assert not chat.ready


def test_an_untrusted_certificate_is_refused(listen, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    chat = listen()
    eventually(lambda: "certificate is not trusted" in chat.status, "the status")
    assert not chat.ready


def test_stopping_hangs_up(twitch, listen):
    chat, visit = listen(), twitch.visit()
    visit.welcome()
    chat.stop()
    assert visit.hear() == ""


@given(st.lists(st.one_of(st.binary(max_size=30), st.sampled_from([said(1, "2"), b"\n", b"@", b" :", b"PRIVMSG "]))))
def test_any_bytes_give_the_same_lines_however_they_are_cut_and_never_raise(reads):
    splitter = irc.Splitter()
    lines = [line for read in reads for line in splitter.feed(read)]
    assert lines == irc.Splitter().feed(b"".join(reads))
    for message in filter(None, map(irc.parse, lines)):
        assert (vote := irc.vote_in(message)) is None or 1 <= vote[1] <= 9


def test_the_number_of_voters_has_a_bound_within_which_votes_can_still_change(monkeypatch):
    monkeypatch.setattr(poll, "MOST_VOTERS", 2)
    box = Poll(2)
    for voter, number in ((b"a", 1), (b"b", 1), (b"c", 1), (b"a", 2)):
        box.cast(voter, number)
    assert box.counts == (1, 1)


def test_a_tie_can_fall_on_any_leader_and_no_votes_have_no_winner():
    assert {poll.winner((4, 1, 4)) for _ in range(80)} == {0, 2}
    assert poll.winner((0, 0)) is None


@pytest.mark.parametrize(
    "text",
    [
        "Dark_Castle9",
        " #dark_castle9\n",
        "@dark_castle9\u200b",
        "twitch.tv/dark_castle9",
        "https://www.twitch.tv/Dark_Castle9/videos?filter=all",
        "https://m.twitch.tv/dark_castle9/",
        "https://www.twitch.tv/popout/dark_castle9/chat?popout=",
        "https://www.twitch.tv/dark_castle9/clip/BraveCrowKappa-x1",
        "https://player.twitch.tv/?parent=localhost&channel=dark_castle9",
        "https://dashboard.twitch.tv/u/dark_castle9/stream-manager",
    ],
)
def test_a_channel_is_read_from_its_name_or_address(text):
    assert read_channel(text) == "dark_castle9"


@pytest.mark.parametrize(
    "text", ["", "two words", "a\r\nJOIN #b", "https://example.com/name", "x" * 26, "twitch.tv/", "ñ"]
)
def test_anything_else_is_no_channel(text):
    assert read_channel(text) is None


@pytest.mark.parametrize(
    "page",
    [
        "twitch.tv/videos/123",
        "https://clips.twitch.tv/BraveCrowKappa",
        "https://m.twitch.tv/clip/BraveCrowKappa",
        "https://www.twitch.tv/directory/category/board-games",
        "https://www.twitch.tv/settings/profile",
        "https://www.twitch.tv/popout/",
        "https://help.twitch.tv/s/article/x",
        "https://player.twitch.tv/?video=123",
    ],
)
def test_twitchs_other_pages_are_no_channel(page):
    assert read_channel(page) is None


@pytest.mark.parametrize(
    "text",
    [
        *("\N{FULLWIDTH DIGIT TWO}", "\N{ARABIC-INDIC DIGIT TWO}", "\N{CIRCLED DIGIT TWO}", "2\ufe0f\u20e3"),
        *(
            "2!",
            "2.",
            "2!!!",
            "2🔥",
            "2 🔥",
            "2 <3",
            "2 LUL",
            "2 monkaS 4Head",
            "2 2 2",
            "2 pls",
            "!VOTE 2 for the cook",
        ),
    ],
)
def test_a_number_with_trimmings_is_a_vote(text):
    assert irc.vote_in(irc.parse(said(5, text).strip())) == (b"5", 2)


@pytest.mark.parametrize(
    "text", ["", "0", "22", "2nd", "2.5", "2/3", "2%", "½", "2 3", "2 OR 3", "2 hp left", "1 sec", "not 2", "!vote"]
)
def test_talk_that_has_a_number_in_it_is_no_vote(text):
    assert number_in(text) is None


@pytest.mark.slow
@given(st.text())
def test_no_text_raises_or_gives_more_than_a_digit(text):
    assert {number_in(text), number_in(f"2 {text}")} <= {None, *range(1, 10)}


def test_a_sealed_poll_takes_no_more_votes():
    box = Poll(2)
    box.cast(b"a", 1)
    box.seal()
    box.cast(b"a", 2)
    assert box.counts == (1, 0)
