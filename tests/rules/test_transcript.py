"""One recorded run, so that a change to the rules, the generator or the chronicle shows as a diff.

To record it again: RECORD=1 pytest tests/rules/test_transcript.py
"""

import os
from pathlib import Path

from msgspec.structs import replace

import game
from game.model.actions import Drop, Give, Take
from game.rules.engine.chance import Stream
from game.words import chronicle
from tests.rules import kit
from tests.rules.invent import catalog_of
from tests.rules.kit import choose, do, heal, hurt, option, twist
from tests.table import card

RECORD = Path(__file__).with_name("transcript.txt")


def titled(title, *steps, kind="chapter"):
    return replace(card(*steps, kind=kind), title=title)


def cards():
    fever = do("mark", name="Feverish", twists=[twist("rest", hurt(1))])
    rage = twist("round_end", do("attack", change=1), once=True, when={"foe_dice_at_most": 2})
    chapters = [
        titled("The Rats", do("fight", dice=["might"], per_prisoner=1, attack=1, twists=[twist("wound", fever)])),
        titled("The Duellist", do("fight", dice=["best", "cunning"], attack=2, single=True)),
        titled("The Ledge", do("trial", who="all", wants=["cunning"], tries=2, failure=[hurt(2)])),
        titled("The Toll", choose(option("Pay", do("discard", who="all")), option("Push past", hurt(1, "all")))),
        titled("The Well", do("chance", might=[hurt(2, "chosen")], cunning=[do("draw")], wisdom=[heal(2, "all")])),
    ]
    boss = titled("The Keeper", do("fight", dice=["wisdom"] * 2, per_prisoner=1, attack=2, twists=[rage]), kind="boss")
    items = [kit.BREAD, kit.MAIL, kit.AXE, kit.DAGGER, kit.DRAUGHT, kit.CHARM, kit.BOMB]
    return catalog_of(titled("The Door", do("draw", count=3), kind="start"), chapters, [boss], items)


def worth_trying(action):
    return not (isinstance(action, Give | Drop) or (isinstance(action, Take) and action.swap))


def test_the_recorded_run_plays_the_same():
    whims = Stream.named("transcript", "player")
    transition = game.new_game(cards(), game.Setup(kit.THREE, "transcript", chapters=5))
    lines = []
    while True:
        lines += [entry.text for entry in chronicle.entries(transition.beats)]
        if (decision := game.decision(transition.state)) is None:
            break
        actions = list(filter(worth_trying, decision.actions))
        action = actions[whims.below(len(actions))]
        lines.append(f"> {decision.kind}, {decision.prompt.urgency or 'asked'}: {action.kind} of {len(actions)}")
        transition = game.apply(transition.state, action)
    if os.environ.get("RECORD"):
        RECORD.write_text("\n".join(lines) + "\n", encoding="utf-8")
    assert lines == RECORD.read_text(encoding="utf-8").splitlines()
