"""Each reader is given spoilt input. What it lets through must then be fit for the real scenes."""

import json
import random
import shutil
from contextlib import contextmanager, suppress
from functools import cache
from itertools import islice

import msgspec
import pytest

import game
from build_scripts.gallery.studio import FOUR, PAIR, catalog, ended, moments
from game.bots import hint
from game.model.modes import DIFFICULTIES, MODES
from game.playthrough import extended, new_run
from game.storage import controls, history, saves, settings, validate_save
from game.storage.ledger import Ledger
from game.storage.memory import Kept, Memory
from game.stream import irc
from game.stream.channel import read_channel
from game.stream.poll import Poll
from game.ui.input.devices import Devices
from game.ui.scenes.base.routes import ToCharacterSelect, ToCodex, ToFeats, ToHistory, ToReplay, ToSavedRun, ToTitle
from game.ui.scenes.table.messages import Chose
from game.words.codes import castle_code, read_code, with_seed
from tests.reliability.mangle import bytewise, either_way
from tests.reliability.share import share


@pytest.fixture(params=range(share(1, 4)))
def chance(request):
    return random.Random(request.param)


@contextmanager
def blaming(change):
    try:
        yield
    except Exception as error:
        error.add_note(f"after this change: {change}")
        raise


@cache
def runs():
    """One at each kind of decision, in each mode."""
    played = (
        run
        for party, mode, edition in zip((PAIR, FOUR, PAIR), MODES, (1, 1, 2), strict=True)
        for run, _, _ in islice(moments(party, mode=mode, edition=edition), 400)
    )
    return list(
        {(run.state.setup.mode, run.state.prompt.kind, bool(run.state.view.fight)): run for run in played}.values()
    )


def saved(home, run):
    shutil.rmtree(home / "saves", ignore_errors=True)
    saves.write(run)
    return home / "saves" / f"{run.id}.json"


def go(player, route):
    player.app.bus.publish(route)
    player.step()


@pytest.mark.slow
def test_saves(seat_player, home, chance, record_property):
    player, tries, opened = seat_player((960, 540)), share(40, 250), 0
    for _ in range(tries):
        player.app.writer.wait()
        path = saved(home, chance.choice(runs()))
        content, change = either_way(chance, path.read_bytes())
        path.write_bytes(content)
        with blaming(change):
            shelf = saves.read_all()
            assert bool(shelf.runs) != bool(shelf.troubles)
            for run in shelf.runs:
                opened += 1
                go(player, ToSavedRun(run))
                feed = player.scene.feed
                for _ in range(3):
                    if feed.now.decision:
                        feed.send(Chose(hint(feed.now.view, feed.now.decision).action))
                        player.step()
    assert 0 < opened < tries
    record_property("spoilt saves", tries)
    record_property("spoilt saves that still made sense, and were played", opened)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("state.view.you", 7),
        ("state.view.you", -1),
        ("state.view.prisoners", []),
        ("state.view.prisoners.0.health", -3),
        ("state.view.fight", None),
        ("state.view.fight.fighters", [0, 9]),
        ("state.view.door", 5),
        ("state.view.outcome", "escaped"),
        ("state.prompt", None),
        ("state.prompt.kind", "option"),
        ("state.prompt.offers", [{"do": "use", "seat": 0, "item": "base:nothing"}]),
        ("state.agenda", []),
        ("journey.luck.0.good.rolls", [10**9] * 7),
        ("deeds", []),
        ("bots", [4]),
        ("id", "0-0"),
    ],
)
def test_a_save_that_makes_no_sense_counts_as_damaged(home, place, value):
    run = next(run for run in runs() if run.state.prompt.kind == "round")
    path = saved(home, run)
    saves.write(run)
    tree = json.loads(path.read_bytes())
    *way, last = (int(key) if key.isdigit() else key for key in place.split("."))
    node = tree["run"]
    for key in way:
        node = node[key]
    node[last] = value
    for _ in range(2):
        path.write_text(json.dumps(tree), "utf-8")
        shelf = saves.read_all()
        assert shelf.runs == [run] and "damaged" in shelf.troubles[0]
    assert len(list(path.parent.glob("*.damaged*"))) == 2


@pytest.mark.slow
def test_no_real_save_is_taken_for_damaged(chance, record_property):
    tried = 0
    for _ in range(share(3, 8)):
        party, mode = tuple(chance.sample(FOUR, chance.randint(2, 4))), chance.choice(MODES)
        setup = game.Setup(party, str(chance.random()), mode=mode, difficulty=chance.choice(DIFFICULTIES))
        if chance.random() < 0.3:
            box = catalog().boxes[2]
            setup = msgspec.structs.replace(setup, card=chance.choice(box.chapters + box.bosses).id)
        run = new_run(game.new_game(catalog(), setup))
        while decision := game.decision(run.state):
            validate_save.check(run)
            tried += 1
            action = chance.choice(decision.actions) if chance.random() < 0.3 else hint(run.state.view, decision).action
            run = extended(run, action, game.apply(run.state, action))
    assert tried
    record_property("real states found sound", tried)


