"""Rule text, generated from a card's steps so that it cannot disagree with what happens."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final, assert_never

from game.model import steps as verbs
from game.model.steps import Ban, Step, Steps, Twist, aim
from game.model.timings import TIMINGS
from game.model.traits import TRAITS, Trait
from game.words import dice_text
from game.words.names import GLYPHS, HEART, capital, counted, listing, number, with_glyph
from game.words.triggers import lasts_the_round, trigger
from game.words.voice import (
    ANYONE,
    BEARER,
    DOUBLES,
    FOE,
    IT,
    THEY,
    Person,
    Voice,
    clauses,
    condition,
    item_kind,
    sought,
    tested,
    tests_of_prisoner,
    tests_of_table,
)

# For a pack's author, when a verb's declaration finds their step `flawed`.
FLAWS: Final[dict[type, str]] = {
    verbs.Choose: "at least one option must have no `needs`, or the party could be left with none",
    verbs.Fight: f"a foe needs 1 to {verbs.MOST_FOE_DICE} dice, counting four prisoners",
}
_BANS: Final = {"rest": "rest", "roll": "roll", "block": "block", "heal": "heal", "items": "use items"}
_LASTS: Final = {
    "round": "for one round",
    "fight": "until the next fight ends",
    "chapter": "for this chapter",
    "run": "for good",
}
# Its own rule tells how it ends.
_UNTIL_SHED: Final = "for now"
# By whether it is a curse, and whether it stacks.
_KINDS_OF_MARK: Final = {
    (False, False): "",
    (True, False): "a curse",
    (False, True): "a mark that stacks",
    (True, True): "a curse that stacks",
}
_ANY_SUBJECT: Final = (verbs.Hurt, verbs.Heal, verbs.Trial, verbs.Mark, verbs.Reroll, verbs.Sicken)
# A demand takes one item, however many prisoners it is made of.
_ONE_OF: Final = {"everyone_else": "someone else", "fighters": "a fighter"}


@dataclass(frozen=True)
class _Clause:
    """Its subject is kept apart, so that a run of clauses about one prisoner names them once."""

    text: str
    subject: Person | None = None
    # Ends in brackets or holds sentences of its own, so nothing more should be hung on it.
    closed: bool = False
    # To an item's bearer it is "lose 2", and not "you lose 2".
    as_an_order: bool = False


def sentences(steps: Steps, voice: Voice) -> str:
    return capital(continued(steps, voice))


def continued(steps: Steps, voice: Voice) -> str:
    """Sentences, of which the first can follow an opening clause."""
    return " ".join(f"{capital(text) if at else text}." for at, text in enumerate(_phrases(steps, voice)))


def _run_on(steps: Steps, voice: Voice, nothing: str = "") -> str:
    """Steps as the rest of a sentence, so that it is plain where a branch ends."""
    phrases = _phrases(steps, voice)
    # It is an order, and after "and" would be read as something that the last subject does.
    if len(phrases) > 1 and isinstance(last := steps[-1], verbs.Draw) and last.kind == "companion":
        return f"{listing(phrases[:-1])}, then {phrases[-1]}"
    return listing(phrases) or nothing


def _phrases(steps: Steps, voice: Voice, foe: Person = FOE, *, rested: bool = False) -> list[str]:
    """`foe` is what to call the foe if the first phrase is about it. One who has `rested` has gained 1 already."""
    phrases: list[str] = []
    last = _Clause("")
    for at, step in enumerate(steps):
        leads_to_fight = isinstance(step, verbs.Mark) and any(isinstance(s, verbs.Fight) for s in steps[at:])
        clause = _clause(step, replace(voice, fighting=True) if leads_to_fight else voice, rested=rested)
        if isinstance(step, verbs.Mark) and "rest" in step.bans and step.lasts != "round":
            voice = replace(voice, held=voice.held or voice.who(step.who) == voice.you)
        if not clause.text:
            continue
        subject = foe if clause.subject == FOE and not phrases else clause.subject
        # Each "one of you" is picked afresh, and a loss can change who is weakest.
        same = subject == last.subject and subject is not None and (subject.known or subject.several)
        # After an order, "and are Wet" would have no subject.
        if isinstance(step, verbs.Deepen) and not step.otherwise and steps[at - 1 : at] == (step,):
            phrases[-1] += ", then another"
        elif (
            same and not last.closed and not (last.as_an_order and subject == BEARER and clause.text.startswith("are "))
        ):
            phrases[-1] += f" and {clause.text}"
        elif subject is None or (subject == BEARER and clause.as_an_order):
            phrases.append(clause.text)
        elif last.subject == voice.you and subject == voice.who("others") and subject.several:
            phrases.append(f"everyone else {clause.text}")
        else:
            phrases.append(f"{subject.phrase} {clause.text}")
        last = clause
    return phrases


def _case(label: str, text: str) -> str:
    return text and f"{label} {text}"


def _cases(*cases: str) -> str:
    return ". ".join(filter(None, cases))


def _clause(step: Step, voice: Voice, *, rested: bool) -> _Clause:
    """Each verb's sentence. mypy names any verb that has none."""
    person = voice.who(aim(step))
    match step:
        case verbs.Say():
            return _Clause("")
        case verbs.Hurt():
            return _Clause(f"{person.verb('lose')} {step.amount}{HEART}", person, as_an_order=True)
        case verbs.Heal():
            amount = f"an extra {step.amount}" if rested and step.who == "them" else step.amount
            return _Clause(f"{person.verb('gain')} {amount}{HEART}", person, as_an_order=True)
        case verbs.Blow():
            return _Clause(f"{person.verb('take')} {_damage(step)}", person)
        case verbs.Mark():
            return _Clause(_mark(step, person, voice), person, closed=True)
        case verbs.Unmark():
            return _unmark(step, person, voice)
        case verbs.Deal():
            return _Clause("shuffle everyone’s items together and deal them out again")
        case verbs.Draw(kind="curse"):
            return _Clause(f"{person.verb('draw')} {item_kind(step.kind, step.count)}", person, as_an_order=True)
        case verbs.Draw(kind="companion"):
            return _Clause(f"free {item_kind(step.kind, step.count)}")
        case verbs.Pelt():
            return _Clause(f"throw a die of {own_die(step.die)}, and break what it matches")
        case verbs.Draw():
            return _Clause(f"draw {item_kind(step.kind, step.count)}")
        case verbs.Discard():
            return _Clause(_discard(step, person, voice))
        case verbs.Choose():
            return _Clause(f"choose {listing((f'“{option.label}”' for option in step.options), 'or')}")
        case verbs.If():
            return _Clause(_if(step, voice))
        case verbs.Each():
            return _Clause(_each(step, person, voice))
        case verbs.Trial():
            return _Clause(_trial(step, person, voice))
        case verbs.Chance():
            return _Clause(_chance(step, voice))
        case verbs.Symbol():
            return _Clause(f"add {dice_text.symbols(step, voice)}")
        case verbs.Reroll() if person == BEARER:
            return _Clause("reroll your die" + " and keep either result" * (step.keep == "either"))
        case verbs.Reroll():
            either = f" and {person.verb('keep')} either result" * (step.keep == "either")
            return _Clause(f"{person.verb('roll')} again{either}", person)
        case verbs.Fight():
            lines = [line for line in _fight_lines(step, voice) if f"{line}." not in voice.known_lines]
            return _Clause(_cases(dice_text.foe_line(step, voice), *lines))
        case verbs.AddDice():
            return _Clause(f"gains {dice_text.gained(step, voice)}", FOE)
        case verbs.RemoveDice():
            return _Clause(f"break {dice_text.standing(step.count, step.trait, voice)}{dice_text.unhit(step)}")
        case verbs.TurnDice():
            turned = dice_text.standing(step.count, step.trait, voice)
            return _Clause(f"turn {turned} into {voice.trait(step.into)}{dice_text.unhit(step)}")
        case verbs.Attack():
            return _Clause(dice_text.attack_change(step, voice))
        case verbs.EndFight():
            return _Clause(_cases("the fight ends with no loot", _case("Then", _run_on(step.then, voice))))
        case verbs.Carve():
            return _Clause(_carve(step))
        case verbs.Deepen():
            return _Clause(
                _cases(f"deepen {_a_carving(step, person)}", _case("With none,", _run_on(step.otherwise, voice)))
            )
        case verbs.Uncarve():
            deed = (
                f"move {_a_carving(step, person)} to any face" if step.moves else f"give up {_a_carving(step, person)}"
            )
            then = _run_on(step.then, voice.about(Person("its owner")))
            return _Clause(
                _cases(f"{deed}, then {then}" if then else deed, _case("With none,", _run_on(step.otherwise, voice)))
            )
        case verbs.Nerve():
            return _Clause(f"{'gain' if step.change > 0 else 'lose'} {abs(step.change)} Nerve")
        case verbs.Toughen():
            return _Clause(f"{person.verb('gain')} {step.amount}{HEART}, and can hold that much more", person)
        case verbs.Sicken():
            return _Clause(_sickened(step.change, person), person, as_an_order=True)
        case verbs.Regain():
            return _Clause("regain your talents")
    assert_never(step)


