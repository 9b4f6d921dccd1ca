"""Each device, alone, reaches everything."""

from functools import cache
from itertools import chain, islice

import pytest
from msgspec.structs import replace

import game
from build_scripts.gallery import worst_case
from build_scripts.gallery.shots import SHOTS
from build_scripts.gallery.studio import FOUR, PAIR, catalog, moments, run_of
from game.bots import hint
from game.ui.scenes.base.routes import ToCharacterSelect
from game.ui.scenes.sheets.inspector import Inspector
from tests.ui.input.hands import HANDS, OnKeyboard, OnMouse, routes

KINDS = {"door", "who_turns", "option", "prisoner", "item", "try", "chance", "round", "after_roll", "before_harm"}
SCREENS = [(100, "none"), (150, "top-right"), (200, "bottom-left")]


@cache
def states():
    """From real play, a decision for each kind of action that each kind of decision offers. Then the fullest hands."""
    found = {}
    for run, _, _ in chain(islice(moments(FOUR), 3000), islice(moments(FOUR, mode="omens"), 300)):
        decision = game.decision(run.state)
        for action in decision.actions:
            source = getattr(action, "from_middle", False), getattr(action, "talent", False)
            found.setdefault((decision.kind, action.kind, source), run.state)
    assert {kind for kind, _, _ in found} == KINDS
    box = catalog().boxes[4]
    laden = worst_case.laden_party_before(box.chapters[0])
    laden = replace(laden, view=replace(laden.view, middle=box.items[-2:]))
    return [*{id(state): state for state in found.values()}.values(), laden, worst_case.options().state]


# Large text brings pages to turn. Keyboard and pad move the same focus, so one of them is enough for that.
@pytest.mark.slow
@pytest.mark.parametrize(("device", "text"), [*((hand, 100) for hand in HANDS), (OnMouse, 200), (OnKeyboard, 200)])
def test_every_legal_action_is_reached(seat_player, device, text):
    player = seat_player((960, 540), text_size=text)
    # Nothing here looks at the picture or the odds, which take most of the time.
    player.app.draw = lambda: None
    player.app.thinker.ask = lambda key, question: None
    hand = device(player)
    for state in states():
        for action in game.decision(state).actions:
            feed = player.sit(run_of(state))
            hand.take(action)
            assert feed.now.run.actions[:1] == (action,)


@pytest.mark.slow
@pytest.mark.parametrize("device", HANDS)
def test_a_whole_game_is_played_from_the_title_to_its_ending(seat_player, device):
    player = seat_player((960, 540))
    player.app.draw = lambda: None
    hand = device(player)
    hand.press("New game")
    assert player.at == "CharacterSelectScene"
    player.app.bus.publish(ToCharacterSelect(game.Setup(tuple(f"base:{trade}" for trade in PAIR), "reach")))
    hand.press("Begin")
    assert player.at == "GroupSheet"
    hand.press(("own_prisoners", False))
    hand.press("Begin")
    feed = player.scene.feed
    player.watch()
    while feed.now.decision:
        taken = len(player.run.actions)
        hand.take(advised := hint(player.view, feed.now.decision).action)
        assert player.run.actions[taken] == advised
        player.watch()
    assert player.at == "EndingScene"
    assert feed.now.view.chapter > 5


def each_screen(player):
    for name, shot in SHOTS.items():
        shot(player)
        yield name, player.scene


@pytest.mark.slow
@pytest.mark.parametrize(("text", "corner"), SCREENS)
def test_on_every_screen_targets_are_48_pixels_and_four_directions_reach_them_all(seat_player, text, corner):
    faults = []
    for name, scene in each_screen(seat_player((1920, 1080), text_size=text, camera_corner=corner)):
        faults += [(name, w.key, w.rect.size) for w in scene.widgets if w.press and min(w.rect.size) < 48]
        if not isinstance(scene, Inspector):
            scene.focus = (scene.focused or scene.reachable[0]).key
            reached = routes(scene)
            faults += [(name, w.key, "out of reach") for w in scene.reachable if w.key not in reached]
    assert not faults


@pytest.mark.slow
def test_on_every_screen_the_focus_shows_wherever_it_is(seat_player):
    player = seat_player((960, 540))
    for name, scene in each_screen(player):
        canvas = player.app.window.get_surface()
        for widget in [] if isinstance(scene, Inspector) else scene.reachable:
            looks = set()
            for key in (widget.key, next((w.key for w in scene.reachable if w is not widget), None)):
                scene.focus = key
                canvas.fill("black")
                canvas.fblits(scene.blits_of([widget]))
                looks.add(canvas.subsurface(widget.rect.inflate(8, 8).clip(canvas.get_rect())).copy().get_buffer().raw)
            assert len(looks) == 2 or len(scene.reachable) == 1, (name, widget.key)
