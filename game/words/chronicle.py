"""The record of a run: a sentence for all that happens, and for every change of health its cause."""

from collections.abc import Iterable
from typing import Final, Literal

from msgspec import Struct

from game.model import events as ev
from game.model.view import Cause, Combat, Prisoner, View
from game.words import companions, night, night_chronicle, omens, whims
from game.words.dice_text import phase_title
from game.words.names import capital, counted, face_name, label, listing, name, names, stacked, subject, within_sentence

Tone = Literal["heading", "story", "plain", "harm", "relief"]

_PLAYED_ON: Final = {
    "sure_to_win": "Any roll will finish it.",
    "sure_to_break": "Any roll will break this phase.",
    "sure_to_pass": "Any roll will pass.",
    "cannot_pass": "No roll alone can pass now.",
    "first_to_fight": "{who} turned the card, and so must go first.",
    "one_answer": "There is only one way.",
}


class Entry(Struct, frozen=True, omit_defaults=True):
    tone: Tone
    text: str
    opens_round: bool = False


def entries(beats: Iterable[ev.Beat]) -> list[Entry]:
    return [entry for beat in beats for event in beat.events for entry in _entries(event, beat.view)]


def chapter_heading(view: View) -> str:
    if view.at_boss:
        return "The last door"
    if view.act and view.chapter:
        return night.floor_heading(view)
    return f"Chapter {view.chapter} of {view.chapters}" if view.chapter else "The cell"


def _entries(event: ev.Event, view: View) -> list[Entry]:
    match event:
        case ev.CardTurned():
            assert view.card is not None
            heading = Entry("heading", f"{chapter_heading(view)}: {view.card.title}")
            if view.you is None:
                return [heading]
            return [heading, Entry("plain", f"{subject(view.prisoners[view.you])} turns the card.")]
        case ev.RumourHeard() if view.rumour:
            return [Entry("story", f"{omens.rumour_line(view.rumour)} {omens.omen_of(view.rumour)}")]
        case ev.StageBegan(stage=stage):
            told = [Entry("story", stage.hardship.text)] if stage.hardship.text else []
            return [*told, Entry("plain", omens.stage_line(stage))]
        case ev.ActBegan() if view.act:
            return [Entry("heading", view.act.title), *([Entry("story", view.act.text)] if view.act.text else [])]
        case ev.DoorPicked() if view.night:
            return []
        case ev.Told():
            return [Entry("story", event.text)]
        case ev.Meddled() | ev.Schemed():
            return [Entry("plain", whims.told(event, view))]
        case ev.DiceRolled():
            return [Entry("plain", _of_dice(event, view), opens_round=bool(view.fight and not event.again))]
        case ev.HealthLost():
            return [Entry("harm" if event.amount else "relief", _loss(event, view))]
        case ev.HealthGained():
            prisoner = view.prisoners[event.seat]
            source = "by resting" if event.cause.kind == "rest" else f"from {source_of(event.cause)}"
            return [Entry("relief", f"{subject(prisoner)} gains {event.amount} {source}, and has {prisoner.health}.")]
        case ev.Toughened(seat=seat):
            return [Entry("relief", f"{subject(view.prisoners[seat])} can now hold {view.prisoners[seat].max_health}.")]
        case ev.Marked() | ev.Unmarked():
            return [_of_marks(event, view.prisoners[event.seat])]
        case ev.SicknessChanged():
            return [_of_sickness(event, view.prisoners[event.seat])]
        case ev.CompanionChanged(how="freed" | "content" | "alone"):
            return [Entry("relief", companions.told(event, view))]
        case ev.CompanionChanged() | ev.Pelted():
            return [Entry("plain" if isinstance(event, ev.Pelted) else "harm", companions.told(event, view))]
        case ev.RunEnded(outcome="escaped"):
            fates = (Entry("story", fate) for _, fate in companions.fates(view))
            return [Entry("relief", "You have escaped the dark castle."), *fates]
        case ev.RunEnded():
            dead = [seat for seat, prisoner in enumerate(view.prisoners) if not prisoner.health]
            return [Entry("harm", f"Death takes {names(view, dead)}, and the castle keeps you all.")]
    text = night_chronicle.of_the_night(event, view) if view.night else ""
    text = text or _of_dice(event, view) or _of_the_foe(event, view) or _of_items(event, view) or _of_omens(event, view)
    return [Entry("plain", text)] if text else []


