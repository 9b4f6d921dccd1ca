"""Finds steps that are well formed but could not be played where they stand."""

from collections.abc import Iterator
from typing import Final

from game.model.cards import HEALTH_BY_PARTY_SIZE, Card, Item, OmensRules, Trade
from game.model.modes import Hardship, Ladder
from game.model.sickness import Sickness
from game.model.steps import (
    MOST_FOE_DICE,
    MOST_STACKED,
    Choose,
    Condition,
    Fight,
    Mark,
    Step,
    Steps,
    Twist,
    branches,
    condition_of,
    names_a_trait,
    phases_of,
    twists_of,
)
from game.model.timings import TIMINGS
from game.packs.faults import Problem
from game.packs.limits import DEEPEST_EACH, DEEPEST_TRIAL, MOST_STEPS
from game.rules.verbs import does, may_do, verb_of
from game.rules.verbs.declaration import ON_THE_FOE, ON_THE_ROLL, SETTINGS, Setting, Stands
from game.rules.verbs.fights import has_dice_to_play
from game.words.rule_text import FLAWS

_BELONGS: Final[dict[Stands, str]] = {
    "in_a_story": "cannot begin within a twist or an item's use",
    "on_a_card": "cannot begin within a twist, an item's use or a trial's `miss`",
    "with_a_foe": "needs a foe: put it in a twist or an item's use",
    "in_a_use": 'belongs in an item\'s use (or `symbol` in a twist at "roll", and `blow` in one at "harm")',
}
_TACTICS: Final = "`tactics` is not written: a foe with intents is a file in long-night/foes"
_LARGEST_PARTY: Final = max(HEALTH_BY_PARTY_SIZE)


def title_problems(entry: Card | Item | Trade) -> Iterator[Problem]:
    if not entry.title:
        yield "title", "cannot be empty"


def card_problems(card: Card, *, dealt: bool = False) -> Iterator[Problem]:
    """One that has been `dealt` may have been made from a foe's file, and so have tactics."""
    yield from title_problems(card)
    yield from (problem for problem in _steps(card.steps, "steps", "card") if not (dealt and problem[1] == _TACTICS))
    yield from _too_long(card.steps, (), "steps")
    if card.kind == "boss" and not _always_fights(card.steps):
        yield "steps", "a boss must be fought, whichever way the card goes"


def item_problems(item: Item) -> Iterator[Problem]:
    yield from title_problems(item)
    if item.follows or item.companion:
        yield from _companion(item)
        return
    if "changes_blow" in (effects := may_do(item.use)) and effects & (ON_THE_ROLL | ON_THE_FOE):
        yield "use", "could never be used: `blow` waits for a loss, when it is too late to change the roll or the foe"
    if item.when and item.when.before_fight and effects & ON_THE_ROLL:
        yield "use", "could never be used: it changes a roll, and `before_fight` holds only until the first"
    if not (item.use or item.twists):
        yield "", "an item needs `use` or `twists`"
    if item.clings and (item.hands != 1 or (item.use and item.uses == "once")):
        yield (
            "kind",
            'a curse takes one hand and is never used up: give its `use` uses = "each_chapter" or "each_round"',
        )
    if not item.clings:
        yield from ((key, "only a curse has a price") for key in ("to_pass", "to_lift") if getattr(item, key))
    yield from _condition(item.when, "when")
    yield from _steps(item.use, "use", "item")
    yield from _twists(item.twists, "twists")
    yield from _too_long(item.use, item.twists, "use" if item.use else "twists")


def _companion(item: Item) -> Iterator[Problem]:
    if not (item.follows and item.companion):
        yield "kind", 'kind = "companion" and a [companion] table go together'
        return
    if item != Item(item.id, item.title, item.kind, item.text, companion=item.companion):
        yield "", "a companion has only a title, a text and the [companion] table: the rules give them the rest"
    yield from (
        (f"companion.{key}", "comes from play") for key in ("wounded", "content") if getattr(item.companion, key)
    )
    wants = item.companion.wants
    if TIMINGS[wants.at].only or not wants.steps:
        yield "companion.wants", 'needs steps, and cannot be at "roll" or "harm"'
    else:
        yield from ((place.replace("[0]", "", 1), cause) for place, cause in _twists((wants,), "companion.wants"))
        yield from _too_long((), (wants,), "companion.wants")


