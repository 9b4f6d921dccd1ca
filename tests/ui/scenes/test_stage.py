"""The foe on its stage: what a glance at a fight tells, and how the foe moves."""

from itertools import pairwise

import msgspec
import pygame
import pytest
from msgspec.structs import replace

from build_scripts.gallery import foes
from build_scripts.gallery.studio import FOUR, FRAME, catalog, run_at
from game import data
from game.model import steps as verbs
from game.model.actions import Roll, TurnCard
from game.model.figure import Figure, figure_file, layer_file
from game.model.modes import NEWEST
from game.packs.voices import listed, voice_of
from game.ui.audio import audio
from game.ui.paint import theme
from game.ui.scenes.table.messages import Chose
from game.ui.widgets.health_bar import lit
from game.words.names import HEART
from game.words.tags import tags
from tests.table import Table, card, fight

BOX = catalog().whole(4)
FOES = foes.foes()


def pixels(player, rect=None):
    picture = player.picture()
    return pygame.image.tobytes(picture.subsurface(rect) if rect else picture, "RGB")


def lit_pips(player, seat):
    """Runs of the colour of health that goes unless a double is rolled, in the row that has most of them."""
    panel = player.picture().subsurface(player.scene.find(("seat", seat)).rect)
    mask = pygame.mask.from_threshold(panel, lit(2 / 3), (1, 1, 1))
    rows = ("".join(str(mask.get_at((x, y))) for x in range(panel.width)) for y in range(panel.height))
    return len(max(rows, key=lambda row: row.count("1")).replace("0", " ").split())


def said(player, key):
    return [line.text for line, _ in player.scene.find(key).lines]


def play(player, action, each_frame):
    player.scene.send(Chose(action))
    player.watch(each_frame)


def figure_of(shown, pose="rest"):
    path = figure_file(catalog().pictures[shown.group, shown.id], pose)
    figure = msgspec.json.decode(path.read_bytes(), type=Figure)
    assert all(layer_file(path, number).exists() for number in range(len(figure.layers)))
    return figure


@pytest.mark.parametrize("name", FOES)
def test_every_foe_has_a_room_a_body_a_part_that_acts_and_a_voice(name):
    assert {layer.role for layer in figure_of(FOES[name]).layers} >= {"room", "body", "part"}
    assert FOES[name].id in listed(data.BASE_PACK)


def test_every_other_chapter_has_depth():
    assert all(len(figure_of(chapter).layers) > 1 for chapter in (BOX.start, *BOX.chapters))


@pytest.mark.parametrize("boss", BOX.bosses, ids=lambda boss: boss.id)
def test_each_later_phase_of_a_boss_has_a_pose_of_its_own(boss):
    fights = [step for step in verbs.walk(boss.steps) if isinstance(step, verbs.Fight)]
    later = {phase.name for each in fights for phase in each.phases}
    assert len({figure_of(boss, pose) for pose in ("rest", *later)}) == len(later) + 1 > 2


def test_each_of_three_phases_has_its_own_music():
    assert len({audio.boss_piece(phase, 3) for phase in (1, 2, 3)} & set(audio.PIECES)) == 3


def test_a_card_of_a_pack_may_name_its_voice():
    assert [voice_of(each) for each in (card(), card(kind="boss"), replace(card(), voice="iron"))] == [
        "beast",
        "giant",
        "iron",
    ]


def test_the_coming_blow_is_lit_on_those_who_would_take_it(player):
    player.join(fight(against="MMMMCCCCWWWW", attack=3))
    assert ([lit_pips(player, seat) for seat in (0, 1)], said(player, "attack")[1:]) == (
        [3, 3],
        ["at each of you", "3"],
    )
    player.click(("rest", 1))
    assert ([lit_pips(player, seat) for seat in (0, 1)], said(player, "attack")[1]) == ([3, 0], "at the Cook")


