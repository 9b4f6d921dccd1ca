"""Wings: how they join a run, and that ours are packs like anybody's."""

import random
import shutil

import pytest
from msgspec.structs import replace

import game
from game import data
from game.bots import BOTS
from game.model.cards import pack_of
from game.model.modes import MODES, NEWEST
from game.model.record import Summary
from game.packs import baked, load_catalog, read_pack
from game.packs.playtest import playtest
from game.playthrough import extended, new_run
from game.progress import feats
from game.progress.unlocks import unlocked_by
from game.replay import reenact
from game.rules.verbs import surely_fights
from game.storage import validate_save
from game.storage.history import record_of
from game.words import codes
from tests.packs.folders import MANIFEST, PICTURE, RATS, SMALLEST, write, zipped

CATALOG = load_catalog()
WINGS = tuple(CATALOG.wings)
WING = SMALLEST | {"pack.toml": MANIFEST + "wing = true\n"}
FIGURE = '{"size": [1536, 1024], "face": [700, 400], "layers": [{"role": "body"}]}'
LAYERED = {
    "chapters/rats.webp": PICTURE,
    "chapters/rats.layers/rest.json": FIGURE,
    "chapters/rats.layers/rest.0.webp": PICTURE,
}


def dealt(catalog=CATALOG, **setup):
    return game.new_game(catalog, game.Setup(**{"edition": NEWEST} | setup)).state


def played(bot, **setup):
    run, player = new_run(game.new_game(CATALOG, game.Setup(edition=NEWEST, **setup))), BOTS[bot](setup["seed"])
    while decision := game.decision(run.state):
        action = player.choose(run.state.view, decision)
        run = extended(run, action, game.apply(run.state, action))
        yield run


@pytest.mark.slow
@pytest.mark.parametrize("wing", WINGS)
def test_ours_pass_as_a_players_pack_would(tmp_path, wing):
    pack = read_pack(shutil.copytree(data.BASE_PACK.with_name(wing), tmp_path / wing))
    assert (pack.faults, pack.notes, pack.missing_pictures, pack.missing_narration) == ([], [], [], [])
    assert not any(playtest(CATALOG, pack))
    cards = pack.cards(2)
    assert (len(cards.chapters), len(cards.bosses), len(cards.prisoners), len(pack.feats)) == (15, 1, 2, 3)
    assert sum(surely_fights(card.steps) for card in cards.chapters) in (5, 6)
    assert pack.music


@pytest.mark.parametrize("mode", MODES)
def test_with_no_wing_a_seed_deals_as_if_there_were_none(mode):
    assert dealt(seed="s", mode=mode) == dealt(replace(CATALOG, wings={}), seed="s", mode=mode)


@pytest.mark.parametrize("mode", ["classic", "omens"])
@pytest.mark.parametrize("chapters", [9, 15])
def test_a_third_of_the_chapters_are_the_wings_whichever_door_is_picked(mode, chapters):
    doors = 1 + (mode == "omens")
    for seed in map(str, range(12)):
        cards = dealt(seed=seed, mode=mode, chapters=chapters, wings=WINGS[:1]).castle[1:]
        floors = [{pack_of(card.id) for card in cards[at : at + doors]} for at in range(0, len(cards), doors)]
        assert (len(floors), len(set(cards))) == (chapters, chapters * doors)
        assert 3 * floors.count({WINGS[0]}) >= chapters


def test_a_third_of_a_nights_chapters_are_the_wings():
    for seed in map(str, range(8)):
        rooms = [card for card in dealt(seed=seed, mode="long-night", wings=WINGS[:1]).castle if card.kind == "chapter"]
        assert 3 * sum(pack_of(card.id) == WINGS[0] for card in rooms) >= len(rooms)


def test_the_order_and_case_of_their_names_change_nothing():
    assert dealt(wings=WINGS) == dealt(wings=tuple(wing.upper() for wing in WINGS[::-1]))


def test_an_unknown_wing_is_told_the_real_ones():
    with pytest.raises(
        ValueError, match=r"no wing 'chaple'\. Did you mean 'chapel'\? There are: chapel, pesthouse, ward"
    ):
        dealt(wings=("chaple",))


def test_a_card_played_alone_brings_its_wing_and_a_prisoner_does_not():
    assert dealt(card="verger").setup.wings == ("chapel",)
    night = dealt(party=("sexton", "cook"), mode="long-night")
    assert (night.setup.wings, night.view.prisoners[0].carvings[0].id) == ((), "chapel:knell")


@pytest.mark.parametrize("mode", MODES)
def test_a_code_carries_them_and_a_code_without_takes_them_away(mode):
    setup = dealt(seed="abc", mode=mode, wings=WINGS, tier=3 if mode == "long-night" else None).setup
    assert codes.castle_code(setup).endswith("-wing-chapel-wing-pesthouse-wing-ward-v2")
    assert codes.read_code(codes.castle_code(setup).upper().replace("-", " "), replace(setup, wings=())) == setup
    assert codes.read_code("seed-abc-classic", setup).wings == ()


def test_the_daily_castle_has_none():
    assert codes.daily(codes.today(), game.Setup(wings=WINGS)).wings == ()