def trade_problems(trade: Trade) -> Iterator[Problem]:
    yield from title_problems(trade)
    if any(face.carving for face in trade.die):
        yield "die", "a carving is not written here: name the prisoner in its `first_of`"
    if any(face.split and (face.double or face.split == face.trait) for face in trade.die):
        yield "die", 'a split face is two different traits, as in "might/cunning", and is never a double'
    if any(face.spoiled for face in trade.die):
        yield "die", "a face is spoiled in play, by a mark's `spoils`, and is not written so"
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


def sickness_problems(sickness: Sickness) -> Iterator[Problem]:
    counts = [stage.at for stage in sickness.stages]
    if counts[0] != 1 or counts != sorted(set(counts)):
        yield "stages", "the first begins at 1, and each of the others at a higher count than the last"
    yield from _twists(sickness.twists, "twists")
    for at, stage in enumerate(sickness.stages):
        yield from _twists(stage.twists, f"stages[{at}].twists")
        yield from _too_long((), sickness.twists + stage.twists, f"stages[{at}].twists")


def _talent(talent: Item) -> Iterator[Problem]:
    if (
        not (talent.use and talent.is_a_thing)
        or talent.twists
        or (talent.uses, talent.hands, talent.copies) != ("once", 1, 1)
    ):
        yield "talent", "needs `use`, and cannot have `twists`, `uses`, `hands` or `copies`"
    else:
        yield from ((f"talent.{place}", cause) for place, cause in item_problems(talent))


def _hardship(hardship: Hardship, place: str) -> Iterator[Problem]:
    if not hardship.name:
        yield f"{place}.name", "cannot be empty"
    for key in ("start", "chapters", "late", "boss", "foes", "elites", "keepers", "camps"):
        if tilt := getattr(hardship, key):
            yield from _steps(tilt.steps, f"{place}.{key}.steps", "card")
            yield from _too_long(tilt.steps, (), f"{place}.{key}.steps")
            if "named" in tilt.dice:
                yield f"{place}.{key}.dice", "only an item's user can name a trait"


def _always_fights(steps: Steps) -> bool:
    def leads_to_a_fight(step: Step) -> bool:
        ways = [branch for key, branch in branches(step).items() if key != "miss"]
        return "starts_fight" in does(step) or (bool(ways) and all(map(_always_fights, ways)))

    return any(map(leads_to_a_fight, steps))


def _too_long(steps: Steps, twists: tuple[Twist, ...], place: str) -> Iterator[Problem]:
    if (most := _most_steps(steps, twists)) > MOST_STEPS:
        yield place, f"could run {most:,} steps at one click, past the limit of {MOST_STEPS:,}"


def _most_steps(steps: Steps, twists: tuple[Twist, ...] = ()) -> int:
    """As if every branch were taken, and every `each` and twist ran for a full party."""
    most = sum(
        (MOST_FOE_DICE if TIMINGS[t.at].each_die else _LARGEST_PARTY) * (1 + _most_steps(t.steps)) for t in twists
    )
    for step in steps:
        most += sum(_most_steps(phase.steps, phase.twists) for phase in phases_of(step))
        inner = sum(map(_most_steps, branches(step).values()))
        hung = _most_steps((), twists_of(step)) * (MOST_STACKED if isinstance(step, Mark) and step.stacks else 1)
        most += 1 + inner * (_LARGEST_PARTY if "repeats" in does(step) else 1) + hung
    return most


def _each_depth(step: Step) -> int:
    inner = (_each_depth(within) for branch in branches(step).values() for within in branch)
    return ("repeats" in does(step)) + max(inner, default=0)


def _trial_depth(step: Step) -> int:
    """How many trials could be under way at once. One that follows `success` or `failure` is not within it."""
    depths = ((key == "miss") + _trial_depth(within) for key, branch in branches(step).items() for within in branch)
    return max("starts_trial" in does(step), max(depths, default=0))