def source_of(cause: Cause) -> str:
    if cause.kind == "attack":
        return f"the attack of {within_sentence(cause.name)}"
    if cause.kind == "castle":
        return whims.SOURCE
    if cause.kind == "mark":
        return f"being {cause.name}"
    return "exhaustion" if cause.kind == "exhaustion" else within_sentence(cause.name)


def _closed(sentence: str) -> str:
    return sentence if sentence.rstrip("”’\"'").endswith((".", "!", "?", "…")) else f"{sentence}."


def _loss(event: ev.HealthLost, view: View) -> str:
    prisoner = view.prisoners[event.seat]
    source = source_of(event.cause)
    borne = f", with {listing(map(source_of, event.changed_by))}" if event.changed_by else ""
    if not event.amount:
        return f"{subject(prisoner)} takes no harm from {source}{borne}."
    spared = f" ({event.spared} kept off{borne})" if event.spared else f" (made worse{borne})" if borne else ""
    return f"{subject(prisoner)} loses {event.amount} to {source}{spared}, and has {prisoner.health or 'none'} left."


def _bonus(bonus: ev.Bonus, view: View) -> str:
    traits = listing(trait.title() for trait in bonus.traits)
    return f"{subject(view.prisoners[bonus.seat])} adds {traits} from {source_of(bonus.cause)}."


def _of_dice(event: ev.Event, view: View) -> str:
    match event:
        case ev.OptionPicked():
            return _closed(f"You choose: {event.option.label}")
        case ev.PrisonerPicked():
            return f"It falls to {name(view.prisoners[event.seat])}."
        case ev.Rested():
            return f"{subject(view.prisoners[event.seat])} stands back to rest."
        case ev.DiceRolled():
            rolls = "; ".join(f"{label(view.prisoners[t.seat])}, {night_chronicle.face(t)}" for t in event.throws)
            opening = "Rolled again" if event.again else f"Round {view.fight.round}" if view.fight else "Rolled"
            return " ".join([f"{opening}: {rolls}.", *(_bonus(bonus, view) for bonus in event.bonuses)])
        case ev.PlayedOn():
            return _PLAYED_ON[event.why].format(who=subject(view.prisoners[event.seat or 0]))
        case ev.FaceKept(throw=throw):
            deed = "goes back to" if event.old else "keeps"
            return f"{subject(view.prisoners[throw.seat])} {deed} {face_name(throw.face)}."
        case ev.TrialBegan() if view.trial and view.trial.outer:
            return "That leads to another trial."
        case ev.TrialEnded() if view.trial and view.trial.tries_left:
            return "Back to the first trial."
        case ev.ChanceRolled():
            return f"The chapter die shows {event.trait.title()}."
        case ev.SymbolsAdded():
            return f"{subject(view.prisoners[event.seat])} adds {listing(trait.title() for trait in event.traits)}."
        case ev.TrialJudged():
            passed = f"The trial is passed by {names(view, event.passed)}." if event.passed else ""
            short = f"The trial is failed by {names(view, event.short)}." if event.last else "It is not enough yet."
            return " ".join(filter(None, (passed, short if event.short else "")))
    return ""


def _of_marks(event: ev.Marked | ev.Unmarked, prisoner: Prisoner) -> Entry:
    count = prisoner.mark_counts[event.mark]
    who, state = subject(prisoner), stacked(event.mark.name, count)
    if isinstance(event, ev.Marked):
        return (
            Entry("harm", f"{who} is {state}: a curse.") if event.mark.curse else Entry("plain", f"{who} is {state}.")
        )
    told = f"{who} sheds one mark, and is still {state}." if count else f"{who} is no longer {state}."
    return Entry("relief" if event.mark.curse else "plain", told)


def _of_sickness(event: ev.SicknessChanged, prisoner: Prisoner) -> Entry:
    state = stacked(prisoner.stage.name, prisoner.sickness) if prisoner.stage else "cured"
    spoiled = sum(face.spoiled for face in prisoner.trade.die)
    faces = capital(counted(spoiled, "face of their die is", "faces of their die are"))
    die = "" if not event.spoiled else f" {faces} spoiled." if spoiled else " Their die is sound again."
    return Entry("harm" if event.change > 0 else "relief", f"{subject(prisoner)} is {state}.{die}")


