"""A prisoner's portrait follows their health, in the base game and in a pack."""

import pygame
import pytest
from PIL import Image

from game.model.actions import PickOption
from game.model.state import Setup
from game.packs import read_pack
from game.ui.scenes.base.routes import ToNewRun
from tests.packs.folders import PICTURE, SMALLEST, with_steps, write
from tests.packs.test_photos import saved
from tests.ui.scenes.test_packs import shelve, switch

FOOL = 'title = "Fool"\ndie = ["might", "might", "cunning", "cunning", "wisdom", "double wisdom"]'
WITH_FOOL = SMALLEST | {"prisoners/fool.toml": FOOL}
RED, GREEN, BLUE = range(3)


def plain(channel):
    return saved(Image.new("RGB", (8, 8), tuple(255 * (at == channel) for at in range(3))), "PNG")


def spikes(*amounts):
    on = '{ label = "On", steps = [{ do = "hurt", who = "all", amount = %d }] }'
    ask = '{ do = "choose", options = [' + on + ', { label = "Stay", steps = [] }] }'
    return with_steps(", ".join(ask % amount for amount in amounts))


def colour_of_the_face(player):
    middle = player.picture().get_at(player.scene.place_of(("portrait", 0)).center)
    return max(range(3), key=middle.__getitem__)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("drawn", "shown"),
    [
        ({"fool.hurt": GREEN, "fool.dying": RED}, [BLUE, GREEN, GREEN, RED]),
        ({"fool.hurt": GREEN}, [BLUE, GREEN, GREEN, GREEN]),
        ({"fool.dying": RED}, [BLUE, BLUE, BLUE, RED]),
        ({}, [BLUE] * 4),
    ],
)
def test_the_face_changes_at_half_and_at_a_quarter_if_the_pack_has_drawn_it(player, drawn, shown):
    pictures = {f"prisoners/{name}.png": plain(colour) for name, colour in ({"fool": BLUE} | drawn).items()}
    shelve(WITH_FOOL | pictures | {"chapters/rats.toml": spikes(8, 1, 4, 1, 1)})
    switch(player)
    player.app.bus.publish(ToNewRun(Setup(("fool", "cook"), card="cellar:rats")))
    player.step()
    while not (player.view.card and player.view.card.title == "Rats"):
        player.key(pygame.K_SPACE)
    seen = {}
    for _ in shown:
        player.click(PickOption(0))
        player.step(90)
        seen[player.view.prisoners[0].health] = colour_of_the_face(player)
    assert seen == dict(zip((10, 9, 5, 4), shown, strict=True))


def test_a_wounded_portrait_is_used_and_held_to_the_limits_of_any_picture(tmp_path):
    pack = read_pack(
        write(tmp_path, WITH_FOOL | {"prisoners/Fool.Hurt.WEBP": PICTURE, "prisoners/fool.dying.png": "?"})
    )
    assert (pack.notes, [fault.file.name for fault in pack.faults]) == ([], ["fool.dying.png"])


def test_a_prisoner_whose_name_ends_in_hurt_keeps_their_picture_to_themselves(tmp_path):
    pack = read_pack(
        write(tmp_path, WITH_FOOL | {"prisoners/fool.hurt.toml": FOOL, "prisoners/fool.hurt.webp": PICTURE})
    )
    assert list(pack.pictures) == [("prisoners", "cellar:fool.hurt")]