def _carve(step: verbs.Carve) -> str:
    sort = " ".join(
        filter(None, [step.rarity * (step.rarity != "common"), step.family and step.family.title(), "carving"])
    )
    deep = (
        ""
        if not step.deep
        else ", all deepened"
        if step.deep >= step.offers
        else f", {number(step.deep)} of them deepened"
    )
    return f"cut one of {number(step.offers)} {sort}s{deep}" if step.offers > 1 else f"cut a {sort}"


def _a_carving(step: verbs.Deepen | verbs.Uncarve, person: Person) -> str:
    return "a carving" if step.who == "all" else f"a carving of {person.as_object}"


def _each(step: verbs.Each, person: Person, voice: Voice) -> str:
    told = [inner for inner in step.steps if not isinstance(inner, verbs.Say)]
    if not told:
        return ""
    if _all_about_them(step.steps) or (person.known and not person.several):
        return _run_on(step.steps, replace(voice, them=person))
    # The steps are played for one prisoner at a time.
    one = Person(f"each of {person.as_object}" if person.several and person.plural else person.phrase)
    match told:
        case [verbs.Blow() | verbs.Discard(who="them", otherwise=())]:
            return _run_on(step.steps, replace(voice, them=one))
    return f"for {one.phrase}: {_run_on(step.steps, replace(voice, them=THEY), 'nothing')}"


