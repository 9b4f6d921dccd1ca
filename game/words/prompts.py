"""The one sentence of stakes that stands over the buttons, and what the buttons say."""

from collections.abc import Mapping, Sequence
from typing import Final

from game.model.actions import Action, Drop, Give, Take, Use
from game.model.cards import Item
from game.model.forecast import FightCost, Forecast, KeptRoll, Odds, Risk, RoundRisk
from game.model.steps import Sicken
from game.model.traits import TRAITS, Trait
from game.model.view import Attempt, Combat, Prisoner, Seats, View
from game.rules.flow import items
from game.words import companions, omens
from game.words.dice_text import quarry
from game.words.names import (
    GLYPHS,
    HEART,
    capital,
    counted,
    hearts,
    label,
    listing,
    name,
    names,
    number,
    percent,
    signed,
    subject,
    with_glyph,
)
from game.words.voice import Voice

QUESTIONS: Final = {"option": "What will you do?", "prisoner": "Who will it be?", "item": "What will you give up?"}
LET_IT_STAND: Final = {"after_roll": "Keep the roll", "before_harm": "Take the blow"}
COULD_DIE: Final = "could die"
ONE_DIE_DECIDES: Final = "One chapter die decides. Each symbol is one chance in three."
WEIGHING: Final = "Weighing the fight"
HOW_A_FIGHT_IS_WEIGHED: Final = (
    "From some hundreds of plays of this card, in which nobody uses an item and whoever could die rests. "
    "The cost is the whole party’s, less what resting heals."
)


def subjects(view: View, seats: Sequence[int]) -> str:
    first, *others = (view.prisoners[seat] for seat in seats)
    return listing([subject(first), *map(name, others)])


def who_turns(view: View) -> str:
    if view.middle:
        return "Who turns the card? The rest is lost."
    if view.doors:
        return omens.who_opens(view)
    if view.chapter == view.chapters:
        return "One card remains. Who will turn it?"
    return "Who turns the next card? On it, that prisoner will be YOU."


def now_or_never(view: View) -> str:
    """Goes before the stakes of a first round."""
    at_hand = (items.item_of(view, use) for use in items.last_chances(view))
    titles = dict.fromkeys(item.title for item in at_hand if item.when and item.when.before_fight)
    return f"Use {listing(titles, 'or')} now, or not in this fight. " if titles else ""


def _to_finish(view: View) -> str:
    return "break this phase" if view.fight and view.fight.rules.phases else "finish it"


def round_stakes(view: View, risk: RoundRisk, *, items_could_help: bool) -> str:
    assert view.fight is not None
    alone, now = items_could_help or not risk.exact, "now" if view.fight.rules.phases else "this round"
    if risk.finish:
        chance = f"{percent(risk.finish)} to {_to_finish(view)} {'with the dice alone' if alone else now}."
    else:
        chance = f"The dice alone cannot {_to_finish(view)}." if alone else "It cannot fall this round."
    chance = now_or_never(view) + chance
    if risk.could_die:
        return f"{chance} {subjects(view, risk.could_die)} could die."
    most = max(each.most for each in risk.seats)
    if risk.toll:
        return f"{chance} With a special rule, the round could cost one of you {most}{HEART}."
    if not most:
        return f"{chance} It cannot hurt you."
    blockable = "block" not in view.fight.rules.bans
    if view.fight.rules.attacks == "all":
        return f"{chance} It strikes each fighter{' without a double' * blockable}."
    targets = names(view, tuple(seat for seat, each in enumerate(risk.seats) if each.most))
    return f"{chance} It strikes only {targets}{', unless they roll a double' * blockable}."


def at_risk(risk: Risk) -> tuple[str, str]:
    """For a prisoner's panel, in full and at its shortest."""
    if risk.dies is None:
        return COULD_DIE, ""
    if risk.dies:
        return f"{percent(risk.dies)} to die", percent(risk.dies)
    if risk.chance is None or risk.least < risk.most:
        return f"up to {signed(-risk.most)}", f"{signed(-risk.most)}?"
    return f"{signed(-risk.most)} at {percent(risk.chance)}", f"{signed(-risk.most)}?"


def attack_rule(attack: int, fight: Combat, reasons: Sequence[str]) -> str:
    whom, printed = quarry(fight.rules.attacks, Voice()), fight.attack
    block = "Nobody may block." if "block" in fight.rules.bans else "A double blocks it."
    rule = f"Each round that it survives, the foe deals this, less any armour. It attacks {whom}. {block}"
    return "\n".join([rule, f"It is {attack} and not {printed} because of this rule:", *reasons]) if reasons else rule


def attack_sum(attack: int, printed: int) -> str:
    return f"{printed}{signed(attack - printed)}"


