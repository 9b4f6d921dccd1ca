"""Large text, a camera and a vote take nothing off the table, and a prisoner has one name."""

import re
from functools import cache
from itertools import product

import pygame
import pytest
from msgspec.structs import replace

from build_scripts.gallery import worst_case
from build_scripts.gallery.studio import FOUR, run_at
from game.model.actions import TurnCard
from game.model.steps import Choose, Mark
from game.model.view import Borne
from game.ui.dice.captions import crowd_in, place_captions
from game.ui.paint.type import style
from game.ui.paint.whole import whole
from game.words.rule_text import mark_text
from tests.ui.test_layout import check, pages_of

CORNERS = ("none", "top-left", "top-right", "bottom-left", "bottom-right")
NAMES = ("Bartholomew", "Zoë", "Mary Anne", "Wilhelmina Wombw")
MARKS = (
    Mark("Lockjawed", lasts="fight", bans=("items",)),
    Mark("Wooden", lasts="run", bans=("rest",)),
    Mark("Hounded by the Drowned", lasts="run", bans=("heal", "might")),
)
MOMENTS = {
    "who_turns": lambda view, d: d.kind == "who_turns" and view.chapter > 1 and not view.middle,
    "loot": lambda view, d: d.kind == "who_turns" and view.middle,
    "options": lambda _, d: isinstance(d.prompt.task.step, Choose),
    "trial": lambda _, d: d.kind == "try",
    "doors": lambda view, d: d.kind == "door" and view.chapter > 0 and not view.middle,
    "round": lambda view, d: d.kind == "round" and view.fight.rules.rest != "never" and not view.fight.rules.single,
    "rolled": lambda view, d: d.kind == "after_roll" and len(view.throws) == len(view.prisoners),
}


@cache
def run_of_named(moment, size, names=NAMES, marks=MARKS):
    """The first seat bears all the marks, and each after it one fewer."""
    run = run_at(MOMENTS[moment], FOUR[:size], "omens" if moment in ("doors", "trial") else "classic")
    prisoners = tuple(
        replace(prisoner, player=names[seat], marks=tuple(map(Borne, marks[seat:])))
        for seat, prisoner in enumerate(run.state.view.prisoners)
    )
    return replace(run, state=replace(run.state, view=replace(run.state.view, prisoners=prisoners)))


def said(widget):
    return [line.text for line, _ in widget.lines]


def assert_nothing_is_missing(player):
    scene, px = player.scene, player.app.metrics.px
    check(scene)
    picture = scene.place_of("picture") or scene.place_of("thumbnail") or scene.place_of(("door", 0))
    assert min(picture.size) >= px(135)
    for seat, prisoner in enumerate(player.view.prisoners):
        panel, portrait = scene.find(("seat", seat)), scene.place_of(("portrait", seat))
        assert prisoner.player in said(panel)
        assert min(portrait.size) >= px(84)
        assert portrait in [place for _, place in panel.layers]
        faces = [place for _, place in scene.find(("faces", seat)).layers]
        assert len(faces) == 6
        assert all(panel.rect.contains(face) and face.width >= px(22) for face in faces)
        assert not prisoner.marks or said(scene.find(("marks", seat)))[0].startswith(prisoner.marks[0].mark.name)


@pytest.mark.slow
@pytest.mark.parametrize("text", [100, 150, 200])
@pytest.mark.parametrize(("window", "size"), [((1280, 720), 4), ((1920, 1080), 3), ((1280, 720), 2)])
def test_nothing_leaves_the_table(seat_player, window, size, text):
    player = seat_player(window, text_size=text, vote_on_turns=True)
    for corner, moment in product(CORNERS, ("who_turns", "options", "trial", "doors")):
        player.app.change_settings(camera_corner=corner, chat_votes="off")
        feed = player.sit(run_of_named(moment, size))
        assert_nothing_is_missing(player)
        if moment != "trial":
            player.app.change_settings(chat_votes="rehearsal")
            player.wait(0.1)
            assert feed.now.vote
            assert_nothing_is_missing(player)


@pytest.mark.parametrize(("text", "size"), [(100, 48), (150, 72), (200, 96)])
def test_health_grows_with_the_text(seat_player, text, size):
    player = seat_player((1920, 1080), text_size=text, camera_corner="bottom-left")
    player.sit(run_of_named("trial", 4))
    for seat, prisoner in enumerate(player.view.prisoners):
        lines = player.scene.find(("seat", seat)).lines
        assert [line.style.size for line, _ in lines if line.text == str(prisoner.health)] == [size]