def _all_about_them(steps: Steps) -> bool:
    """Whether the steps are one clause about "them", which can then take any subject."""
    told = [step for step in steps if not isinstance(step, verbs.Say)]
    if len(told) != 1 or (isinstance(told[0], verbs.Trial) and told[0].together):
        return False
    if isinstance(told[0], verbs.Draw):
        return told[0].kind == "curse"
    if isinstance(told[0], verbs.Unmark):
        return told[0].who == "them" and not (told[0].then or told[0].otherwise)
    return isinstance(told[0], _ANY_SUBJECT) and told[0].who == "them"


def _if(step: verbs.If, voice: Voice) -> str:
    person = tested(step.when, voice)
    tests = tests_of_prisoner(step.when, person)
    if person.several and not person.known and tests and _all_about_them(step.then) and not step.otherwise:
        those = replace(person, phrase=f"{person.phrase} who {listing(tests)}")
        return clauses([*tests_of_table(step.when), _run_on(step.then, replace(voice, them=those))])
    then = _run_on(step.then, voice.about(person), "nothing happens")
    if not (test := condition(step.when, voice)):
        return then
    return _cases(clauses([test, then]), _case("If not,", _run_on(step.otherwise, voice)))


def _damage(blow: verbs.Blow) -> str:
    if blow.cancel:
        return "no damage"
    floor = f", but at least {blow.least}" if blow.least and blow.change < 0 else ""
    return f"{abs(blow.change)} {'less' if blow.change < 0 else 'more'} damage{floor}"


