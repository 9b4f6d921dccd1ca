"""What a vote asks of chat, and what is said of how it stands."""

from typing import Final

from game.model.actions import Action, Cut, Keep, PickDoor, PickOption, TurnCard
from game.model.state import Decision
from game.model.steps import Choose
from game.model.view import View
from game.words import carvings, keeping, night
from game.words.doors import door_label
from game.words.names import label

TITLE: Final = "Chat votes"
RULES: Final = (
    "Viewers type a number, and each one’s latest counts. A tie is settled by lot. With no votes the choice is yours. "
    "Click any answer to overrule."
)
RULES_IN_BRIEF: Final = ("A tie goes by lot. With no votes, or one click, you choose.", "One click overrules.")
_STAGES: Final = {
    "soon": ("Chat, get ready to vote", "Get ready"),
    "open": ("Chat, type a number", "Chat votes"),
    "counting": ("Time is up: counting", "Counting"),
    "paused": ("The vote is paused", "Paused"),
    "offline": ("Paused: chat is cut off", "Chat is cut off"),
}


def question(view: View, decision: Decision) -> str:
    if decision.kind == "who_turns":
        return "Who opens it?" if view.doors else "Who turns the card?"
    if decision.kind == "carving":
        return "Which carving?"
    if decision.kind == "keep":
        return "Which roll?"
    return "Which door?" if decision.kind == "door" else "What will they do?"


def answer(view: View, decision: Decision, action: Action) -> str:
    match action, decision.prompt.task.step:
        case TurnCard(seat=seat), _:
            return label(view.prisoners[seat])
        case PickDoor(index=index), _:
            return night.room_label(view, index) if view.night else door_label(index)
        case Cut(offer=offer), _ if view.night:
            return carvings.title(view.night.offer[offer])
        case Keep(), _:
            return keeping.heading(view, action)
        case PickOption(index=index), Choose(options=options):
            return options[index].label
    raise ValueError(f"chat does not vote on {action}")


def standing(stage: str, counts: list[int], won: int | None, *, rehearsal: bool) -> tuple[str, ...]:
    """From the fullest wording to the shortest."""
    if stage == "open" and rehearsal:
        return "Rehearsal: made-up votes", "Rehearsal"
    if stage != "closed":
        return _STAGES[stage]
    if won is None:
        return "No votes: the choice is yours", "No votes"
    if counts.count(max(counts)) > 1:
        return f"A tie: the lot falls on {won}", f"Tie: {won} by lot"
    return f"Chat chooses {won}", f"{won} wins"


def numbered(number: int, answer: str) -> str:
    return f"{number}. {answer}"


def clock(seconds: int) -> str:
    return f"{seconds} s"


def count(votes: int) -> str:
    return str(votes) if votes < 1000 else f"{votes // 1000}k"
