"""What a first run teaches: one line for each rule, at the moment that it first matters."""

from collections.abc import Callable, Collection
from typing import Final, Literal, NamedTuple

from game.model.actions import Give, Rest, SendIn, Take, Use
from game.model.state import Decision
from game.model.view import View
from game.words.cards import rules_in_force
from game.words.names import GLYPHS, HEART, with_glyph

TIP: Final = "Tip"
FIRST_TIP: Final = "Tip (Settings can turn these off)"

Sight = Literal["loot", "doors", "turners", "skull", "foe"]


class Lesson(NamedTuple):
    id: str
    text: str
    matters: Callable[[View, Decision], object]
    # What must be on the screen for it to make sense, where the decision alone does not put it there.
    about: Sight | None = None


def _offers(decision: Decision, kind: type) -> bool:
    return any(isinstance(action, kind) for action in decision.actions)


# Of those that matter at once, the first is taught and the rest wait for their next chance.
LESSONS: Final = (
    Lesson(
        "door",
        "Pick a door by its omen and its trait. The other card is gone.",
        lambda _, d: d.kind == "door",
        "doors",
    ),
    Lesson("take", "Choose an item to take it. Each prisoner has two hands.", lambda _, d: _offers(d, Take), "loot"),
    Lesson("you", "Whoever turns the card is YOU in its story.", lambda _, d: d.kind == "who_turns", "turners"),
    Lesson("option", "Each answer shows what it costs, and any odds. Talk it over.", lambda _, d: d.kind == "option"),
    Lesson("trial", "Roll the symbols that are asked for. Your tries add up.", lambda _, d: d.kind == "try"),
    Lesson("chance", "The black die is the castle’s. No skill sways it.", lambda _, d: d.kind == "chance"),
    Lesson("fight", "Roll the foe’s symbols to break its dice. Break all to win.", lambda _, d: d.kind == "round"),
    Lesson(
        "phase",
        "This foe has phases. Break its dice, and it comes on with more.",
        lambda view, d: d.kind == "round" and view.fight and view.fight.rules.phases,
    ),
    Lesson("single", "Only one may fight each round. Choose who steps up.", lambda _, d: _offers(d, SendIn)),
    Lesson(
        "block",
        f"A {with_glyph('double')} hits twice, and blocks the foe’s attack.",
        lambda view, d: d.kind == "round" and view.fight and view.fight.round > 1,
    ),
    Lesson(
        "rest",
        f"One of you may rest each round: +1{HEART}, and no wounds.",
        lambda view, d: _offers(d, Rest) and any(p.health < p.max_health for p in view.prisoners),
    ),
    Lesson(
        "hardest",
        "The hardest die is of the trait that the party is worst at.",
        lambda view, _: "hardest" in rules_in_force(view),
    ),
    Lesson("after_roll", "An item could change this roll. Use it, or save it.", lambda _, d: d.kind == "after_roll"),
    Lesson("before_harm", "An item could help before this blow lands.", lambda _, d: d.kind == "before_harm"),
    Lesson("death", f"If one dies, all lose. A {GLYPHS['skull']} marks who could.", lambda view, _: True, "skull"),
    Lesson("give", "Between chapters, choose an item to hand it to another.", lambda _, d: _offers(d, Give)),
    Lesson(
        "use",
        "Choose an item that you carry to use it, even in a fight.",
        lambda _, d: d.kind == "round" and any(isinstance(a, Use) and not a.talent for a in d.actions),
    ),
    Lesson(
        "talent",
        "Each has one talent. It returns at the castle’s midpoint.",
        lambda _, d: any(isinstance(a, Use) and a.talent for a in d.actions),
    ),
    Lesson(
        "mark", "A mark clings to a prisoner. Inspect it to read it.", lambda v, _: any(p.marks for p in v.prisoners)
    ),
    Lesson("hint", "Unsure? Hint gives advice, and Undo takes a choice back.", lambda view, d: view.chapter > 2),
    Lesson("boss", "This is the last fight. Keep nothing back.", lambda view, _: view.at_boss, "foe"),
)


def due(view: View, decision: Decision, seen: Collection[str], in_sight: Collection[Sight]) -> Lesson | None:
    fresh = (lesson for lesson in LESSONS if lesson.id not in seen and lesson.about in (None, *in_sight))
    return next((lesson for lesson in fresh if lesson.matters(view, decision)), None)