def _discard(step: verbs.Discard, person: Person, voice: Voice) -> str:
    what = item_kind(step.kind) + " at random" * step.random
    if step.kind == "companion":
        whose = what if person.several else f"{person.own} companion"
        then = _run_on(step.then, replace(voice, them=Person("their escort") if person.several else person))
        wounded = f"{whose} is wounded" + f", then {then}" * bool(then)
        return _cases(wounded, _case("With none,", _run_on(step.otherwise, voice)))
    if step.who == "all":
        paid, giver = f"give up {what}", replace(voice, them=Person("the giver"))
        if step.random:
            paid, giver = f"the party loses {what}", replace(voice, them=Person("its owner"))
    else:
        if person.several:
            one = voice.one_other.phrase if step.who == "others" else _ONE_OF.get(step.who, "one of them")
            person = Person(person.either or one)
        giver = voice.about(person)
        paid = f"{person.phrase} {person.verb('lose') if step.random else person.verb('give') + ' up'} {what}"
    if then := _run_on(step.then, giver):
        paid += f", then {then}"
    return _cases(paid, _case("With none,", _run_on(step.otherwise, voice)))


def own_die(faces: Sequence[Trait]) -> str:
    return "".join(GLYPHS[trait] for trait in faces) + f" and {counted(6 - len(faces), 'blank', 'blanks')}" * (
        len(faces) < 6
    )


def demand(trial: verbs.Trial) -> str:
    """What a trial asks for: "3 Might in two tries"."""
    if trial.need > 1:
        faces = listing((DOUBLES if want == "double" else with_glyph(want) for want in trial.wants), "or")
        wanted = f"{trial.need} {faces}" if len(trial.wants) == 1 else f"any {trial.need} of {faces}"
    else:
        wanted = listing(map(sought, trial.wants), "or")
    return wanted + (f" within {number(trial.tries)} tries" if trial.tries > 1 else "")


def _trial(step: verbs.Trial, person: Person, voice: Voice) -> str:
    opening = f"{person.phrase} must roll {demand(step)}"
    after = voice.about(person)
    if person.several and step.together:
        after = replace(voice, them=person)
        rollers = "the party" if step.who == "all" else person.together or person.phrase
        opening = f"together, {rollers} must roll {demand(step)}"
    elif person.several and person.plural:
        opening = f"{person.phrase} must each roll {demand(step)}"

    def outcome(label: str, deed: str, steps: Steps) -> str:
        within = replace(voice, mid_trial=voice.mid_trial or steps is step.miss)
        if not person.several or step.together:
            return _case(f"{label}:", _run_on(steps, replace(within, them=after.them)))
        if _all_about_them(steps):
            return _run_on(steps, replace(within, them=Person(f"Whoever {deed}")))
        # They are played once, for all of those together.
        return _case(f"If anyone {deed}:", _run_on(steps, within.about(replace(THEY, several=True))))

    # A try may add to the count and still leave it short.
    short = f"Each try that ends short of {step.need}", f"ends a try short of {step.need}"
    label, deed = short if step.need > 1 else ("Each failed try", "fails a try")
    ends = (
        outcome(label, deed, step.miss),
        outcome("Pass", "passes", step.success),
        outcome("Fail", "fails", step.failure),
    )
    if voice.mid_trial and any(ends):
        # In brackets, or its ends would be taken for those of the trial that it interrupts.
        return f"{opening} ({'; '.join(end[0].lower() + end[1:] for end in ends if end)})"
    return _cases(opening, *ends)


def _chance(step: verbs.Chance, voice: Voice) -> str:
    by_result: dict[str, list[str]] = {}
    for trait in TRAITS:
        by_result.setdefault(_run_on(step.branch(trait), voice, "nothing"), []).append(GLYPHS[trait])
    return _cases("roll a chapter die", *(f"{' or '.join(faces)}: {result}" for result, faces in by_result.items()))


def _banned(bans: tuple[Ban, ...]) -> str:
    return listing((_BANS.get(ban) or f"use {with_glyph(ban)}" for ban in bans), "or")


def fight_lines(fight: verbs.Fight, voice: Voice) -> list[str]:
    """All that sets this fight apart from a plain one, a sentence to a line."""
    return [f"{line}." for line in _fight_lines(fight, voice)]