def _phase(fight: Combat) -> str:
    return _closed(phase_title(fight.phase, fight.phases, fight.rules.phase))


def _of_the_foe(event: ev.Event, view: View) -> str:
    if not (fight := view.fight):
        return "The fight is broken off." if isinstance(event, ev.FightEnded) and not event.won else ""
    match event:
        case ev.FightBegan():
            return f"You fight {within_sentence(fight.foe)}." + (f" {_phase(fight)}" if fight.phases > 1 else "")
        case ev.PhaseBroken():
            return f"{subject(view.prisoners[event.last_blow])} breaks the phase, but the foe does not fall."
        case ev.PhaseBegan():
            return _phase(fight)
        case ev.FoeDiceAdded():
            return f"The foe gains {listing(fight.dice[slot].trait.title() for slot in event.slots)}."
        case ev.FoeDiceTurned():
            trait = fight.dice[event.slots[0]].trait.title()
            return f"{capital(counted(len(event.slots), 'die turns', 'dice turn'))} to {trait}."
        case ev.FoeDiceBroken():
            broken = counted(len(event.slots), "die", "dice")
            return (
                f"The foe loses {broken}."
                if event.seat is None
                else f"{subject(view.prisoners[event.seat])} breaks {broken}."
            )
        case ev.AttackChanged():
            return f"The foe’s attack {'rises' if event.change > 0 else 'falls'} to {fight.attack}."
        case ev.Blocked():
            return f"{subject(view.prisoners[event.seat])} blocks."
        case ev.FoeFell():
            victor = event.by if _is_a_companion(view, event.by) else subject(view.prisoners[event.last_blow])
            return f"{victor} strikes the last blow against {within_sentence(fight.foe)}."
    return ""


def _is_a_companion(view: View, title: str) -> bool:
    return any(each.companion and each.companion.title == title for each in view.prisoners)


def _of_items(event: ev.Event, view: View) -> str:
    match event:
        case ev.ItemDrawn():
            return f"You find: {event.item.title}."
        case ev.CurseDrawn():
            return f"A curse! {event.item.title} clings to {name(view.prisoners[event.seat])}."
        case ev.ItemDiscarded(source=int(seat)) if event.item.clings:
            return f"{subject(view.prisoners[seat])} is rid of {event.item.title}."
        case ev.ItemMoved(target=int(seat)) if event.item.follows:
            return f"{event.item.title} walks with {name(view.prisoners[seat])}."
        case ev.TwistFired(cause=Cause(kind="item", name=title)) if not _is_a_companion(view, title):
            return f"{title} does its work."
        case ev.ItemUsed():
            return f"{subject(view.prisoners[event.seat])} uses {event.item.title}."
        case ev.ItemDiscarded(source=None):
            return f"Left behind: {event.item.title}."
        case ev.ItemDiscarded(source=int(seat), by_chance=True):
            return f"As luck has it, {name(view.prisoners[seat])} loses {event.item.title}."
        case ev.ItemsGathered():
            return "Everyone’s items are gathered up and shuffled."
        case ev.ItemDealt(target=int(seat)):
            return f"{subject(view.prisoners[seat])} is dealt {event.item.title}."
        case ev.ItemDealt():
            return f"Nobody has a hand free for {event.item.title}, so it goes to the middle."
        case ev.ItemDiscarded(source=int(seat)):
            return f"{subject(view.prisoners[seat])} gives up {event.item.title}."
        case ev.ItemMoved(source=None, target=int(seat)):
            return f"{subject(view.prisoners[seat])} takes {event.item.title}."
        case ev.ItemMoved(source=int(seat), target=None):
            return f"{subject(view.prisoners[seat])} puts down {event.item.title}."
        case ev.ItemMoved(source=int(seat), target=int(other)):
            return f"{subject(view.prisoners[seat])} hands {event.item.title} to {name(view.prisoners[other])}."
    return ""


def _of_omens(event: ev.Event, view: View) -> str:
    match event:
        case ev.DoorPicked():
            return _closed(f"You pick {omens.door_name(event.index)}. {omens.omen_of(view.doors[event.index])}")
        case ev.TalentUsed():
            return _closed(f"{subject(view.prisoners[event.seat])} uses a talent: {event.item.title}")
        case ev.TalentsRegained():
            return f"Half the castle lies behind you. Talent returns to {names(view, event.seats)}."
    return ""
