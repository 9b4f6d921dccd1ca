"""Each fault names its file, its place and its cause."""

import pytest

from game.packs import read_pack
from tests.packs.folders import MANIFEST, RATS, SMALLEST, with_steps, write

FIGHT = 'do = "fight", attack = 1, dice = ["might"]'
ITEM = 'title = "Thing"\nkind = "trick"\n'


def only_fault(folder, name, content):
    (fault,) = read_pack(write(folder, SMALLEST | {name: content})).faults
    assert fault.file in (folder / name, (folder / name).parent)
    return fault


@pytest.mark.parametrize(
    ("steps", "place", "cause"),
    [
        ('{ do = "figth", attack = 1 }', "steps[0].do", "Did you mean 'fight'?"),
        ('{ do = "hurt", ammount = 1 }', "steps[0]", "Did you mean 'amount'?"),
        ('{ do = "hurt" }', "steps[0]", "lacks the key `amount`"),
        ('{ do = "hurt", amount = "1" }', "steps[0].amount", "expected a whole number, with no quotes"),
        ('{ do = "hurt", amount = 0 }', "steps[0].amount", "1 to 99"),
        ('{ do = "hurt", amount = { two = 1, four = 2 } }', "steps[0].amount", "two, three and four"),
        ('{ do = "hurt", amount = { two = 1, three = 1, four = 0 } }', "steps[0].amount", "1 to 99"),
        ('{ do = "if", when = { round_from = "2" } }', "steps[0].when.round_from", "expected a whole number,"),
        ('{ do = "if", when = { who = "chosen" } }', "steps[0].when.who", "cannot ask the group"),
        ('{ do = "fight", attack = 1 }', "steps[0]", "1 to 16 dice"),
        ('{ do = "fight", attack = 1, dice = ["named"] }', "steps[0]", "item's user"),
        ('{ do = "attack", change = 1 }', "steps[0]", "needs a foe"),
        ('{ do = "reroll" }', "steps[0]", "belongs in an item's use"),
        (f'{{ do = "trial", wants = ["might"], miss = [{{ {FIGHT} }}] }}', "steps[0].miss[0]", "cannot begin"),
        (f'{{ {FIGHT}, twists = [{{ at = "chapter_start", steps = [] }}] }}', "steps[0]", "fight_start"),
        (f'{{ {FIGHT}, twists = [{{ at = "harm", steps = [{{ do = "draw" }}] }}] }}', "steps[0].twists[0]", "`blow`"),
        ('{ do = "choose", options = [{ label = "A", needs = {} }, { label = "B", needs = {} }] }', "steps[0]", "none"),
        ('{ do = "each", who = "all", steps = [' * 4 + "] }" * 4, "steps[0]", "at most 3 deep"),
        ('{ do = "chance", might = [' * 30 + "] }" * 30, "", "nested"),
    ],
)
def test_faults_in_steps(tmp_path, steps, place, cause):
    fault = only_fault(tmp_path, "chapters/rats.toml", with_steps(steps))
    assert fault.place == place
    assert cause in fault.cause


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("pack.toml", MANIFEST.replace("1", "2"), "reads format 1, not 2"),
        ("pack.toml", MANIFEST.replace("cellar", "my cellar"), "id: may hold only"),
        ("pack.toml", "two = 1\nthree = 1\nfour = 1", "top of the file"),
        ("chapters/rats.toml", "two = 1\nthree = 1\nfour = 1", "top of the file"),
        ("chapters/rats.toml", RATS.replace('title = "Rats"', ""), "lacks the key `title`"),
        ("chapters/rats.toml", RATS.replace('"Rats"', '" "'), "title: cannot be empty"),
        ("chapters/rats.toml", RATS.replace('"might"', "“the “might””"), "left double quotation mark"),
        ("chapters/rats.toml", RATS.replace('"Rats"', "Rats"), "line 1"),
        ("chapters/rats.toml", RATS + 'id = "rats"', "file's name"),
        ("chapters/rats.toml", RATS + 'Title = "Bats"', "same key twice"),
        pytest.param("chapters/rats.toml", RATS + "#" * 300_000, "256 KB", id="too large"),
        ("chapters/rats.toml", "{\\rtf1\\ansi title}", "Make Plain Text"),
        ("chapters/rats.toml", RATS.replace('"might"', "might"), "Words need quotes"),
        ("chapters/rats.toml", RATS.replace('"Rats"', '"Rats'), "closing quote"),
        ("chapters/rats.toml", with_steps('{ do = "hurt", amount = 1, who = "nobody" }'), "These can: all, chosen,"),
        ("chapters/rats.toml", 'title = "A"\ntext = ""\n[[steps]]\ndo = "draw"\ndeath = "B"', "move it above"),
        ("chapters/rats.png", "GIF89a", "does not convert it"),
        ("chapters/rats.ogg", "ID3", "does not convert it"),
        ("chapters/bats.toml.txt", RATS, "rename it bats.toml"),
        ("chapter/bats.toml", RATS, "Did you mean 'chapters'?"),
        ("boss/bats.toml", RATS, "Did you mean 'bosses'?"),
        ("bats.toml", RATS, "move it"),
        ("bosses/king.toml", with_steps(f'{{ do = "chance", might = [{{ {FIGHT} }}] }}'), "must be fought"),
        ("items/thing.toml", ITEM, "needs `use` or `twists`"),
        ("items/thing.toml", ITEM + 'use = [{ do = "blow" }, { do = "reroll" }]', "could never be used"),
        ("prisoners/fool.toml", 'title = "Fool"\ndie = ["might"]', "exactly 6"),
    ],
)
def test_faults_in_files(tmp_path, name, content, cause):
    assert cause in str(only_fault(tmp_path, name, content))


