"""Finds steps that are well formed but could not be played where they stand."""

from collections.abc import Iterator
from typing import Final, Literal

from game.model import steps as verbs
from game.model.cards import HEALTH_BY_PARTY_SIZE, Card, Item, OmensRules, Trade
from game.model.modes import Hardship, Ladder
from game.model.steps import Condition, Step, Steps, Twist
from game.packs.faults import Problem
from game.packs.limits import DEEPEST_EACH, MOST_STEPS

Setting = Literal["card", "mid_trial", "twist", "item"]
MODIFIERS: Final = {"roll": (verbs.Symbol, "symbol"), "harm": (verbs.Blow, "blow")}
_LARGEST_PARTY: Final = max(HEALTH_BY_PARTY_SIZE)


def title_problems(entry: Card | Item | Trade) -> Iterator[Problem]:
    if not entry.title:
        yield "title", "cannot be empty"


def card_problems(card: Card) -> Iterator[Problem]:
    yield from title_problems(card)
    yield from _steps(card.steps, "steps", "card")
    yield from _too_long(card.steps, (), "steps")
    if card.kind == "boss" and not _always_fights(card.steps):
        yield "steps", "a boss must be fought, whichever way the card goes"


def item_problems(item: Item) -> Iterator[Problem]:
    yield from title_problems(item)
    use = list(verbs.walk(item.use))
    if any(isinstance(step, verbs.Blow) for step in use) and any(
        isinstance(step, verbs.Symbol | verbs.Reroll | verbs.FoeStep) for step in use
    ):
        yield "use", "could never be used: `blow` waits for a loss, when it is too late to change the roll or the foe"
    if not (item.use or item.twists):
        yield "", "an item needs `use` or `twists`"
    yield from _condition(item.when, "when")
    yield from _steps(item.use, "use", "item")
    yield from _twists(item.twists, "twists")
    yield from _too_long(item.use, item.twists, "use" if item.use else "twists")


def trade_problems(trade: Trade) -> Iterator[Problem]:
    yield from title_problems(trade)
    if trade.talent:
        yield from _talent(trade.talent)


def ladder_problems(ladder: Ladder) -> Iterator[Problem]:
    yield from _hardship(ladder.merciful, "merciful")
    for at, hardship in enumerate(ladder.dread):
        yield from _hardship(hardship, f"dread[{at}]")


def omens_problems(rules: OmensRules) -> Iterator[Problem]:
    yield from _talent(rules.talent)
    for at, stage in enumerate(rules.stages):
        yield from _hardship(stage, f"stages[{at}]")
        if stage.health or stage.start:
            yield f"stages[{at}]", "a stage begins after the start card, too late for `health` or `start`"
        if stage.boss and at < len(rules.stages) - 1:
            yield f"stages[{at}].boss", "only the last stage reaches the boss"


def _talent(talent: Item) -> Iterator[Problem]:
    if not talent.use or talent.twists or (talent.uses, talent.hands, talent.copies) != ("once", 1, 1):
        yield "talent", "needs `use`, and cannot have `twists`, `uses`, `hands` or `copies`"
    else:
        yield from ((f"talent.{place}", cause) for place, cause in item_problems(talent))


def _hardship(hardship: Hardship, place: str) -> Iterator[Problem]:
    if not hardship.name:
        yield f"{place}.name", "cannot be empty"
    for key in ("start", "chapters", "late", "boss"):
        if tilt := getattr(hardship, key):
            yield from _steps(tilt.steps, f"{place}.{key}.steps", "card")
            yield from _too_long(tilt.steps, (), f"{place}.{key}.steps")
            if "named" in tilt.dice:
                yield f"{place}.{key}.dice", "only an item's user can name a trait"


def _always_fights(steps: Steps) -> bool:
    def leads_to_a_fight(step: Step) -> bool:
        ways = [branch for key, branch in verbs.branches(step).items() if key != "miss"]
        return isinstance(step, verbs.Fight) or (bool(ways) and all(map(_always_fights, ways)))

    return any(map(leads_to_a_fight, steps))


def _too_long(steps: Steps, twists: tuple[Twist, ...], place: str) -> Iterator[Problem]:
    if (most := _most_steps(steps, twists)) > MOST_STEPS:
        yield place, f"could run {most:,} steps at one click, past the limit of {MOST_STEPS:,}"


