"""No text is clipped, cut short, overlapped or under the camera, on any page of anything."""

from itertools import combinations

import pytest
from msgspec.structs import replace

import game
from build_scripts.gallery import worst_case
from build_scripts.gallery.shots import SHOTS
from build_scripts.gallery.studio import catalog, run_of
from game.model.actions import Handover, PickOption, Use
from game.ui.paint.whole import Condensed
from game.ui.scenes.table.item_menu import ItemMenu
from game.words.prompts import WEIGHING

BOX = catalog().whole(4)
SCREENS = [
    ((1280, 720), 100, "none"),
    ((1920, 1080), 100, "top-right"),
    ((960, 540), 150, "top-left"),
    ((1920, 1080), 200, "bottom-left"),
]
MORE_SCREENS = [
    ((2560, 1080), 100, "none"),
    ((3840, 2160), 100, "none"),
    ((1024, 768), 100, "bottom-right"),
    ((960, 540), 200, "top-right"),
]


def faults(scene):
    metrics = scene.metrics
    lines = [(line.text, place, widget) for widget in scene.widgets for line, place in widget.lines if line.text]
    for text, place, widget in lines:
        if not widget.rect.inflate(4, 4).contains(place):
            yield f"{text!r} spills out of its place"
        if text.endswith("…") and text != WEIGHING:
            yield f"{text!r} is cut short"
    for widget in scene.widgets:
        for line, _ in widget.lines:
            if isinstance(line, Condensed) and line.share < 0.65:
                yield f"{line.text!r} is squeezed"
    for (first, a, _), (second, b, _) in combinations(lines, 2):
        if a.inflate(-2, -2).colliderect(b.inflate(-2, -2)):
            yield f"{first!r} overlaps {second!r}"
    for widget in scene.widgets:
        if not metrics.screen.contains(widget.rect):
            yield f"{widget.key!r} is off the screen"
        if metrics.camera and widget.rect.colliderect(metrics.camera):
            yield f"{widget.key!r} is under the camera"
    pressable = [widget for widget in scene.widgets if widget.press and not widget.shortcut]
    for a, b in combinations(pressable, 2):
        if a.rect.colliderect(b.rect) or a.key == b.key:
            yield f"{a.key!r} and {b.key!r} cannot be told apart by a click"


def pages_of(scene, name):
    """Opens each page in turn."""
    scene.pages.open(name, 0)
    yield
    while (arrow := scene.find(("page", name, 1))) and arrow.press:
        arrow.press()
        yield


def check(scene):
    found = set(faults(scene))
    for name in {w.key[1] for w in scene.widgets if isinstance(w.key, tuple) and w.key[0] == "page"}:
        for _ in pages_of(scene, name):
            found.update(faults(scene))
    assert not found, type(scene).__name__


@pytest.mark.slow
@pytest.mark.parametrize(("size", "text", "corner"), SCREENS + MORE_SCREENS)
def test_every_scene_and_sheet_fits(seat_player, size, text, corner):
    player = seat_player(size, text_size=text, camera_corner=corner)
    for shot in SHOTS.values():
        shot(player)
        check(player.scene)


def states_of(card):
    """The first few decisions down each of the card's options, for four long names with full hands."""
    start = worst_case.laden_party_before(card)
    opened = game.apply(start, game.decision(start).actions[0]).state
    yield opened
    first = game.decision(opened)
    for way in [a for a in first.actions if isinstance(a, PickOption)] or first.actions[:1]:
        state, seen = game.apply(opened, way).state, set()
        while decision := game.decision(state):
            if decision.kind not in seen:
                seen.add(decision.kind)
                yield state
            if decision.kind == "who_turns":
                break
            state = game.apply(state, decision.actions[0]).state
    fallen = (replace(opened.view.prisoners[0], health=0), *opened.view.prisoners[1:])
    yield replace(opened, prompt=None, view=replace(opened.view, outcome="died", prisoners=fallen))
    if card.victory:
        yield replace(opened, prompt=None, view=replace(opened.view, outcome="escaped"))


@pytest.mark.slow
@pytest.mark.parametrize(("size", "text", "corner"), SCREENS)
@pytest.mark.parametrize("third", range(3))
def test_every_card_fits(seat_player, size, text, corner, third):
    player = seat_player(size, text_size=text, camera_corner=corner)
    for card in (BOX.chapters + BOX.bosses)[third::3]:
        for state in states_of(card):
            player.sit(run_of(state))
            check(player.scene)


@pytest.mark.slow
@pytest.mark.parametrize(("size", "text", "corner"), SCREENS)
def test_every_item_fits_in_the_middle_and_in_its_menu(seat_player, size, text, corner):
    player = seat_player(size, text_size=text, camera_corner=corner)
    state = worst_case.laden_party_before(BOX.chapters[0])
    for at, item in enumerate(BOX.items):
        for count in (1, 2 + at % 7):
            feed = player.sit(run_of(replace(state, view=replace(state.view, middle=(item,) * count))))
            check(player.scene)
        actions = [a for a in feed.now.decision.actions if isinstance(a, Handover | Use) and a.item == item.id]
        player.app.scenes.push(ItemMenu(player.app, feed, item, actions))
        check(player.scene)


@pytest.mark.slow
@pytest.mark.parametrize("corner", ["top-left", "top-right", "bottom-left", "bottom-right"])
def test_the_worst_case_loses_no_word_and_no_option(seat_player, corner):
    player = seat_player((1920, 1080), text_size=200, camera_corner=corner)
    feed = player.sit(worst_case.options())
    scene, card = player.scene, feed.now.view.card
    assert (len(card.text.split()), len(feed.now.view.prisoners)) == (60, 4)
    assert player.app.metrics.camera.size == (480, 270)
    check(scene)

    read = [line for line, _ in scene.find("card").lines]
    read += [line for _ in pages_of(scene, "card") for line, _ in scene.find(("text", "card")).lines]
    assert " ".join(line.text for line in read) == f"{card.title} {card.text}"
    # A long title may be set smaller, to leave the picture its place.
    assert {line.style.size for line in read if line.style.face == "italic"} == {60}
    assert min(line.style.size for line in read) >= 45
    offered = {widget.key for _ in pages_of(scene, "choices") for widget in scene.widgets if widget.press}
    assert offered >= {PickOption(0), PickOption(1), PickOption(2)}


def test_the_check_sees_text_that_does_not_fit(player):
    player.sit(worst_case.combat())
    widget = player.scene.find("roll")
    line, place = widget.lines[0]
    widget.put(line, topleft=place.topleft)
    widget.put(line, topleft=widget.rect.bottomright)
    assert {fault.split()[1] for fault in faults(player.scene)} == {"overlaps", "spills"}