@pytest.mark.slow
@pytest.mark.parametrize("text", [100, 150, 200])
@pytest.mark.parametrize("names", [NAMES, worst_case.LONG_NAMES])
def test_a_prisoner_is_called_by_their_whole_name_everywhere(seat_player, text, names):
    player = seat_player(text_size=text, camera_corner="bottom-right")
    for size in (2, 3, 4):
        trades = re.compile("|".join(FOUR[:size]), re.IGNORECASE)
        for moment, key in (("who_turns", TurnCard), ("round", lambda seat: ("rest", seat))):
            player.sit(run_of_named(moment, size, names))
            check(player.scene)
            for seat in range(size):
                assert names[seat] in said(player.scene.find(key(seat)))
                assert names[seat] in said(player.scene.find(("seat", seat)))
        player.sit(run_of_named("loot", size, names))
        player.click(("item", None, 0))
        assert names[0] in player.text
        assert not trades.search(player.text)


@pytest.mark.parametrize(("text", "size"), list(product((100, 150, 200), (2, 4))))
def test_every_die_says_what_it_came_to(seat_player, text, size):
    player = seat_player(text_size=text)
    player.sit(run_of_named("rolled", size))
    stage = player.scene.stage
    tosses = [piece.toss for piece in stage.tray.pieces.values()]
    stage.captions = dict.fromkeys(range(size), "2 hits, blocks")
    player.step()
    for seed in range(6):
        stage.tray.lay(tosses, seed)
        player.scene.refresh()
        assert [said(player.scene.find(("caption", seat)))[-1] for seat in range(size)] == ["2 hits, blocks"] * size
        check(player.scene)


def test_a_caption_with_no_room_lies_over_a_die_rather_than_vanish():
    felt, dice, sizes = pygame.Rect(0, 0, 200, 100), {0: pygame.Rect(70, 20, 60, 60)}, {0: (150, 34)}
    assert place_captions(felt, dice, sizes) == {}
    assert felt.contains(crowd_in(felt, dice, sizes, {})[0])


def test_a_name_is_set_smaller_and_then_condensed(player):
    look = style(player.app.metrics, "title", size=60)
    for width in range(100, 400, 20):
        written = whole("Wilhelmina Wombw", look, width)
        assert written.text == "Wilhelmina Wombw"
        assert written.picture.get_bounding_rect().width <= width + 2
        assert written.style.size >= look.least


def walk_to(player, key, step):
    """By the arrows alone."""
    for _ in range(12):
        here, there = player.scene.focused.rect, player.scene.find(key).rect
        if player.scene.focused.key != key:
            step("left" if there.right <= here.left else "down" if there.centery > here.centery else "right")
    assert player.scene.focused.key == key


@pytest.mark.parametrize("text", [100, 200])
@pytest.mark.parametrize("device", ["mouse", "keyboard", "pad"])
def test_every_mark_can_be_read_with_its_rule(seat_player, device, text):
    player = seat_player(text_size=text, camera_corner="bottom-left")
    marks = (*MARKS, *(replace(mark, name=f"Twice {mark.name}"[:24]) for mark in MARKS))
    player.sit(run_of_named("who_turns", 4, marks=marks))
    if device == "mouse":
        player.click(("marks", 0))
    elif device == "keyboard":
        walk_to(player, ("marks", 0), lambda direction: player.key(getattr(pygame, f"K_{direction.upper()}")))
        player.key(pygame.K_RETURN)
    else:
        pad = player.plug_in()
        walk_to(player, ("marks", 0), lambda way: pad.tap(f"DPAD_{way.upper()}"))
        pad.tap("A")
    assert player.at == "MarksSheet"
    check(player.scene)
    read = " ".join(
        text for _ in pages_of(player.scene, "marks") for text in said(player.scene.find(("text", "marks")))
    )
    assert read == " ".join(f"{mark.name} {mark_text(mark)}" for mark in marks)


def test_a_panel_with_room_tells_a_marks_rule(player):
    player.sit(run_of_named("who_turns", 2, marks=MARKS[:2]))
    assert said(player.scene.find(("marks", 0))) == ["Lockjawed: no items", "Wooden: no rest"]