def fight_cost(cost: FightCost) -> tuple[str, ...]:
    """From the fullest wording to the shortest. An estimate never claims a certainty."""
    health = f"{signed(-round(cost.health)) if round(cost.health) else 0}{HEART}"
    death = percent(min(0.999, max(0.001, cost.death)))
    return f"About {health} in all · {death} that someone dies", f"About {health} · {death} {GLYPHS['skull']}"


def single_combat(view: View, could_die: Seats) -> str:
    assert view.fight is not None
    opening = "Who faces it this round?" if view.fight.round > 1 else f"{subjects(view, view.seats[:1])} must go first."
    return f"{now_or_never(view)}Single combat. {opening}" + (
        f" {subjects(view, could_die)} could die." if could_die else ""
    )


def losses(view: View, by_seat: Mapping[int, int]) -> str:
    """Such as "The Abbot and the Tailor will each lose 2."."""
    groups: dict[tuple[int, bool], list[int]] = {}
    for seat, loss in sorted(by_seat.items()):
        if loss:
            groups.setdefault((loss, loss >= view.prisoners[seat].health), []).append(seat)
    return " ".join(
        f"{subjects(view, seats)} will {'each ' * (len(seats) > 1)}lose {loss}{HEART}{' and die' * fatal}."
        for (loss, fatal), seats in groups.items()
    )


def after_round(view: View, kept: KeptRoll) -> str:
    dice = "".join(GLYPHS[trait] * kept.standing.count(trait) for trait in TRAITS)
    hurt = losses(view, dict(enumerate(kept.losses)))
    if not kept.whole:
        return f"{hurt} A special rule will decide the rest.".strip()
    end = "This phase will break." if kept.breaks_phase else "The fight will end."
    return f"{f'{dice} will still stand.' if dice else end} {hurt or 'Nobody will be hurt.'}"


def chances(view: View, odds: Sequence[Odds]) -> str:
    if len(odds) == 1:
        return percent(odds[0].chance)
    return ", ".join(f"{label(view.prisoners[each.seats[0]])} {percent(each.chance)}" for each in odds)


def to_pass(chance: str) -> str:
    return f"{chance} to pass"


def try_stakes(view: View, attempt: Attempt, odds: Sequence[Odds]) -> str:
    wanted = listing(map(with_glyph, attempt.rules.wants), "or")
    several = len(attempt.rolling) > 1
    who = (
        "Everyone rolls"
        if len(attempt.rolling) == len(view.prisoners)
        else f"{subjects(view, attempt.rolling)} roll{'s' * (not several)}"
    )
    if len(odds) > 1:
        return f"{who} for {wanted}, and each passes or fails alone."
    lacking = attempt.rules.need - attempt.total(attempt.rolling[0])
    more = " more" if lacking < attempt.rules.need else ""
    return f"{who} for {number(lacking)}{more} {wanted}: {chances(view, odds)} to pass."


def after_try(view: View, attempt: Attempt, short: Seats) -> str:
    if not short:
        return "That is enough."
    tries = attempt.tries_left - 1
    fate = f"with {counted(tries, 'try', 'tries')} to come" if tries else "and there is no other try"
    return f"That is not enough for {names(view, short)}, {fate}."


def outlook(view: View, forecast: Forecast, *, by_chance: bool) -> str:
    """What an answer is sure to cost, and its odds."""
    parts = [
        f"{label(prisoner)} {signed(change)}{HEART}"
        for prisoner, change in zip(view.prisoners, forecast.changes, strict=True)
        if change
    ]
    if len(parts) == len(view.prisoners) and len(set(forecast.changes)) == 1:
        parts = [f"Everyone {signed(forecast.changes[0])}{HEART}"]
    if len(forecast.odds) == 1:
        parts.append(f"{chances(view, forecast.odds)} to pass")
    elif forecast.odds:
        parts.append(f"To pass: {chances(view, forecast.odds)}")
    elif by_chance:
        parts.append("Each symbol: 1 in 3")
    if forecast.rounds and not forecast.twisted:
        parts.append(f"{forecast.rounds:.1f} rounds on average")
    return " · ".join(parts)


def in_all(changes: Sequence[int]) -> str:
    return f"{signed(sum(changes))}{HEART} in all"


def fatal(view: View, seats: Seats, *, unless_an_item: bool = False) -> str:
    return f"Fatal to {names(view, seats)}{' without an item' * unless_an_item}"


def fatal_button(view: View, seats: Seats, action: Action, *, might_be_saved: bool) -> tuple[str, str]:
    """The line beneath a button, in full and at its shortest."""
    if not might_be_saved:
        return fatal(view, seats), "Fatal"
    if isinstance(action, Use):
        return "Not enough without another item", "Needs another"
    return fatal(view, seats, unless_an_item=True), "Needs an item"


def risky(view: View, seats: Seats) -> str:
    return f"Bad luck could kill {listing((name(view.prisoners[seat]) for seat in seats), 'or')}."


def with_risk(view: View, stakes: str, could_die: Seats) -> str:
    return f"{stakes} {risky(view, could_die)}" if could_die else stakes


