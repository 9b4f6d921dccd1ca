"""Rule text, generated from a card's steps so that it cannot disagree with what happens."""

from dataclasses import dataclass, replace
from typing import Final

from game.model import steps as verbs
from game.model.steps import Ban, Step, Steps, Twist
from game.model.traits import TRAITS
from game.words import dice_text
from game.words.names import GLYPHS, HEART, capital, listing, number, with_glyph
from game.words.triggers import lasts_the_round, trigger
from game.words.voice import (
    BEARER,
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

_BANS: Final = {"rest": "rest", "roll": "roll", "block": "block", "heal": "heal", "items": "use items"}
_LASTS: Final = {
    "round": "for one round",
    "fight": "until the next fight ends",
    "chapter": "for this chapter",
    "run": "for good",
}
_ANY_SUBJECT: Final = (verbs.Hurt, verbs.Heal, verbs.Trial, verbs.Mark, verbs.Reroll)
# A demand takes one item, however many prisoners it is made of.
_ONE_OF: Final = {"everyone_else": "someone else", "fighters": "a fighter"}


@dataclass(frozen=True)
class _Clause:
    """Its subject is kept apart, so that a run of clauses about one prisoner names them once."""

    text: str
    subject: Person | None = None
    # Ends in brackets or holds sentences of its own, so nothing more should be hung on it.
    closed: bool = False


def sentences(steps: Steps, voice: Voice) -> str:
    return " ".join(f"{capital(text)}." for text in _phrases(steps, voice))


def _run_on(steps: Steps, voice: Voice, nothing: str = "") -> str:
    """Steps as the rest of a sentence, so that it is plain where a branch ends."""
    return listing(_phrases(steps, voice)) or nothing


def _phrases(steps: Steps, voice: Voice) -> list[str]:
    phrases: list[str] = []
    last = _Clause("")
    for at, step in enumerate(steps):
        leads_to_fight = isinstance(step, verbs.Mark) and any(isinstance(s, verbs.Fight) for s in steps[at:])
        clause = _clause(step, replace(voice, fighting=True) if leads_to_fight else voice)
        if not clause.text:
            continue
        subject = clause.subject
        # Each "one of you" is picked afresh, and a loss can change who is weakest.
        same = subject == last.subject and subject is not None and (subject.known or subject.several)
        if same and not last.closed and not isinstance(step, verbs.Trial):
            phrases[-1] += f" and {clause.text}"
        elif subject is None or (subject == BEARER and isinstance(step, verbs.Heal | verbs.Hurt)):
            phrases.append(clause.text)
        elif last.subject == voice.you and subject == voice.who("others") and subject.several:
            phrases.append(f"everyone else {clause.text}")
        else:
            phrases.append(f"{subject.phrase} {clause.text}")
        last = clause
    return phrases


def _cases(opening: str, *cases: tuple[str, str]) -> str:
    return ". ".join([opening, *(f"{label} {text}" for label, text in cases if text)])


def _clause(step: Step, voice: Voice) -> _Clause:
    person = voice.who(step.who) if isinstance(step, verbs.Aimed) else voice.them
    match step:
        case verbs.Hurt():
            return _Clause(f"{person.verb('lose')} {step.amount}{HEART}", person)
        case verbs.Heal():
            return _Clause(f"{person.verb('gain')} {step.amount}{HEART}", person)
        case verbs.Mark():
            return _Clause(_mark(step, person, voice), person, closed=True)
        case verbs.Blow():
            return _Clause(f"{person.verb('take')} {_damage(step)}", person)
        case verbs.Reroll() if person != BEARER:
            return _Clause(f"{person.verb('roll')} again", person)
    return _Clause(_plain(step, person, voice))


def _plain(step: Step, person: Person, voice: Voice) -> str:
    match step:
        case verbs.Draw():
            return f"draw {item_kind(step.kind, step.count)}"
        case verbs.Discard():
            return _discard(step, person, voice)
        case verbs.Choose():
            return f"choose {listing((f'“{option.label}”' for option in step.options), 'or')}"
        case verbs.Trial():
            return _trial(step, person, voice)
        case verbs.Chance():
            return _chance(step, voice)
        case verbs.Fight():
            lines = [line.removesuffix(".") for line in fight_lines(step, voice) if line not in voice.known_lines]
            return ". ".join([dice_text.foe_line(step, voice), *lines])
        case verbs.If():
            return _if(step, voice)
        case verbs.Each():
            return _each(step, person, voice)
        case verbs.AddDice() | verbs.RemoveDice() | verbs.TurnDice() | verbs.Attack():
            return dice_text.foe_change(step, voice)
        case verbs.EndFight():
            return _cases("the fight ends with no loot", ("Then", _run_on(step.then, voice)))
        case verbs.Symbol():
            return f"add {dice_text.symbols(step, voice)}"
        case verbs.Reroll():
            return "reroll your die"
    return ""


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
    return _cases(clauses([test, then]), ("If not,", _run_on(step.otherwise, voice)))


def _damage(blow: verbs.Blow) -> str:
    if blow.cancel:
        return "no damage"
    floor = f", but at least {blow.least}" if blow.least and blow.change < 0 else ""
    return f"{abs(blow.change)} {'less' if blow.change < 0 else 'more'} damage{floor}"


def _discard(step: verbs.Discard, person: Person, voice: Voice) -> str:
    what = item_kind(step.kind)
    if step.who == "all":
        paid, giver = f"give up {what}", replace(voice, them=Person("the giver"))
    else:
        if person.several:
            one = voice.one_other.phrase if step.who == "others" else _ONE_OF.get(step.who, "one of them")
            person = Person(person.either or one)
        giver = voice.about(person)
        paid = f"{person.phrase} {person.verb('give')} up {what}"
    if then := _run_on(step.then, giver):
        paid += f", then {then}"
    return _cases(paid, ("With none,", _run_on(step.otherwise, voice)))


def demand(trial: verbs.Trial) -> str:
    """What a trial asks for: "3 Might in two tries"."""
    if trial.need > 1:
        faces = listing(map(with_glyph, trial.wants), "or").replace("double", "doubles")
        wanted = f"{trial.need} {faces}" if len(trial.wants) == 1 else f"any {trial.need} of {faces}"
    else:
        wanted = listing(map(sought, trial.wants), "or")
    return wanted + (f" within {number(trial.tries)} tries" if trial.tries > 1 else "")


def _trial(step: verbs.Trial, person: Person, voice: Voice) -> str:
    opening = f"{person.phrase} must roll {demand(step)}"
    after = voice.about(person)
    if person.several and step.together:
        after = replace(voice, them=person)
        rollers = "the party" if step.who == "all" else person.phrase.replace("each fighter", "the fighters")
        opening = f"together, {rollers} must roll {demand(step)}"
    elif person.several and person.plural:
        opening = f"{person.phrase} must each roll {demand(step)}"

    def outcome(label: str, whoever: str, steps: Steps) -> tuple[str, str]:
        if not person.several or step.together:
            return f"{label}:", _run_on(steps, after)
        if _all_about_them(steps):
            return whoever, _run_on(steps, replace(voice, them=Person(""))).strip()
        # They are played once, for all of those together.
        return f"{whoever.replace('Whoever', 'If anyone')}:", _run_on(steps, voice.about(replace(THEY, several=True)))

    # A try may add to the count and still leave it short.
    short = f"Each try that ends short of {step.need}", f"Whoever ends a try short of {step.need}"
    label, whoever = short if step.need > 1 else ("Each failed try", "Whoever fails a try")
    return _cases(
        opening,
        outcome(label, whoever, step.miss),
        outcome("Pass", "Whoever passes", step.success),
        outcome("Fail", "Whoever fails", step.failure),
    )


def _chance(step: verbs.Chance, voice: Voice) -> str:
    by_result: dict[str, list[str]] = {}
    for trait in TRAITS:
        by_result.setdefault(_run_on(step.branch(trait), voice, "nothing"), []).append(GLYPHS[trait])
    return _cases("roll a chapter die", *((f"{' or '.join(faces)}:", result) for result, faces in by_result.items()))


def _banned(bans: tuple[Ban, ...]) -> str:
    return listing((_BANS.get(ban) or f"use {with_glyph(ban)}" for ban in bans), "or")


def fight_lines(fight: verbs.Fight, voice: Voice) -> list[str]:
    """All that sets this fight apart from a plain one, a sentence to a line."""
    lines = (
        (fight.single, f"Single combat: one fighter a round, {voice.you.phrase} first."),
        (fight.rest == "never" and not fight.single, "Nobody may rest."),
        (fight.rest == "alternate", "Nobody may rest two rounds running."),
        (fight.bans, f"Nobody may {_banned(fight.bans)}."),
        *((True, capital(twist_line(twist, voice))) for twist in fight.twists),
    )
    return [line for applies, line in lines if applies and line] + _spoils(fight, voice)


def _spoils(fight: verbs.Fight, voice: Voice) -> list[str]:
    """What winning brings, where that is not the usual one item."""
    draws = [item_kind(step.kind, step.count) for step in fight.won if isinstance(step, verbs.Draw)]
    others = tuple(step for step in fight.won if not isinstance(step, verbs.Draw))
    won = _run_on(others, replace(voice, them=Person("whoever strikes last")))
    lines = [f"{capital(won)}." if _all_about_them(others) else f"When the foe falls, {won}."] if won else []
    if draws or fight.loot != 1:
        loot = listing([item_kind(None, fight.loot)] * bool(fight.loot) + draws)
        lines.append(f"Loot: {loot}." if loot else "No loot.")
    return lines


def _effects(mark: verbs.Mark, voice: Voice) -> list[str]:
    return [line for twist in mark.twists if (line := twist_line(twist, voice, bearer=voice.them))]


def _mark(mark: verbs.Mark, person: Person, voice: Voice) -> str:
    lasts = "for this fight" if mark.lasts == "fight" and voice.fighting else _LASTS[mark.lasts]
    effects = [f"cannot {_banned(mark.bans)}"] if mark.bans else []
    # Within the brackets a name would only be repeated.
    inner = replace(voice, them=person if person.plural else THEY)
    effects += [line.removesuffix(".") for line in _effects(mark, inner)]
    state, explained = f"{person.verb('are', 'is')} {mark.name}", "; ".join(effects)
    if mark.lasts == "fight" and not mark.bans and {twist.at for twist in mark.twists} == {"fight_start"}:
        explained = explained.replace("as a fight", "as the next fight")
    else:
        state += f" {lasts}"
    return f"{state} ({explained})" if explained else state


def mark_text(mark: verbs.Mark) -> str:
    lines = [f"You cannot {_banned(mark.bans)}."] if mark.bans else []
    lines += _effects(mark, Voice(Person("whoever turned the card"), BEARER))
    # Read both before the fight and during it.
    lasts = "until a fight ends" if mark.lasts == "fight" else _LASTS[mark.lasts]
    return " ".join([*map(capital, lines), f"Lasts {lasts}."])


def twist_line(twist: Twist, voice: Voice, bearer: Person | None = None) -> str:
    """A foe's twist, or with a bearer that of an item or a mark. Empty if it only tells a line of story."""
    opening, them = trigger(twist, voice, bearer)
    inner = replace(voice, them=them, fighting=bearer is None or twist.at not in ("chapter_start", "fight_won"))
    effect = _foes_blow(twist, inner) if twist.at == "harm" and not bearer else _run_on(twist.steps, inner)
    if twist.at == "round_start" and lasts_the_round(twist):
        effect = effect.replace("next attack", "attack")
    if "the foe " in opening and effect.startswith("the foe "):
        effect = effect.replace("the foe", "it", 1)
    if twist.at == "rest":
        # Resting has already given one.
        for step in twist.steps:
            if isinstance(step, verbs.Heal) and step.who == "them":
                effect = effect.replace(f" {step.amount}{HEART}", f" an extra {step.amount}{HEART}", 1)
    return f"{clauses([opening, effect])}." if effect else ""


def _foes_blow(twist: Twist, voice: Voice) -> str:
    """The foe's twists at "harm" bear on its attack alone."""
    dealt = listing(_damage(step) for step in twist.steps if isinstance(step, verbs.Blow))
    target = "" if voice.them.phrase == "anyone" else f" to {voice.them.phrase}"
    return dealt and f"the foe deals {dealt}{target}"