def test_a_foe_that_singles_out_has_a_line_to_its_target(player):
    player.join(fight(*FOUR, against="MMMMCCCCWWWW", attack=4, attacks="weakest", health={"smith": 6}))
    assert [lit_pips(player, seat) for seat in range(4)] == [0, 0, 4, 0]
    assert said(player, "attack")[1] == "at the Smith" and player.scene.find("aim")


@pytest.mark.parametrize(
    ("twist", "brief"),
    [
        ({"at": "miss", "steps": [{"do": "hurt", "who": "them", "amount": 1}]}, f"Miss: lose 1{HEART}"),
        ({"at": "round_end", "steps": [{"do": "attack", "change": 1}]}, "After each round: attack +1"),
        ({"at": "rest", "steps": [{"do": "add_dice", "rolled": 2}]}, "Rest: +2 dice"),
        (
            {"at": "miss", "steps": [{"do": "mark", "name": "Snared", "lasts": "round", "bans": ["rest"]}]},
            "Miss: no rest for a round",
        ),
    ],
)
def test_a_twist_is_a_short_tag(twist, brief):
    assert [tag.brief for tag in tags(fight(against="MM", attack=1, twists=[twist]).view)] == [brief]


def test_a_twist_with_a_condition_keeps_its_whole_sentence():
    twist = {"at": "round_end", "when": {"round_from": 3}, "steps": [{"do": "attack", "change": 1}]}
    (tag,) = tags(fight(against="MM", attack=1, twists=[twist]).view)
    assert f"{tag.brief}." == tag.whole and "round 3" in tag.whole.replace("\xa0", " ")


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_tag_flashes_when_its_twist_fires(seat_player, reduced_motion):
    player, flashes = seat_player(speed="4", reduced_motion=reduced_motion), set()
    twist = {"at": "round_end", "steps": [{"do": "attack", "change": 1}]}
    player.join(fight(against="MMMMCCCCWWWW", attack=1, twists=[twist]))
    play(player, Roll(), lambda: flashes.update(type(each).__name__ for each in player.scene.stage.effects))
    assert "Flare" in flashes and player.scene.find(("twist", 0))


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_foe_breathes_unless_motion_is_reduced(seat_player, reduced_motion):
    player = seat_player(speed="1", reduced_motion=reduced_motion)
    player.sit(foes.fighting(FOES["headsman"]))
    player.wait(1)
    before = pixels(player, player.scene.layout.card)
    player.wait(1)
    assert (pixels(player, player.scene.layout.card) == before) == reduced_motion


def test_a_foe_that_is_left_alone_is_drawn_less_often(seat_player):
    player = seat_player((960, 540), speed="1")
    player.sit(foes.fighting(FOES["headsman"]))
    player.picture()
    cast = player.scene.stage.cast

    def breaths(seconds):
        return sum(cast.update(FRAME, 1) for _ in range(seconds * 60))

    awake, _, drowsy = breaths(10), breaths(55), breaths(10)
    player.point("tray")
    assert drowsy * 4 < awake <= breaths(10) + 2


@pytest.mark.slow
def test_a_foe_is_only_ever_moved_by_whole_pixels(seat_player):
    """Lines shimmer if they are scaled or turned from frame to frame."""
    player, seen, places = seat_player(speed="2"), set(), set()
    player.sit(foes.fighting(FOES["kennel_mother"]))
    player.picture()
    actor = player.scene.stage.cast.actor
    prints = actor.prints
    printed = {prints.ground, prints.striking[0], *(look[0] for each in prints.sprites for look in each[1:])}

    def look():
        seen.update(picture for picture, _ in actor.blits())
        places.update(place for _, place in actor.blits())

    play(player, Roll(), look)
    assert prints.striking[0] in seen and seen <= printed
    assert len(places) > 20 and all(type(each) is int for place in places for each in place)


@pytest.mark.slow
@pytest.mark.parametrize("speed", ["4", "instant"])
def test_a_beaten_foe_leaves_its_room_empty(seat_player, speed):
    player = seat_player(speed=speed)
    player.join(fight(against="M", attack=1))
    while player.view.fight:
        play(player, Roll(), lambda: None)
    player.wait(1)
    foe = player.picture().subsurface(player.scene.find("picture").rect)
    player.scene.stage.fallen_in = None
    assert pygame.image.tobytes(foe, "RGB") != pixels(player, player.scene.find("picture").rect)


