"""What a first run teaches: one line for each rule, at the moment that it first matters."""

from collections.abc import Callable, Collection
from typing import Final, Literal, NamedTuple

from game.model.actions import Give, Rest, RollAgain, SendIn, Take, TurnDie, Use
from game.model.state import BETWEEN_CHAPTERS, Decision
from game.model.steps import Choose, Draw, Sicken, Step, walk
from game.model.view import Combat, View
from game.model.wings import Wing
from game.rules.engine.orders import fall_of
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


def _may(decision: Decision, test: Callable[[Step], bool]) -> bool:
    """Whether an answer to a card's question may lead to such a step."""
    return isinstance(step := decision.prompt.task.step, Choose) and any(map(test, walk((step,))))


def _offers(decision: Decision, kind: type) -> bool:
    return any(isinstance(action, kind) for action in decision.actions)


def _ordering(view: View, decision: Decision) -> Combat | None:
    return view.fight if decision.kind == "orders" else None


def _has_power(view: View, decision: Decision) -> bool:
    return (fight := _ordering(view, decision)) is not None and any(die.power and not die.broken for die in fight.dice)


_AT_NIGHT: Final = (
    Lesson(
        "map",
        "Pick a room, and follow the dots to the keeper. Foes give carvings.",
        lambda _, d: d.kind == "door",
        "doors",
    ),
    Lesson(
        "intent",
        "The red card shows what the foe will do, and to whom. Break all its dice to win.",
        lambda _, d: d.kind == "round",
    ),
    Lesson(
        "orders",
        "Each die has an order already. Strike hits a die with the same sign. If all is well, let it fall.",
        _ordering,
    ),
    Lesson(
        "guard",
        "Guard stops 2 of the blow for each symbol. Try it: orders cost nothing to change.",
        lambda view, d: _ordering(view, d) and any(fall_of(view).losses),
    ),
    Lesson(
        "carve",
        "Pick a carving, and then a face of any die below. It acts whenever that face is up.",
        lambda _, d: d.kind == "carving",
    ),
    Lesson(
        "nerve",
        "The round arrows roll a die again, for 1 Nerve. Steady wins Nerve back.",
        lambda _, d: _offers(d, RollAgain),
    ),
    Lesson(
        "power",
        "A tag is that die’s power, until it breaks. Point at it to read it, or press it to aim there.",
        _has_power,
    ),
    Lesson(
        "night_block",
        f"A {with_glyph('double')} blocks the whole blow for its owner, whatever its order.",
        lambda view, d: _ordering(view, d) and any(throw.face.double for throw in view.throws),
    ),
    Lesson(
        "turn", "With 3 Nerve, press a face in a panel below to turn that die to it.", lambda _, d: _offers(d, TurnDie)
    ),
    Lesson(
        "fury",
        "Each time its intents start again, a foe gains fury, and every blow grows.",
        lambda view, d: (fight := _ordering(view, d)) and fight.temper and fight.temper.fury,
    ),
    Lesson(
        "night_talent",
        "The picture on each portrait is a talent. Use it once, and a camp can bring it back.",
        lambda view, d: view.cornered and any(isinstance(a, Use) and a.talent for a in d.actions),
    ),
)
# These would be untrue in the Long Night, or are taught there in other words.
_NOT_AT_NIGHT: Final = ("door", "fight", "block", "talent")
# Of those that matter at once, the first is taught and the rest wait for their next chance.
LESSONS: Final = (
    Lesson(
        "door",
        "Pick a door by its omen and its trait. The other card is gone.",
        lambda _, d: d.kind == "door",
        "doors",
    ),
    Lesson(
        "curse_ahead",
        "A curse takes up a hand. It has a sting and a gift, and costs health to be rid of.",
        lambda _, d: _may(d, lambda step: isinstance(step, Draw) and step.kind == "curse"),
    ),
    Lesson(
        "companion_ahead",
        "A companion walks with a prisoner, throws a die in fights, and can take two blows.",
        lambda _, d: _may(d, lambda step: isinstance(step, Draw) and step.kind == "companion"),
    ),
    Lesson(
        "sickness_ahead",
        "Sickness grows with every card, and spoils faces of a die. Rest eases it.",
        lambda _, d: _may(d, lambda step: isinstance(step, Sicken)),
    ),
    Lesson(
        "curse",
        "Between chapters, choose a curse to pass it on or lift it.",
        lambda view, d: d.kind in BETWEEN_CHAPTERS and any(p.curses for p in view.prisoners),
    ),
    Lesson(
        "sickness",
        "Press the tag of a sickness to read what it does, and what eases it.",
        lambda view, _: any(prisoner.sickness for prisoner in view.prisoners),
    ),
    Lesson(
        "companion",
        "Press a companion’s tag to see what they want, or to move them.",
        lambda view, _: any(prisoner.companion for prisoner in view.prisoners),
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


def of_wing(wing: Wing) -> str:
    """The id of the tip with which a wing introduces itself, at its first card."""
    return f"wing {wing.id}"


def due(view: View, decision: Decision, seen: Collection[str], in_sight: Collection[Sight]) -> Lesson | None:
    lessons = (*_AT_NIGHT, *(each for each in LESSONS if each.id not in _NOT_AT_NIGHT)) if view.night else LESSONS
    fresh = (lesson for lesson in lessons if lesson.id not in seen and lesson.about in (None, *in_sight))
    return next((lesson for lesson in fresh if lesson.matters(view, decision)), None)
