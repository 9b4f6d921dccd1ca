"""Bad data for the Long Night is named by its file, line and cause."""

import pytest

from game.packs import read_pack
from tests.packs.folders import SMALLEST, write

FOE = 'title = "Rat"\ntext = ""\nact = 1\ndice = ["might"]\nintents = [{ intent = "gore", blow = 3 }]\n'
CARVING = 'title = "Nick"\nfamily = "edge"\nemblem = "keen"\ndeepened = [{ gives = "hits" }]\nrules = [%s]\n'


@pytest.mark.parametrize(
    ("file", "text", "line", "cause"),
    [
        ("foes/rat.toml", FOE.replace('"might"', '"might fnag"'), 4, "there is no power 'fnag'. Did you mean 'fang'?"),
        ("foes/rat.toml", FOE.replace('"might"', '"fang"'), 4, "there is no trait 'fang'"),
        ("foes/rat.toml", FOE.replace("gore", "goer"), 5, "Did you mean 'gore'?"),
        ("foes/rat.toml", FOE.replace('["might"]', "[]"), 4, "a foe needs 1 to 9 dice"),
        ("foes/rat.toml", FOE + 'rank = "boss"', 6, "end with a keeper"),
        (
            "foes/rat.toml",
            FOE + 'twists = [{ at = "hit", steps = [{ do = "carve" }] }]',
            6,
            "cannot begin within a twist",
        ),
        ("carvings/nick.toml", CARVING % '{ gives = "symbols", on = "break" }', 5, "the die has already acted"),
        ("carvings/nick.toml", CARVING % '{ gives = "double" }', 5, 'it needs on = "cut"'),
        ("carvings/nick.toml", CARVING % '{ gives = "any_trait", amount = 2 }', 5, "has no `amount`"),
        ("carvings/nick.toml", CARVING % '{ gives = "hitz" }', 5, "Did you mean 'hits'?"),
        ("carvings/nick.toml", CARVING % '{ gives = "hits" }' + 'first_of = "cok"', 6, "Did you mean 'cook'?"),
        ("powers/wick.toml", 'title = "Wick"\nfuse = 2', 2, "`fuse` and `burst` go together"),
        ("intents/nip.toml", 'title = "Nip"\nblows = 9', 2, "must be 1 to 6"),
    ],
)
def test_a_fault_has_its_file_line_and_cause(tmp_path, file, text, line, cause):
    (fault,) = read_pack(write(tmp_path, SMALLEST | {f"long-night/{file}": text})).faults
    assert (fault.file, fault.line) == (tmp_path / "long-night" / file, line)
    assert cause in fault.cause


def test_a_misnamed_folder_is_not_passed_over(tmp_path):
    (fault,) = read_pack(write(tmp_path, SMALLEST | {"long-night/foe/rat.toml": FOE})).faults
    assert "Did you mean 'foes'?" in fault.cause


def test_a_foe_takes_its_words_from_its_chapter_in_any_case_of_letters(tmp_path):
    pack = read_pack(
        write(tmp_path, SMALLEST | {"Long-Night/Foes/Rats.toml": FOE.partition('""\n')[2].title().replace("'", "")})
    )
    assert (pack.faults, pack.foes[0][2].title) == ([], pack.chapters[0][2].title)


def test_a_folder_of_drafts_from_before_the_long_night_is_still_no_fault(tmp_path):
    assert read_pack(write(tmp_path, SMALLEST | {"foes/draft.toml": "half = 'written'"})).faults == []
