"""What a foe of the Long Night says of itself: its powers and its intents, generated from their data."""

from typing import Final

from game.model.steps import Fight, by_phase
from game.model.tactics import FoeIntent, IntentKind, Power
from game.model.view import Combat, FoeDie, View
from game.rules.engine import blows
from game.rules.engine.foe import hits_taken
from game.words.names import HEART, capital, counted, listing, name, names, number, signed, trait_name

_WHOM: Final = {"all": "everyone", "one": "one of you", "weakest": "the weakest", "strongest": "the healthiest"}
_FURY: Final = "Every blow is 1 more for each fury. The foe gains more whenever its intents start again."


def power_rules(power: Power) -> str:
    lines = (
        (power.hits, f"It takes {counted(power.hits, 'more hit', 'more hits')}."),
        (power.blow, f"While it stands, every blow is {power.blow} more."),
        (
            power.broods,
            f"While it stands, {counted(power.broods, 'plain die joins', 'plain dice join')} "
            "whenever its intents start again.",
        ),
        (power.shelters, "While it stands, the dice on either side of it cannot be hit."),
        (power.barb, f"Whoever breaks it bleeds {power.barb}{HEART}."),
        (power.rouses, f"When it breaks, the foe gains {power.rouses} fury."),
        (power.fickle, "It turns to the next trait after each round."),
        (power.leeches, "While it stands, a blow that lands mends a broken die."),
        (power.stares, "While it stands, Steady gains nothing."),
        (power.corrodes, "While it stands, each symbol of a Guard stops only 1."),
        (power.knits, "Its dents close after each round."),
        (power.hoard, f"Broken by round {power.hoard}, it gives an item."),
        (power.fuse, f"Every {number(power.fuse)} rounds it bursts: {power.burst} more at everyone."),
    )
    return " ".join(line for holds, line in lines if holds)


def power_tag(fight: Combat, power: Power) -> str:
    """With the rounds that are left on its clock, if it has one."""
    assert fight.temper is not None
    if power.fuse:
        return f"{power.title} {blows.rounds_to_burst(fight, power) + 1}"
    left = power.hoard - fight.temper.turn
    return power.title if not power.hoard else f"{power.title} {left}" if left > 0 else ""


def about_die(fight: Combat, die: FoeDie) -> tuple[str, str]:
    trait = trait_name(die.trait)
    if die.broken:
        return trait, "Broken."
    lines = [f"{capital(counted(die.takes - die.dents, f'{trait} hit breaks', f'{trait} hits break'))} this die."]
    if power := die.power:
        lines.append(power_rules(power))
        if power.fuse:
            wait = blows.rounds_to_burst(fight, power)
            lines.append(f"It bursts after {counted(wait, 'more round', 'more rounds')}." if wait else "It bursts now.")
    return f"{power.title}, on {trait}" if power else trait, "\n".join(lines)


def riders(kind: IntentKind) -> list[str]:
    """All that it does besides its blow."""
    lines = (
        (kind.pierces, "Doubles do not block it."),
        (kind.winds_up, f"The next blow is doubled, unless {counted(kind.winds_up, 'die breaks', 'dice break')} now."),
        (kind.summons, f"{capital(counted(kind.summons, 'die joins', 'dice join'))} the foe."),
        (kind.takes_nerve, f"The party loses {kind.takes_nerve} Nerve."),
        (kind.fury, f"The foe gains {kind.fury} fury."),
        (kind.seizes, "Unless guarded, they cannot strike next round."),
        (kind.snatches, "Unless guarded, they lose an item until it falls."),
    )
    return [line for holds, line in lines if holds]


def aim(kind: IntentKind, blow: object) -> str:
    """Such as "6 at the weakest"."""
    if kind.blows > 1:
        return f"{number(kind.blows)} blows of {blow}" + (f" at {_WHOM[kind.at]}" if kind.at != "one" else "")
    return f"{blow} at {_WHOM[kind.at]}"


def intent_rules(intent: FoeIntent, blow: int | None = None) -> str:
    return " ".join([f"{capital(aim(intent.kind, blow or intent.blow))}.", *riders(intent.kind)])


def now(fight: Combat) -> str:
    return f"Now: {fight.intent().kind.title}"


def aimed_at(view: View) -> str:
    assert view.fight is not None and view.fight.temper is not None
    aims, kind = view.fight.temper.aims, view.fight.intent().kind
    if kind.blows > 1:
        return f"{capital(number(kind.blows))} blows."
    return "At everyone." if kind.at == "all" else f"At {names(view, aims)}." if aims else ""


