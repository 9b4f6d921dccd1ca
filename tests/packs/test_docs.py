"""The reference for pack authors is true and whole."""

import re
from typing import get_args

from game.model import carvings
from game.model import steps as verbs
from game.model.cards import Card, Item, Trade
from game.model.night import ActRules, Foe, Lane, LaterPhase, NightRoom, NightRules
from game.model.tactics import IntentKind, Power
from game.model.timings import Timing
from game.packs import limits, load_catalog, read_pack
from game.packs.playtest import playtest
from game.packs.type_errors import UNWRITTEN
from tests.packs.folders import NIGHT, REFERENCE, TUTORIAL, examples_in_the_docs, write


def test_the_examples_make_a_pack_without_faults(tmp_path):
    pack = read_pack(write(tmp_path, examples_in_the_docs()))
    assert (pack.faults, any(playtest(load_catalog(), pack))) == ([], False)
    files = (
        1
        + bool(pack.sickness)
        + len(pack.chapters + pack.bosses + pack.items + pack.prisoners)
        + sum(pack.night_counts.values())
    )
    assert files == (TUTORIAL + REFERENCE + NIGHT).count("```toml")


def test_each_verb_has_an_example():
    used = set(re.findall(r'do = "(\w+)"', "".join(examples_in_the_docs().values())))
    assert used == {verb.__struct_config__.tag for verb in get_args(verbs.Step)}


def test_each_limit_is_stated():
    table = REFERENCE.partition("## Limits")[2]
    for name, limit in vars(limits).items():
        if name.isupper() and name != "MEGABYTE":
            assert re.search(rf"\b{limits.megabytes(limit) if limit > limits.MEGABYTE else f'{limit:,}'}\b", table), (
                name
            )


def test_each_verb_has_a_row_with_its_keys():
    for verb in get_args(verbs.Step):
        name = verb.__struct_config__.tag
        row = re.search(rf"^\| `{name}` \|(.*?)\|", REFERENCE, re.MULTILINE)
        assert row, f"`{name}` has no row under Steps in docs/pack-reference.md"
        assert set(re.findall(r"`(\w+)`", re.sub(r"\(.*?\)", "", row[1]))) == set(verb.__struct_fields__) - {
            "tactics"
        }, name


def test_every_other_word_of_the_vocabulary_is_there():
    structs = (Card, Item, Trade, verbs.Condition, verbs.Option)
    words = {key for struct in structs for key in struct.__struct_fields__}
    words |= {*get_args(verbs.Who), *get_args(Timing), *get_args(verbs.ItemKind)}
    words |= {word for union in (verbs.Ban, verbs.TraitRef) for part in get_args(union) for word in get_args(part)}
    assert {word for word in words if f"`{word}`" not in REFERENCE} == set()


def test_every_key_and_word_of_the_long_night_is_there():
    structs = (
        Foe,
        LaterPhase,
        NightRoom,
        NightRules,
        ActRules,
        Lane,
        Power,
        IntentKind,
        carvings.Carving,
        carvings.Rule,
    )
    words = {key for struct in structs for key in struct.__struct_fields__ if key not in UNWRITTEN.get(struct, ())}
    kinds = (carvings.Family, carvings.Rarity, carvings.Measure, carvings.Test, carvings.Reach)
    words |= {
        word for kind in (*kinds, *get_args(carvings.Gift), *get_args(carvings.Trigger)) for word in get_args(kind)
    }
    assert {word for word in words if f"`{word}`" not in NIGHT} == set()