def _most_steps(steps: Steps, twists: tuple[Twist, ...] = ()) -> int:
    """As if every branch were taken, and every `each` and twist ran for a full party."""
    most = _LARGEST_PARTY * sum(1 + _most_steps(twist.steps) for twist in twists)
    for step in steps:
        inner = sum(map(_most_steps, verbs.branches(step).values()))
        most += 1 + inner * (_LARGEST_PARTY if isinstance(step, verbs.Each) else 1)
        most += _most_steps((), step.twists) if isinstance(step, verbs.Fight | verbs.Mark) else 0
    return most


def _each_depth(step: Step) -> int:
    inner = (_each_depth(within) for branch in verbs.branches(step).values() for within in branch)
    return isinstance(step, verbs.Each) + max(inner, default=0)


def _steps(steps: Steps, place: str, setting: Setting) -> Iterator[Problem]:
    for at, step in enumerate(steps):
        here = f"{place}[{at}]"
        yield from ((here, cause) for cause in _misplaced(step, setting))
        if isinstance(step, verbs.If):
            yield from _condition(step.when, f"{here}.when")
        if isinstance(step, verbs.Choose):
            for index, option in enumerate(step.options):
                yield from _condition(option.needs, f"{here}.options[{index}].needs")
        if isinstance(step, verbs.Fight | verbs.Mark):
            yield from _twists(step.twists, f"{here}.twists")
        for key, branch in verbs.branches(step).items():
            yield from _steps(branch, f"{here}.{key}", "mid_trial" if key == "miss" else setting)


def out_of_place(verb: type, setting: Setting) -> str:
    """Why no step with this verb can stand here, if none can."""
    if issubclass(verb, verbs.Fight | verbs.Trial) and setting != "card":
        return "cannot begin within a twist, an item's use or a trial's `miss`"
    if issubclass(verb, verbs.FoeStep) and setting not in ("twist", "item"):
        return "needs a foe: put it in a twist or an item's use"
    if issubclass(verb, verbs.Symbol | verbs.Reroll | verbs.Blow) and setting != "item":
        return 'belongs in an item\'s use (or `symbol` in a twist at "roll", and `blow` in one at "harm")'
    return ""


def _misplaced(step: Step, setting: Setting) -> Iterator[str]:
    verb = f"`{step.__struct_config__.tag}`"
    if cause := out_of_place(type(step), setting):
        yield f"{verb} {cause}"
    if setting != "item" and "named" in _traits(step):
        yield "only an item's user can name a trait, so \"named\" belongs in an item's use"
    if isinstance(step, verbs.Each) and _each_depth(step) == DEEPEST_EACH + 1:
        yield f"{verb} can be nested at most {DEEPEST_EACH} deep"
    if isinstance(step, verbs.Fight) and any(twist.at == "chapter_start" for twist in step.twists):
        yield 'a foe is not yet there at "chapter_start": use "fight_start"'
    if isinstance(step, verbs.Choose) and all(option.needs for option in step.options):
        yield "at least one option must have no `needs`, or the party could be left with none"
    if isinstance(step, verbs.Fight) and not 1 <= len(step.dice) + 4 * step.per_prisoner <= verbs.MOST_FOE_DICE:
        yield f"a foe needs 1 to {verbs.MOST_FOE_DICE} dice, counting four prisoners"


def _traits(step: Step) -> tuple[str, ...]:
    match step:
        case verbs.Fight() | verbs.AddDice():
            return step.dice
        case verbs.TurnDice():
            return step.trait, step.into
        case verbs.Symbol() | verbs.RemoveDice():
            return (step.trait,)
    return ()


def _condition(condition: Condition | None, place: str) -> Iterator[Problem]:
    if condition and condition.who in ("chosen", "helper"):
        yield f"{place}.who", "a condition cannot ask the group to choose: wrap it in `each`"


def _twists(twists: tuple[Twist, ...], place: str) -> Iterator[Problem]:
    for at, twist in enumerate(twists):
        here = f"{place}[{at}]"
        yield from _condition(twist.when, f"{here}.when")
        if twist.at not in MODIFIERS:
            yield from _steps(twist.steps, f"{here}.steps", "twist")
            continue
        verb, word = MODIFIERS[twist.at]
        if twist.once or not all(isinstance(step, verb) and "named" not in _traits(step) for step in twist.steps):
            yield here, f'a twist at "{twist.at}" holds only `{word}` steps, with no "named" trait and no `once`'