@pytest.mark.slow
def test_a_boss_speaks_and_changes_pose_through_its_phases_and_falls_into_daylight(seat_player, monkeypatch):
    player, heard, poses, music, effects = seat_player((960, 540), speed="4"), [], {}, {}, {}
    monkeypatch.setattr(audio.Effects, "play", lambda _, name, *rest: heard.append(name))
    for _ in foes.entrance_to_fall(player, FOES["castellan"], every=2 * FRAME):
        if player.at == "BossScene":
            stage = player.scene.stage
            poses[stage.cast.actor and stage.cast.actor.framing.pose] = music[player.scene.music] = None
            effects |= dict.fromkeys(type(each).__name__ for each in stage.effects)
    assert list(poses)[-2:] == ["The Huntsman", "The Lonely Man"]
    assert list(music) == ["boss", "boss_hunt", "boss_last", None, "escape"]
    assert [name for name in effects if name in ("Entrance", "Sunburst", "Daylight")] == [
        "Entrance",
        "Sunburst",
        "Daylight",
    ]
    assert heard.count("phase_breaks") == 2
    assert {"voice_stag_blow", "voice_stag_hurt", "voice_stag_death", "boss_falls"} <= set(heard)


def test_a_flat_picture_takes_the_stage_as_a_whole(player, tmp_path):
    photo = pygame.Surface((300, 200))
    photo.fill((40, 200, 40))
    pygame.image.save(photo, tmp_path / "card.png")
    pictures = catalog().pictures | {("chapters", "test:card"): tmp_path / "card.png"}
    player.app.use_catalog(replace(catalog(), pictures=pictures))
    player.join(fight(against="MM", attack=1))
    colour = player.picture().get_at(player.scene.layout.card.center)
    assert colour.g > 150 > colour.r
    assert [sprite.role for sprite in player.scene.stage.cast.actor.prints.sprites] == ["body"]


def test_a_picture_that_cannot_be_read_leaves_an_emblem_on_the_stage(player, tmp_path):
    (tmp_path / "card.png").write_text("not a picture")
    pictures = catalog().pictures | {("chapters", "test:card"): tmp_path / "card.png"}
    player.app.use_catalog(replace(catalog(), pictures=pictures))
    player.join(fight(against="MM", attack=1))
    foe = player.picture().subsurface(player.scene.layout.card)
    assert pygame.mask.from_threshold(foe, theme.INK, (40, 40, 40)).count() < 0.9 * foe.width * foe.height


def test_the_section_shows_where_the_party_has_been_and_what_it_cost(player):
    run = run_at(lambda view, d: d.kind == "who_turns" and view.chapter == 6 and not view.middle, edition=NEWEST)
    player.sit(run)
    player.step()
    stops, scene = run.journey.stops, player.scene
    changes = [sum(after.health) - sum(before.health) for before, after in pairwise(stops)]
    assert min(changes) < 0
    for stop, change in zip(stops[1:], changes, strict=True):
        room = scene.find(("room", stop.chapter))
        assert room.tip.title == stop.title
        assert [int(line.text.replace("−", "-")) for line, _ in room.lines] == [change] * bool(change)
    assert scene.find(("room", 6)).rect.collidepoint(scene.find("party").rect.center)
    assert scene.find(("room", 16)).rect.bottom < scene.find(("room", 0)).rect.top


def test_a_click_skips_a_foes_entrance_and_loses_nothing(seat_player):
    step = {"do": "fight", "dice": ["might", "wisdom"], "attack": 2}
    texts = []
    for speed in ("1", "instant"):
        player = seat_player(speed=speed)
        player.join(Table(card(step)))
        player.click(TurnCard(0))
        if player.busy:
            player.click("progress")
        player.step(3)
        assert not player.busy
        texts.append(player.text)
    assert texts[0] == texts[1] and "Round 1" in texts[0]