def gist(view: View) -> str:
    """In two short lines at most."""
    assert view.fight is not None
    fight, kind = view.fight, view.fight.intent().kind
    burst = blows.burst(fight, blows.standing_powers(fight))
    lines = (
        (burst, f"And a fuse bursts: {burst} at everyone."),
        (kind.winds_up, f"Break {counted(kind.winds_up, 'die', 'dice')}, or its next blow is doubled."),
        (kind.seizes, "Unguarded, they cannot strike next round."),
        (kind.snatches, "Unguarded, they lose an item until it falls."),
    )
    return next((line for holds, line in lines if holds), None) or next(iter(riders(kind)), None) or aimed_at(view)


def _parts(fight: Combat) -> str:
    total = blows.blow_sum(fight)
    causes = (total.fury, "for fury"), (total.powers, "for its powers"), (total.changed, "for all else")
    parts = [f"{signed(by)} {why}" for by, why in causes if by] + ["then doubled"] * total.doubled
    return f"It is {total.written}, {listing(parts)}." if parts else ""


def about_now(view: View) -> tuple[str, str]:
    fight = view.fight
    assert fight is not None and fight.temper is not None
    blow, aims = blows.blow_sum(fight).total, fight.temper.aims
    each = [f"{blow * aims.count(seat)} at {name(view.prisoners[seat])}" for seat in dict.fromkeys(aims)]
    burst = blows.burst(fight, blows.standing_powers(fight))
    lines = [f"{listing(each)}." if each else "", _parts(fight), *riders(fight.intent().kind)]
    lines += [f"A fuse bursts for {burst} more at everyone."] * bool(burst)
    lines += [f"{fury(fight.temper.fury)}. {_FURY}"] * bool(fight.temper.fury)
    return now(fight), "\n".join(filter(None, [*lines, "It lands after your strikes, unless they break its last die."]))


def coming(fight: Combat, *, doubled: bool) -> tuple[str, str]:
    """In full and at its shortest."""
    kind, blow = fight.intent(1).kind, blows.blow_sum(fight, 1).total * (2 if doubled else 1)
    return f"Next: {kind.title}, {aim(kind, blow)}", f"Next: {kind.title} {blow}"


def about_cycle(fight: Combat) -> tuple[str, str]:
    assert fight.rules.tactics is not None
    ahead = (
        (fight.intent(at), blows.blow_sum(fight, at).total) for at in range(1, len(fight.rules.tactics.intents) + 1)
    )
    return "Its next intents", "\n".join(f"{intent.kind.title}: {intent_rules(intent, blow)}" for intent, blow in ahead)


def fury(count: int) -> str:
    return f"Fury {count}"


def _form(form: Fight, party_size: int) -> str:
    assert form.tactics is not None
    shift = form.attack - form.tactics.attack
    powers = listing(dict.fromkeys(power.title for power in form.tactics.powers if power))
    cycle = ", ".join(f"{each.kind.title} {max(1, each.blow + shift)}" for each in form.tactics.intents)
    return f"{sum(hits_taken(form, party_size))} hits{f', with {powers}' if powers else ''}. {cycle}."


def in_brief(fight: Fight, party_size: int) -> list[str]:
    """A foe as it is known beforehand, a line for each phase."""
    return [f"{form.phase + ': ' if form.phase else ''}{_form(form, party_size)}" for form in by_phase(fight)]


def in_full(fight: Fight, party_size: int) -> list[tuple[str, str]]:
    """Under headings, with the rule of each power and intent that it has."""
    tactics = [form.tactics for form in by_phase(fight) if form.tactics]
    powers = dict.fromkeys(power for each in tactics for power in each.powers if power)
    kinds = dict.fromkeys(intent.kind for each in tactics for intent in each.intents)
    return [
        *((form.phase or "The fight", _form(form, party_size)) for form in by_phase(fight)),
        *(("Fury", f"It gains {each.fury} whenever its intents start again.") for each in tactics[:1]),
        *((power.title, power_rules(power)) for power in powers),
        *((kind.title, kind_rules(kind)) for kind in kinds),
    ]


def kind_rules(kind: IntentKind) -> str:
    blows_at = f"{capital(counted(kind.blows, 'blow', 'blows'))} at {_WHOM[kind.at]}"
    return " ".join([f"{blows_at}{', each drawn by lot' * (kind.at == 'one' and kind.blows > 1)}.", *riders(kind)])
