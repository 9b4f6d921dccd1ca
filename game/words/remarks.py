"""What the table says as a beat plays: the chronicle's sentences, with like changes of health told as one."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.model.events import (
    ActBegan,
    Beat,
    ChanceRolled,
    CompanionChanged,
    CurseDrawn,
    DiceRolled,
    FaceCarved,
    FoeDiceDented,
    FoeFell,
    HealthGained,
    HealthLost,
    ItemDiscarded,
    ItemsGathered,
    Marked,
    Meddled,
    PlayedOn,
    RumourHeard,
    SicknessChanged,
    StageBegan,
    Told,
    TrialJudged,
    Unmarked,
)
from game.words import chronicle
from game.words.chronicle import Entry
from game.words.names import HEART
from game.words.prompts import subjects


def remark(beat: Beat) -> Entry | None:
    told = [entry for entry in chronicle.entries([beat]) if entry.tone != "heading"]
    if isinstance(beat.events[0], ActBegan | FoeDiceDented):
        told = told[-1:]
    changes = [event for event in beat.events if isinstance(event, HealthLost | HealthGained)]
    if len(changes) > 1 and all(event.amount for event in changes):
        verb = "lose" if isinstance(changes[0], HealthLost) else "gain"
        sentences = []
        for amount in dict.fromkeys(event.amount for event in changes):
            seats = sorted(event.seat for event in changes if event.amount == amount)
            who = f"{subjects(beat.view, seats)} {verb}{'s' * (len(seats) == 1)}"
            sentences.append(
                f"{f'Everyone {verb}s' if len(seats) == len(beat.view.prisoners) else who} {amount}{HEART}."
            )
        return Entry(told[0].tone, " ".join(sentences))
    return Entry(told[-1].tone, " ".join(entry.text for entry in told)) if told else None


def paragraphs(entries: Iterable[Entry]) -> list[Entry]:
    """Runs neighbouring sentences of one tone together. A line of story and a new round each start afresh."""
    runs: list[Entry] = []
    for entry in entries:
        if runs and runs[-1].tone == entry.tone and entry.tone not in ("story", "heading") and not entry.opens_round:
            runs[-1] = replace(runs[-1], text=f"{runs[-1].text} {entry.text}")
        else:
            runs.append(entry)
    return runs


def stays_up(beat: Beat) -> bool:
    """Whether the remark should still be there to read at the next decision, when the dice may have gone."""
    match beat.events[0]:
        case HealthLost(cause=cause) | HealthGained(cause=cause):
            return cause.kind not in ("attack", "rest", "carving")
        case DiceRolled():
            return beat.view.trial is not None
        case TrialJudged(last=last):
            return last
        case FaceCarved(how=how):
            return how != "notched"
        case ActBegan() | Meddled() | CurseDrawn() | CompanionChanged():
            return True
        case SicknessChanged():
            return any(event.spoiled for event in beat.events if isinstance(event, SicknessChanged))
        case StageBegan(stage=stage):
            return stage.begins > 1
        case ItemDiscarded(by_chance=by_chance):
            return by_chance
        case event:
            return isinstance(
                event, Told | Marked | Unmarked | ItemsGathered | FoeFell | ChanceRolled | RumourHeard | PlayedOn
            )