def phase_lines(fight: verbs.Fight, voice: Voice) -> list[str]:
    """The same for the phase in hand, leaving out those to come."""
    return [f"{line}." for line in _rules_of(fight, voice) + _spoils(fight, voice)]


def spoils_lines(fight: verbs.Fight, voice: Voice) -> list[str]:
    return [f"{line}." for line in _spoils(fight, voice)]


def _fight_lines(fight: verbs.Fight, voice: Voice) -> list[str]:
    """With phases, each is one line. A foe with intents shows its own on the table."""
    if not fight.phases or (fight.tactics and not any(form.twists for form in verbs.by_phase(fight))):
        return _rules_of(fight, voice) + _spoils(fight, voice)
    forms = verbs.by_phase(fight)
    told = [_rules_of(fight, voice) or ["No special rules"]]
    for phase, form in zip(fight.phases, forms[1:], strict=True):
        opening = _case("As it begins,", _run_on(phase.steps, replace(voice, them=voice.you, fighting=True)))
        told.append([capital(dice_text.foe_line(form, voice)), opening, *_rules_of(form, voice)])
    titles = (dice_text.phase_title(at, len(forms), form.phase) for at, form in enumerate(forms, 1))
    return [f"{title}: {_cases(*lines)}" for title, lines in zip(titles, told, strict=True)] + _spoils(fight, voice)


def _rules_of(fight: verbs.Fight, voice: Voice) -> list[str]:
    lines = (
        (fight.attacks != "all" and not fight.single, f"The foe attacks {dice_text.quarry(fight.attacks, voice)}"),
        (fight.single, f"Single combat: one fighter a round, {voice.you.phrase} first"),
        (fight.rest == "never" and not (fight.single or fight.tactics), "Nobody may rest"),
        (fight.rest == "alternate", "Nobody may rest two rounds running"),
        (fight.bans, f"Nobody may {_banned(fight.bans)}"),
        *((True, capital(_twist(twist, voice))) for twist in fight.twists),
    )
    return [line for applies, line in lines if applies and line]


def _spoils(fight: verbs.Fight, voice: Voice) -> list[str]:
    """What winning brings, where that is not the usual one item."""
    if fight.tactics and not fight.loot:
        # The map has told what each kind of room gives.
        return []
    finds = [step for step in fight.won if isinstance(step, verbs.Draw) and step.kind not in ("curse", "companion")]
    draws = [item_kind(step.kind, step.count) for step in finds]
    others = tuple(step for step in fight.won if step not in finds)
    won = _run_on(others, replace(voice, them=Person("whoever strikes last")))
    lines = [capital(won) if _all_about_them(others) else f"When the foe falls, {won}"] if won else []
    if draws or fight.loot != 1:
        loot = listing([item_kind(None, fight.loot)] * bool(fight.loot) + draws)
        lines.append(f"Loot: {loot}" if loot else "No loot")
    return lines


def _lasts(mark: verbs.Mark) -> str:
    if mark.lasts == "run":
        hung = (step for twist in mark.twists for step in verbs.walk(twist.steps))
        if any(isinstance(step, verbs.Unmark) and step.lifts(mark) for step in hung):
            return _UNTIL_SHED
        if mark.curse:
            return "until cured"
    return _LASTS[mark.lasts]


def _mark(mark: verbs.Mark, person: Person, voice: Voice) -> str:
    lasts = "for this fight" if mark.lasts == "fight" and voice.fighting else _lasts(mark)
    one_off = mark.lasts == "fight" and not mark.bans and {twist.at for twist in mark.twists} == {"fight_start"}
    effects = [f"cannot {_banned(mark.bans)}"] * bool(mark.bans) + _spoiled(mark)
    # Within the brackets a name would only be repeated.
    bearer = person if person.plural else THEY
    inner = replace(voice, within=mark)
    effects += filter(None, (_twist(twist, inner, bearer, next_fight=one_off) for twist in mark.twists))
    state = f"{person.verb('are', 'is')} {mark.name}" + ("" if one_off else f" {lasts}")
    small_print = ": ".join(filter(None, (_KINDS_OF_MARK[mark.curse, mark.stacks], "; ".join(effects))))
    return f"{state} ({small_print})" if small_print else state