def test_a_players_wing_waits_to_be_chosen(tmp_path):
    catalog = load_catalog(write(tmp_path, WING))
    assert dealt(catalog, seed="s").castle == dealt(seed="s").castle
    assert "cellar:rats" in [card.id for card in dealt(catalog, wings=("cellar",)).castle]


def test_an_older_pack_with_the_id_of_a_wing_plays_as_it_did(tmp_path):
    catalog = load_catalog(write(tmp_path, SMALLEST | {"pack.toml": MANIFEST.replace("cellar", "ward")}))
    assert "ward" not in catalog.wings
    assert [card.id for card in catalog.whole().chapters if pack_of(card.id) == "ward"] == ["ward:rats"]


def test_an_executable_has_them_baked(tmp_path):
    (file := tmp_path / baked.NAME).write_bytes(baked.bake(CATALOG))
    assert (baked.read(file).wings, baked.read(file).music) == (CATALOG.wings, CATALOG.music)


CURSE = 'title = "Wart"\nkind = "curse"\nuse = [{ do = "heal", amount = 1 }]\n'


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"pack.toml": WING["pack.toml"].replace("cellar", "westwing")}, "letters alone, without wing"),
        ({"pack.toml": MANIFEST + '[[feats]]\ntitle = "A"\ntext = "B"'}, "only a wing has feats"),
        ({"pack.toml": WING["pack.toml"] + '[[feats]]\ntitle = "A"\ntext = "B"\nboss = "rat"'}, "has no 'rat'"),
        ({"items/wart.toml": CURSE}, "is never used up"),
        ({"items/wart.toml": CURSE.replace("curse", "food") + "to_lift = 2"}, "only a curse has a price"),
        ({"items/waif.toml": 'title = "Waif"\nkind = "companion"'}, "go together"),
        ({"sickness.toml": 'stages = [{ at = 2, name = "Pale" }]'}, "the first begins at 1"),
        ({"prisoners/a.toml": 'title = "A"\ndie = [' + '"might/might",' * 6 + "]"}, "two different traits"),
        ({"music.ogg": b"ID3 not a tune"}, "is not Ogg Vorbis"),
    ],
)
def test_a_fault_has_its_file_and_cause(tmp_path, files, cause):
    (fault,) = read_pack(write(tmp_path, WING | files)).faults
    assert (fault.file, cause in fault.cause) == (tmp_path / next(iter(files)), True), fault


def test_layers_are_read_from_a_folder_or_a_wrapped_zip(tmp_path):
    files = WING | LAYERED
    archive = zipped(tmp_path / "a.zip", {f"a/b/c/{name}": content for name, content in files.items()})
    for pack in (read_pack(write(tmp_path / "folder", files)), read_pack(archive, tmp_path / "kept")):
        assert (pack.faults, pack.notes, len(pack.layers)) == ([], [], 2)


@pytest.mark.parametrize(
    ("figure", "cause"),
    [
        (FIGURE.replace("body", "room"), 'no layer with the role "body"'),
        (FIGURE.replace("1536", "90000"), "<= 2048"),
        (FIGURE.replace("}]", '}, {"role": "part"}]'), "rest.1.webp cannot be read"),
        (RATS, "malformed"),
    ],
)
def test_bad_layers_are_a_note_and_no_fault(tmp_path, figure, cause):
    pack = read_pack(write(tmp_path, WING | LAYERED | {"chapters/rats.layers/rest.json": figure}))
    assert not pack.faults
    assert cause in pack.notes[0].cause


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("bot", ["random", "casual", "sensible"])
def test_a_run_with_every_wing_can_be_saved_at_any_moment_and_replayed(mode, bot):
    trades = [trade.id for trade in CATALOG.whole().prisoners[len(CATALOG.prisoners) :]]
    for size in (2, 4):
        party = tuple(random.Random(f"{mode}{bot}{size}").sample(trades, size))
        *going, last = played(bot, party=party, seed=bot, mode=mode, wings=WINGS, difficulty="merciful", acts=1)
        for run in going[::3]:
            validate_save.check(run)
        assert reenact(CATALOG, record_of(last))[-1].state == last.state


def test_feats_ask_for_the_wing_and_the_first_run_opens_it():
    *_, last = played("plain", seed="s", wings=("chapel",))
    lost = Summary.of("a", record_of(last))
    setup = replace(lost.setup, party=("chapel:sexton", "chapel:fishwife"))
    won = replace(lost, id="b", outcome="escaped", last_card="chapel:sea_bishop", carried=("curse",) * 3, setup=setup)

    def earned(run):
        return [
            each.feat.words.title
            for each in feats.progress([run], CATALOG.wings.values())
            if each.earned_by and each.feat.written
        ]

    assert earned(won) == ["Low Water", "Thrice Damned", "Parish Outing"]
    assert earned(replace(won, last_card="base:castellan", carried=("curse", "food", "curse"))) == ["Parish Outing"]
    assert earned(replace(won, setup=replace(setup, wings=()))) == earned(replace(won, outcome="died")) == []
    assert len(unlocked_by([lost], "a", CATALOG.wings.values()).wings) == len(WINGS)
    assert unlocked_by([won, lost], "b", CATALOG.wings.values()).wings == ()