def _steps(steps: Steps, place: str, setting: Setting) -> Iterator[Problem]:
    for at, step in enumerate(steps):
        here = f"{place}[{at}]"
        yield from ((here, cause) for cause in _misplaced(step, setting))
        yield from _condition(condition_of(step), f"{here}.when")
        for index, option in enumerate(step.options if isinstance(step, Choose) else ()):
            yield from _condition(option.needs, f"{here}.options[{index}].needs")
        yield from _twists(twists_of(step), f"{here}.twists")
        if isinstance(step, Fight) and step.phases:
            yield from _phases(step, here)
        for key, branch in branches(step).items():
            yield from _steps(branch, f"{here}.{key}", "mid_trial" if key == "miss" else setting)


def _phases(fight: Fight, place: str) -> Iterator[Problem]:
    forms = [(place, fight.twists)]
    for at, phase in enumerate(fight.phases):
        here = f"{place}.phases[{at}]"
        forms.append((here, phase.twists))
        if not has_dice_to_play(phase):
            yield here, FLAWS[Fight]
        if "named" in phase.dice:
            yield f"{here}.dice", "only an item's user can name a trait"
        yield from _steps(phase.steps, f"{here}.steps", "twist")
        yield from _twists(phase.twists, f"{here}.twists")
        for index, twist in enumerate(phase.twists):
            if TIMINGS[twist.at].during in ("chapter", "opening"):
                yield f"{here}.twists[{index}]", f'a later phase is not yet there at "{twist.at}": use its `steps`'
    for here, twists in forms[:-1]:
        for index, twist in enumerate(twists):
            if TIMINGS[twist.at].during == "victory":
                yield f"{here}.twists[{index}]", f'only the last phase is there at "{twist.at}": move it, or use `won`'


def _misplaced(step: Step, setting: Setting) -> Iterator[str]:
    verb, name = verb_of(step), f"`{step.__struct_config__.tag}`"
    if setting not in SETTINGS[verb.stands]:
        yield f"{name} {_BELONGS[verb.stands]}"
    if setting != "item" and names_a_trait(step):
        yield "only an item's user can name a trait, so \"named\" belongs in an item's use"
    if "repeats" in does(step) and _each_depth(step) == DEEPEST_EACH + 1:
        yield f"{name} can be nested at most {DEEPEST_EACH} deep"
    if any(_trial_depth(within) == DEEPEST_TRIAL for within in branches(step).get("miss", ())):
        yield f"{name} can be nested at most {DEEPEST_TRIAL} deep: one within a `miss` cannot have another in its own"
    if any(getattr(form, "tactics", None) for form in (step, *phases_of(step))):
        yield _TACTICS
    if "starts_fight" in does(step):
        early = dict.fromkeys(twist.at for twist in twists_of(step) if TIMINGS[twist.at].during == "chapter")
        yield from (f'a foe is not yet there at "{at}": use "fight_start"' for at in early)
    if verb.flawed and verb.flawed(step):
        yield FLAWS[verb.step]


def _condition(condition: Condition | None, place: str) -> Iterator[Problem]:
    if condition and condition.who in ("chosen", "helper"):
        yield f"{place}.who", "a condition cannot ask the group to choose: wrap it in `each`"
    if condition and (last := condition.round_at_most) and last < (condition.round_from or 0):
        yield f"{place}.round_at_most", "is before `round_from`, so this could never hold"
    if condition and condition.before_fight and _is_too_late_for_an_opening(condition):
        yield f"{place}.before_fight", "holds from a fight's start to its first roll, when the other tests never could"
    if condition and condition.marked and (condition.marks_at_least or 0) > MOST_STACKED:
        yield f"{place}.marks_at_least", f"a mark stacks to {MOST_STACKED} at most, so this could never hold"


def _is_too_late_for_an_opening(test: Condition) -> bool:
    return bool(test.in_fight is False or test.rolled or test.rested or (test.round_from or 0) > 1)


def _twists(twists: tuple[Twist, ...], place: str) -> Iterator[Problem]:
    for at, twist in enumerate(twists):
        here = f"{place}[{at}]"
        yield from _condition(twist.when, f"{here}.when")
        if not (only := TIMINGS[twist.at].only):
            yield from _steps(twist.steps, f"{here}.steps", "twist")
        elif twist.once or any(step.__struct_config__.tag != only or names_a_trait(step) for step in twist.steps):
            yield here, f'a twist at "{twist.at}" holds only `{only}` steps, with no "named" trait and no `once`'