def _sickened(change: int, person: Person) -> str:
    if change == -verbs.MOST_STACKED:
        return f"{person.verb('shed')} all sickness"
    return f"{person.verb('shed' if change < 0 else 'take')} {abs(change)} sickness"


def _spoiled(mark: verbs.Mark) -> list[str]:
    return [f"{counted(mark.spoils, 'face is', 'faces are')} spoiled"] * bool(mark.spoils)


def _unmark(step: verbs.Unmark, person: Person, voice: Voice) -> _Clause:
    own = voice.within if voice.within and step.name and voice.within.is_called(step.name) else None
    if not step.name:
        lifted = f"{person.verb('shed')} every curse"
    elif own and step.who == "them" and not (own.stacks and step.all):
        lifted = f"{person.verb('shed')} this mark"
    elif step.all:
        no_longer = f"{person.verb('stop')} being" if person.several else f"{person.verb('are', 'is')} no longer"
        lifted = f"{no_longer} {step.name}"
    else:
        lifted = f"{person.verb('shed')} one {step.name} mark"
    if person.several and _all_about_them(step.then):
        then = _run_on(step.then, replace(voice, them=Person("Whoever bore one")))
    elif person.several:
        then = _case("If anyone bore one:", _run_on(step.then, voice.about(replace(THEY, several=True))))
    else:
        then = _case("If a mark is lifted,", _run_on(step.then, voice.about(person)))
    text = _cases(lifted, then, _case("With none to lift,", _run_on(step.otherwise, voice)))
    return _Clause(text, person, closed=text != lifted, as_an_order=lifted.startswith("shed"))


def mark_text(mark: verbs.Mark, *, sickness: bool = False) -> str:
    voice = Voice(Person("whoever turned the card"), within=mark)
    rules = [line for twist in mark.twists if (line := twist_line(twist, voice, BEARER))]
    lines = ["A curse."] * mark.curse + [f"You cannot {_banned(mark.bans)}."] * bool(mark.bans)
    lines += [*(f"{spoils}." for spoils in _spoiled(mark)), *rules]
    if mark.stacks:
        lines.append("It stacks, and works once for each count." if rules else "It stacks.")
    # Read both before the fight and during it.
    lasts = "until a fight ends" if mark.lasts == "fight" else _lasts(mark)
    return " ".join([*map(capital, lines), *[f"Lasts {lasts}."] * (lasts != _UNTIL_SHED and not sickness)])


def twist_line(twist: Twist, voice: Voice, bearer: Person | None = None) -> str:
    """A foe's twist, or with a bearer that of an item or a mark. Empty if it only tells a line of story."""
    return (line := _twist(twist, voice, bearer)) and f"{line}."


def _twist(twist: Twist, voice: Voice, bearer: Person | None = None, *, next_fight: bool = False) -> str:
    opening, them = trigger(twist, replace(voice, them=bearer or voice.them), bearer, next_fight=next_fight)
    # A bearer's roll may be in a trial.
    fighting = bearer is None or (TIMINGS[twist.at].during in ("opening", "round") and twist.at != "rolled")
    inner = replace(voice, them=them, fighting=fighting, this_round=lasts_the_round(twist))
    foe = IT if twist.when and (twist.when.foe_dice_at_most or twist.when.foe_has) else FOE
    if twist.at == "harm" and not bearer:
        effect = _foes_blow(twist, foe, them)
    else:
        effect = listing(_phrases(twist.steps, inner, foe, rested=twist.at == "rest"))
    return effect and clauses([opening, effect])


def _foes_blow(twist: Twist, foe: Person, them: Person) -> str:
    """The foe's twists at "harm" bear on its attack alone."""
    dealt = listing(_damage(step) for step in twist.steps if isinstance(step, verbs.Blow))
    return dealt and f"{foe.phrase} deals {dealt}" + ("" if them == ANYONE else f" to {them.phrase}")