def give_up(item: Item, owner: Prisoner) -> str:
    if item.follows:
        return ". ".join(companions.take_the_blow(item))
    return f"{item.title}, from {name(owner)}"


def rest_tip(view: View, seat: int, resting: RoundRisk, fighting: RoundRisk) -> str:
    prisoner, change, own = view.prisoners[seat], resting.changes[seat], fighting.seats[seat]
    gain = f"{'gains' if change > 0 else 'loses'} {abs(change)}{HEART}, " if change else ""
    risk = f"In the fight: {at_risk(own)[0]}. " if own.most else ""
    return (
        f"{subject(prisoner)} {gain}does not roll and is not attacked.{_cure(prisoner)}\n"
        f"{risk}The chance to {_to_finish(view)} is {percent(resting.finish)} with this rest, "
        f"and {percent(fighting.finish)} with none."
    )


def _cure(prisoner: Prisoner) -> str:
    twists = (
        (twist for twist in prisoner.stage.twists if twist.at == "rest" and not twist.when) if prisoner.stage else ()
    )
    change = sum(step.change for twist in twists for step in twist.steps if isinstance(step, Sicken))
    if change >= 0:
        return ""
    left = prisoner.sickness + change
    return f" Their sickness falls to {left}." if left > 0 else " It cures their sickness."


def standing(prisoner: Prisoner) -> str:
    return f"{prisoner.health} of {prisoner.max_health}{HEART}"


def use_verb(item: Item) -> str:
    return "eat" if item.kind == "food" else "use"


def item_action(view: View, action: Use | Take | Give | Drop, item: Item) -> tuple[str, str]:
    """A button's label and the line beneath it."""
    if item.follows and isinstance(action, Use | Drop):
        return companions.take_the_blow(item) if isinstance(action, Use) else ("Leave them behind", "For good")
    if isinstance(action, Drop):
        return (
            ("Lift it", f"Costs {hearts(item.to_lift)}" if item.to_lift else "For good")
            if item.clings
            else ("Put it down", "In the middle")
        )
    prisoner = view.prisoners[action.to if isinstance(action, Give) else action.seat]
    health, who = standing(prisoner), label(prisoner)
    if isinstance(action, Use):
        return (f"{who}: {with_glyph(action.trait)}" if action.trait else f"{who} {use_verb(item)}s it"), health
    titles = {held.id: held.title for held in prisoner.items}
    swap = (
        f"{'Drops' if isinstance(action, Take) else 'Swaps for'} {listing(titles[held] for held in action.swap)}"
        if action.swap
        else health
    )
    if item.follows:
        return f"Walk with {who}", swap
    if item.clings:
        return f"Pass to {who}", f"Costs {hearts(item.to_pass)}. {swap}" if item.to_pass else swap
    return f"Give to {who}" if isinstance(action, Give) else f"{who} takes it", swap


def swapped(view: View, action: Use | Take | Give | Drop) -> str:
    """The line beneath a swap at its shortest, which must still tell it from the next."""
    if not isinstance(action, Take | Give):
        return ""
    held = view.prisoners[action.to if isinstance(action, Give) else action.seat].items
    return f"For {listing(item.title for item in held if item.id in action.swap)}" if action.swap else ""


def offer(view: View, action: Use, item: Item) -> tuple[tuple[str, ...], str, str]:
    """A button's labels from the fullest to the shortest, the line beneath it, and that line at its shortest."""
    prisoner = view.prisoners[action.seat]
    if item.follows:
        deed, fate = companions.take_the_blow(item)
        return (deed, item.title), f"For {name(prisoner)}. {fate}", fate
    labels = f"{capital(use_verb(item))} {item.title}", item.title
    if action.trait:
        labels = f"{item.title} on {with_glyph(action.trait)}", f"{item.title} {GLYPHS[action.trait]}"
    if action.from_middle:
        return labels, f"{subject(prisoner)}, from the middle", f"{label(prisoner)}, found"
    return labels, subject(prisoner), label(prisoner)


def added(traits: Sequence[Trait]) -> str:
    return f"+{''.join(GLYPHS[trait] for trait in traits)}"


def with_bonus(traits: Sequence[Trait], caption: str) -> str:
    """After the symbols that do not show on the die."""
    return f"{added(traits)} {caption}" if traits else caption


def throw_caption(hits: int, blocks: bool) -> str:
    struck = f"{hits} hit{'s' * (hits > 1)}" if hits else ""
    return ", ".join(filter(None, (struck, "blocks" * blocks))) or "no hit"


def party_verdict(empty_seats: int, weak: Sequence[Trait], *, alone: bool) -> str:
    if empty_seats:
        return f"Choose {counted(empty_seats, 'more prisoner', 'more prisoners')}."
    if weak:
        return f"This party is weak in {listing(map(with_glyph, weak))}. Some fights will drag on."
    return "A well-mixed party." + (" A lone player takes two prisoners." if alone else "")