def test_a_fault_in_one_file_hides_none_in_another(tmp_path):
    files = {"pack.toml": MANIFEST + "colour = 1", "chapters/bats.toml": "?", "items/thing.toml": ITEM}
    pack = read_pack(write(tmp_path, SMALLEST | files))
    assert [fault.file.name for fault in pack.faults] == ["pack.toml", "bats.toml", "thing.toml"]
    assert len(pack.chapters) == 1


def test_every_fault_in_a_file_is_given_at_once_with_its_line(tmp_path):
    card = 'titel = "Rats"\ntext = 3\n[[steps]]\ndo = "figth"\ndice = ["mihgt"]\natack = 1\n[[steps]]\ndo = "heal"'
    faults = read_pack(write(tmp_path, SMALLEST | {"chapters/rats.toml": card})).faults
    assert [(fault.line, fault.place, fault.cause.split(". ")[-1]) for fault in faults] == [
        (1, "", "Did you mean 'title'?"),
        (2, "text", "This is a whole number"),
        (4, "steps[0].do", "Did you mean 'fight'?"),
        (5, "steps[0].dice[0]", "Did you mean 'might'?"),
        (6, "steps[0]", "Did you mean 'attack'?"),
        (7, "steps[1]", "lacks the key `amount`"),
    ]


def test_a_mark_that_is_asked_for_must_be_given_by_some_card(tmp_path):
    asks = with_steps('{ do = "if", when = { marked = "bitten" } }')
    write(tmp_path, {"chapters/bats.toml": with_steps('{ do = "mark", name = "Bitten" }')})
    assert read_pack(write(tmp_path, SMALLEST | {"chapters/rats.toml": asks})).faults == []
    fault = only_fault(tmp_path, "chapters/rats.toml", asks.replace("bitten", "Biten"))
    assert (fault.place, fault.cause) == (
        "steps[0].when.marked",
        "no card gives a mark named 'Biten'. Did you mean 'Bitten'?",
    )


@pytest.mark.parametrize(
    ("name", "note"),
    [
        ("rat.png", "Did you mean 'rats.png'?"),
        ("rats.mp3", ".ogg"),
        ("rats.gif", ".png"),
        ("bats.txt", ".toml"),
        ("bats", ".toml"),
    ],
)
def test_a_file_that_no_card_will_get_is_noted_and_breaks_nothing(tmp_path, name, note):
    pack = read_pack(write(tmp_path, SMALLEST | {f"chapters/{name}": ""}))
    assert (pack.faults, [note in found.cause for found in pack.notes]) == ([], [True])


TALENT = '[talent]\ntitle = "Knack"\nuse = [{ do = "draw" }]\n'
STAGE = '[[stages]]\nname = "Dusk"\n'


@pytest.mark.parametrize(
    ("name", "content", "place", "cause"),
    [
        ("omens.toml", TALENT + "hands = 2\n" + STAGE, "talent", "cannot have"),
        ("omens.toml", TALENT + STAGE + "health = -1", "stages[0]", "too late"),
        ("omens.toml", TALENT + STAGE + "boss = { attack = 1 }\n" + STAGE, "stages[0].boss", "only the last"),
        ("omens.toml", TALENT + STAGE + 'chapters = { dice = ["named"] }', "stages[0].chapters.dice", "item's user"),
        ("omens.toml", TALENT + STAGE + "chapters = { atack = 1 }", "stages[0].chapters", "Did you mean 'attack'?"),
        ("difficulty.toml", 'merciful = { name = "Kind" }\ndread = [{ name = "One" }]', "dread", "10"),
    ],
)
def test_faults_in_talents_and_hardships(tmp_path, name, content, place, cause):
    fault = only_fault(tmp_path, name, content)
    assert fault.place == place
    assert cause in fault.cause