@pytest.mark.slow
def test_history_and_its_index(seat_player, home, chance, record_property):
    player, tries = seat_player((960, 540)), share(12, 60)
    good, spoilt = ended("escaped"), ended("died", PAIR)
    history.write(good)
    history.write(spoilt)
    Ledger.whole(player.app.writer)
    player.step()
    originals = {path: path.read_bytes() for path in (history.path_of(spoilt.id), home / "history.index")}
    for _ in range(tries):
        path = chance.choices(list(originals), (4, 1))[0]
        content, change = either_way(chance, originals[path])
        path.write_bytes(content)
        with blaming(f"{path.name}: {change}"):
            assert good.id in {run.id for run in Ledger.whole(player.app.writer).runs}
            for route in (ToTitle(), ToCodex(), ToFeats(), ToHistory(), ToHistory(spoilt.id)):
                go(player, route)
            with suppress(history.BadRecord):
                go(player, ToReplay(history.read(history.path_of(spoilt.id))))
        player.app.writer.wait()
        (home / "history.index").unlink(missing_ok=True)
    record_property("spoilt history files", tries)


def test_memory(seat_player, home, chance, record_property):
    player, tries = seat_player((960, 540)), share(12, 60)
    original = msgspec.json.encode(Kept(last_group=runs()[-1].state.setup, tips_seen=("rest",)))
    for _ in range(tries):
        player.app.writer.wait()
        content, change = either_way(chance, original)
        (home / "memory.json").write_bytes(content)
        with blaming(change):
            player.app.memory = Memory.read(player.app.writer)
            go(player, ToCharacterSelect())
            assert player.scene.find("Begin")
    record_property("spoilt memories", tries)


VALUES = (
    "1e999",
    "nan",
    "-1",
    "[]",
    "[[1]]",
    "{a=1}",
    '""',
    '"\\u0000"',
    '"🐈"',
    "1979-05-27",
    "true",
    "0x" + "f" * 5000,
)


def spoilt_toml(chance, content):
    if chance.random() < 0.5:
        return bytewise(chance, content)
    lines = content.decode().splitlines()
    at = chance.randrange(len(lines))
    value = chance.choice([*VALUES, *(line.partition("=")[2] for line in chance.sample(lines, 6))])
    lines[at] = f"{lines[at].partition('=')[0]}={value}"
    return "\n".join(lines).encode()


@pytest.mark.slow
def test_settings_and_controls(player, home, chance, record_property):
    tries = share(150, 1000)
    player.step()
    controls.write(controls.USUAL)
    originals = {path: path.read_bytes() for path in (home / "settings.toml", home / "controls.toml")}
    for _ in range(tries):
        for path, original in originals.items():
            path.write_bytes(spoilt_toml(chance, original))
        found, troubles = settings.read()
        devices = Devices(player.app.writer)
        assert all(bindings[each] for bindings in devices.controls.values() for each in controls.ESSENTIAL)
        if troubles := troubles + devices.troubles:
            player.app.notify("Trouble", "\n".join(troubles))
            if chance.random() < 0.1:
                player.step()
        settings.write(found)
        assert settings.read() == (found, [])
    record_property("spoilt settings files, and as many of controls", tries)


def test_a_number_too_long_to_print_is_refused(home):
    home.mkdir()
    (home / "settings.toml").write_text(f"speed = 0x{'f' * 5000}", "utf-8")
    chosen, (trouble,) = settings.read()
    assert chosen.speed == "1" and "speed cannot be '0xff" in trouble


def test_castle_codes(chance, record_property):
    tries = share(500, 5000)
    for _ in range(tries):
        seed = chance.choice(("ashen-crow-4821", "daily-2027-02-28", "mine", "Ünë graine 🐈"))
        setup = game.Setup(PAIR, seed, chapters=chance.randint(1, 22), mode=chance.choice(MODES))
        text = bytewise(chance, castle_code(setup).encode()).decode(errors="surrogateescape")
        if read := read_code(text):
            assert read_code(castle_code(read)) == read
        assert game.decision(game.new_game(catalog(), with_seed(setup, text)).state)
    record_property("spoilt castle codes", tries)


CHAT = (
    b"@badges=;user-id=12 :a!a@a.tmi.twitch.tv PRIVMSG #castle :!vote 2\r\n",
    b":b!b@b PRIVMSG #castle :1 \xcd\x8f\r\n",
    b"PING :tmi.twitch.tv\r\n",
    b"https://www.twitch.tv/castle?x=1",
)


def test_chat(chance, record_property):
    tries, splitter, poll = share(2000, 20_000), irc.Splitter(), Poll(3)
    for _ in range(tries):
        data = bytewise(chance, chance.choice(CHAT))
        assert (channel := read_channel(data.decode(errors="surrogateescape"))) is None or channel.isascii()
        for message in filter(None, map(irc.parse, splitter.feed(data))):
            if vote := irc.vote_in(message):
                poll.cast(*vote)
    assert len(poll.counts) == 3 and sum(poll.counts)
    record_property("spoilt lines of chat", tries)
