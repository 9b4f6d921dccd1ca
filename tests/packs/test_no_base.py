"""Playing from packs alone."""

import json

import pytest

import game
from game.cli import main
from game.storage import pack_shelf
from game.words.codes import daily, today
from tests.packs.folders import MANIFEST, RATS, write

BREAD = 'title = "Bread"\nkind = "food"\ncopies = 9\nuse = [{ do = "heal", amount = 2 }]\n'


def cellar(chapters, bosses=1):
    cards = [f"chapters/rats{at}.toml" for at in range(chapters)] + [f"bosses/king{at}.toml" for at in range(bosses)]
    return {"pack.toml": MANIFEST, "items/bread.toml": BREAD} | dict.fromkeys(cards, RATS)


@pytest.mark.parametrize("edition", [1, 2])
def test_only_the_start_card_and_the_prisoners_are_the_base_games(tmp_path, edition):
    catalog = game.load_catalog(write(tmp_path, cellar(15)), no_base=True)
    state = game.new_game(catalog, game.Setup(edition=edition)).state
    assert {each.id.partition(":")[0] for each in (*state.castle, *state.deck, *state.view.middle)} == {"cellar"}
    assert (len(state.castle), state.setup.no_base) == (16, True)


@pytest.mark.parametrize(
    ("files", "words", "message"),
    [
        (cellar(14), [], "needs 15 chapters and 1 boss, and the packs hold 14 chapters and 1 boss"),
        (cellar(15, 0), [], "needs 15 chapters and 1 boss, and the packs hold only 15 chapters"),
        (cellar(15), ["--mode", "omens"], "needs 30 chapters and 1 boss"),
        (cellar(0, 0), ["--chapters", "1"], "needs 1 chapter and 1 boss, and the packs hold none"),
    ],
)
@pytest.mark.parametrize("command", ["simulate", "play"])
def test_too_few_cards_are_counted_in_the_refusal(tmp_path, capsys, files, words, message, command):
    assert main([command, "--no-base", "--pack", str(write(tmp_path / "cellar", files)), *words]) == 1
    assert message in capsys.readouterr().err


def test_a_pack_with_no_items_is_played_with_an_empty_deck(tmp_path, capsys):
    files = cellar(3)
    del files["items/bread.toml"]
    words = ["--no-base", "--pack", str(write(tmp_path, files)), "--chapters", "3", "--games", "3", "--json"]
    assert main(["simulate", *words]) == 0
    assert {card["id"].partition(":")[0] for card in json.loads(capsys.readouterr().out)["cards"]} == {"cellar"}


def test_the_daily_castle_and_a_past_run_ignore_the_switch():
    shelf = pack_shelf.PackShelf(game.load_catalog(), no_base=True)
    setup = daily(today(), game.Setup())
    assert not game.new_game(shelf.for_new_run(setup), setup).state.setup.no_base
    assert not shelf.for_past_run(game.Setup()).no_base
