from datetime import date

import pygame
import pytest
from msgspec.structs import replace

from build_scripts.gallery.studio import PAIR, run_at
from game.storage import saves, validate_save
from game.ui.scenes.base.routes import ToTitle
from game.words.codes import daily_date

RUN = run_at(lambda view, _: view.chapter == 2, PAIR)
IDS = [f"{at:x}" for at in range(70)]


@pytest.fixture
def checked(monkeypatch):
    """The ids of the runs that have been read whole."""
    ids, check = [], validate_save.check
    monkeypatch.setattr(validate_save, "check", lambda run: (ids.append(run.id), check(run)))
    return ids


def hoard(player, spoilt=()):
    """The last is the latest. A spoilt one looks well at a glance."""
    for run_id in IDS:
        saves.write(replace(RUN, id=run_id, bots=(9,) if run_id in spoilt else ()))
    player.app.bus.publish(ToTitle())


def listed(player):
    return [widget.key for widget in player.scene.widgets if widget.key in IDS]


@pytest.mark.slow
def test_only_the_saves_that_are_shown_are_read_whole(player, checked):
    hoard(player)
    player.step(3)
    assert len(checked) <= 4
    checked.clear()
    player.click("Continue")
    assert listed(player) == IDS[::-1][: len(listed(player))] and set(checked) < set(listed(player))


@pytest.mark.slow
def test_every_save_can_be_reached_and_a_bad_one_is_named_when_its_page_opens(player):
    hoard(player, spoilt=IDS[:9])
    player.click("Continue")
    seen, notices = [], []
    for _ in IDS:
        seen += [run_id for run_id in listed(player) if run_id not in seen]
        notices += [player.app.notice.text] if player.app.notice else []
        player.key(pygame.K_PAGEDOWN)
    assert seen == IDS[:8:-1] and "saves/8.json is damaged" in notices[0]
    player.click(IDS[9])
    assert player.run.id == IDS[9]


@pytest.mark.slow
def test_the_daily_castle_turns_over_at_midnight(player, monkeypatch):
    for day in (date(2030, 12, 31), date(2031, 1, 1)):
        monkeypatch.setattr("game.ui.scenes.menus.title.today", lambda day=day: day)
        player.step()
        assert player.scene.find("Daily castle").tip.title == f"{day.day} {day:%B %Y}"
    player.click("Daily castle")
    player.click("Begin")
    assert daily_date(player.run.state.setup) == day
