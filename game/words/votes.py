"""What a vote asks of chat, and what is said of how it stands."""

from typing import Final

from game.model.actions import Action, Cut, GiveOrder, GiveUp, Keep, PickDoor, PickOption, Take, TurnCard, Use
from game.model.cards import Item
from game.model.state import Decision
from game.model.steps import Choose
from game.model.tactics import FoeIntent
from game.model.view import Combat, Prisoner, View
from game.rules.engine import blows, hands
from game.rules.engine.fall import Fall
from game.words import carvings, keeping, night
from game.words.doors import door_label
from game.words.names import capital, label, listing, name, signed
from game.words.prompts import use_verb

TITLE: Final = "Chat votes"
RULES: Final = (
    "Viewers type a number, and each one’s latest counts. A tie is settled by lot. With no votes the choice is yours. "
    "Click a bar or an answer to overrule."
)
RULES_IN_BRIEF: Final = ("A tie goes by lot. Click a bar to overrule.", "One click overrules.")
CLOSE_NOW: Final = "Close the vote", "The answer that leads is played at once."
CLOSE: Final = "Close vote"
WHIM, SCHEME = "The castle’s whim?", "Its next intent?"
WHO_RESTS, NOBODY, FIGHT, REST = "Who rests?", "Nobody", "Fight", "Rest"
TAKE_NOTHING: Final = "Take nothing"
# What a vote is waiting for, from the fullest wording to the shortest.
HELD_UP: Final = {
    "loot": ("Chat waits: take or leave the loot", "Chat waits for the loot", "Chat waits"),
    "doors": ("Chat waits for you to go on", "Chat waits"),
    "item": ("Chat waits for the item", "Chat waits"),
    "offline": ("No vote: chat is cut off", "Chat is cut off"),
}
_NO_VOTES: Final = {"you": "No votes: the choice is yours", "bot": "No votes: the bot decides", "nobody": "No votes"}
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
    if decision.kind == "item":
        return "What is given up?"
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
        case GiveUp(seat=seat, item=item), _:
            return hands.find(view, seat, item).title
        case Keep(), _:
            return keeping.heading(view, action)
        case PickOption(index=index), Choose(options=options):
            return options[index].label
    raise ValueError(f"chat does not vote on {action}")


def own_order(prisoner: Prisoner) -> str:
    return f"{label(prisoner)}’s order?"


def own_rest(prisoner: Prisoner) -> str:
    return f"{label(prisoner)}: rest?"


def own_loot(prisoner: Prisoner) -> str:
    return f"What does {name(prisoner)} take?"


def who_takes(item: Item) -> str:
    return f"Who takes {item.title}?"


def loot(view: View, pick: Take | Use) -> str:
    item = hands.find(view, None, pick.item)
    if isinstance(pick, Use):
        return f"{capital(use_verb(item))} {item.title}"
    dropped = listing(hands.find(view, pick.seat, held).title for held in pick.swap)
    return f"{item.title}, for {dropped}" if dropped else f"Take {item.title}"


def order(view: View, give: GiveOrder, fall: Fall) -> str:
    """With what it would come to."""
    if give.order == "guard" and give.at is not None:
        return f"Guard {label(view.prisoners[give.at])}"
    if give.order == "steady":
        gain = min(fall.nerve, fall.lay.most_nerve) - fall.lay.nerve
        return f"Steady: {signed(gain)}" if gain > 0 else "Steady"
    hits = fall.landed[give.seat]
    return f"Strike: {hits} hit{'s' * (hits > 1)}" if hits else "Strike: misses"


def intent(fight: Combat, each: FoeIntent) -> str:
    blow, kind = blows.blow_sum(fight, 1)._replace(written=each.blow).total, each.kind
    return f"{kind.title}: {f'{kind.blows} × ' * (kind.blows > 1)}{blow}{' at all' * (kind.at == 'all')}"


def called(question: str, answer: str, topic: str) -> str:
    """An answer as it is remembered, when its question has gone."""
    if topic == "turn":
        return f"{answer} turns it"
    if question == WHO_RESTS:
        return f"{answer} rests"
    return answer.partition(":")[0] if topic in ("order", "scheme") else answer


def standing(stage: str, counts: list[int], won: int | None, otherwise: str, *, rehearsal: bool) -> tuple[str, ...]:
    """From the fullest wording to the shortest."""
    if stage == "open" and rehearsal:
        return "Rehearsal: made-up votes", "Rehearsal"
    if stage != "closed":
        return _STAGES[stage]
    if won is None:
        return _NO_VOTES[otherwise], "No votes"
    if counts.count(max(counts)) > 1:
        return f"A tie: the lot falls on {won}", f"Tie: {won} by lot"
    return f"Chat chooses {won}", f"{won} wins"


def asked(question: str, *, rehearsal: bool) -> tuple[str, ...]:
    """For a vote on something that the table is not asking too."""
    return f"{'Rehearsal' if rehearsal else 'Chat'}: {question}", question, "Chat votes"


def numbered(number: int, answer: str) -> str:
    return f"{number}. {answer}"


def clock(seconds: int) -> str:
    return f"{seconds} s"


def count(votes: int) -> str:
    return str(votes) if votes < 1000 else f"{votes // 1000}k"
