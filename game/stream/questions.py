"""What chat is asked at a decision, which depends on the part that it plays."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

from game.model.actions import (
    Action,
    Cut,
    GiveOrder,
    GiveUp,
    Handover,
    Keep,
    Meddle,
    Pass,
    PickDoor,
    PickOption,
    Rest,
    Roll,
    Scheme,
    Take,
    TurnCard,
    Use,
)
from game.model.audience import Part, Span
from game.model.carvings import ORDERS
from game.model.state import BETWEEN_CHAPTERS, Decision, DecisionKind
from game.model.view import Order, View
from game.rules.analysis.decider import decider
from game.rules.engine import hands, orders
from game.rules.engine.fall import Fall
from game.rules.flow.meddling import castle_moves
from game.storage.settings import Settings
from game.words import votes as words
from game.words.names import label
from game.words.whims import WHIMS

Topic = Literal["door", "turn", "story", "carving", "loot", "rest", "order", "whim", "scheme"]
# The table does not ask these. The rest answer its own question.
BESIDE_THE_DECISION: Final[tuple[Topic, ...]] = ("loot", "rest", "order", "whim", "scheme")
_OF_DECISIONS: Final[dict[DecisionKind, Topic]] = {
    "door": "door",
    "who_turns": "turn",
    "option": "story",
    "keep": "story",
    "carving": "carving",
}
_SPANS: Final[dict[Topic, Span]] = {
    "door": "chapter",
    "turn": "chapter",
    "story": "chapter",
    "whim": "round",
    "rest": "round",
    "order": "round",
    "scheme": "next_round",
}
# With more than this share of their health, nobody is asked whether to rest.
_WINDED: Final = 2 / 3
_MOST_LOOT: Final = 3


class Answer(NamedTuple):
    # A viewer's vote stays with it while its label and action follow the table.
    id: Hashable
    label: str
    # None leaves things as they are.
    action: Action | None


@dataclass(frozen=True)
class Question:
    topic: Topic
    text: str
    answers: tuple[Answer, ...]
    # The prisoner whom it is about, and the item.
    seat: int | None = None
    item: str = ""

    @property
    def answers_the_decision(self) -> bool:
        return self.topic not in BESIDE_THE_DECISION

    @property
    def holds_the_round(self) -> bool:
        return self.topic in ("rest", "order", "whim")

    @property
    def span(self) -> Span | None:
        """What chat's answer is judged by. A carving or an item tells only much later."""
        return _SPANS.get(self.topic)

    def replaces(self, move: Action) -> bool:
        """Whether the bot, about to make this move, has come to the same question."""
        if self.topic == "loot":
            return isinstance(move, Take) and self.item in ("", move.item)
        return isinstance(move, Pass) if self.topic == "order" else not isinstance(move, Use | Handover)


@dataclass(frozen=True)
class Role:
    part: Part
    topics: frozenset[Topic]
    # The seat that it holds.
    seat: int | None

    @classmethod
    def of(cls, settings: Settings, seat: int | None) -> "Role":
        alone = settings.chat_part == "alone"
        wanted: dict[Topic, bool] = {
            "door": settings.vote_on_doors,
            "turn": settings.vote_on_turns,
            "story": settings.vote_on_story,
            "carving": settings.vote_on_carvings,
            "loot": settings.vote_on_loot or alone,
            "rest": settings.vote_on_fights or alone,
            "order": settings.vote_on_fights or alone,
        }
        topics = frozenset(topic for topic, on in wanted.items() if on)
        if settings.chat_part in ("castle", "alone"):
            return cls(settings.chat_part, topics, None)
        return cls("votes" if seat is None else "seat", topics, seat)


def questions(view: View, decision: Decision, role: Role, rester: int | None = None) -> list[Question]:
    """All that chat could be asked now, in the order of asking. `rester` is who will rest unless that is changed."""
    if role.part == "castle":
        found = list(_for_the_castle(view, decision))
    else:
        found = [
            *_loot(view, decision, role),
            *_rest(view, decision, role, rester),
            *_order(view, decision, role),
            *_of_the_decision(view, decision, role),
        ]
    return [question for question in found if len(question.answers) > 1]


def _for_the_castle(view: View, decision: Decision) -> Iterator[Question]:
    moves, fight = castle_moves(view, decision.kind), view.fight
    if whims := [move for move in moves if isinstance(move, Meddle)]:
        yield Question("whim", words.WHIM, tuple(Answer(move, WHIMS[move.whim][0], move) for move in whims))
    elif moves and fight and fight.temper and fight.rules.tactics:
        # The one that is due, and the first after it that differs.
        cycle = fight.rules.tactics.intents
        due, *later = ((fight.temper.turn + ahead) % len(cycle) for ahead in range(1, len(cycle) + 1))
        pair = due, next(at for at in later if cycle[at] != cycle[due])
        answers = (Answer(at, words.intent(fight, cycle[at]), Scheme(at)) for at in pair)
        yield Question("scheme", words.SCHEME, tuple(answers))


def _of_the_decision(view: View, decision: Decision, role: Role) -> Iterator[Question]:
    """Chat picks a carving, and it goes on the face that is proposed for it."""
    cuts = {action.offer: action for action in reversed(decision.actions) if isinstance(action, Cut)}
    kinds = TurnCard | PickDoor | PickOption | Keep | GiveUp
    actions: list[Action] = [cuts[offer] for offer in sorted(cuts)]
    actions += [action for action in decision.actions if isinstance(action, kinds)]
    whose, topic = cuts[0].seat if cuts else decider(view, decision), _OF_DECISIONS.get(decision.kind)
    own = role.seat is not None and whose == role.seat
    # With a seat of its own, chat leaves the others' dice and choices to them.
    if own or (topic in role.topics and (role.seat is None or whose is None)):
        answers = tuple(Answer(action, words.answer(view, decision, action), action) for action in actions)
        yield Question(topic or "story", words.question(view, decision), answers, role.seat if own else None)


def _loot(view: View, decision: Decision, role: Role) -> Iterator[Question]:
    if decision.kind not in BETWEEN_CHAPTERS or not view.middle:
        return
    takes = [action for action in decision.actions if isinstance(action, Take)]
    if role.seat is not None:
        own = [take for take in takes if take.seat == role.seat]
        hungry = view.prisoners[role.seat].health < view.prisoners[role.seat].max_health
        meals = [a for a in decision.actions if hungry and isinstance(a, Use) and a.from_middle and a.seat == role.seat]
        # Each item once, before any second way to swap for one.
        firsts = list({take.item: take for take in reversed(own)}.values())[::-1]
        picks: list[Take | Use] = [
            *firsts,
            *(meal for meal in meals if not meal.trait),
            *(take for take in own if take not in firsts),
        ]
        answers = [Answer(pick, words.loot(view, pick), pick) for pick in picks[:_MOST_LOOT]]
        leave = Answer(None, words.TAKE_NOTHING, None)
        yield Question("loot", words.own_loot(view.prisoners[role.seat]), (*answers, leave), role.seat)
    elif "loot" in role.topics:
        for item in hands.distinct(view.middle):
            able = (take for take in takes if take.item == item.id and not take.swap)
            takers = tuple(Answer(take, label(view.prisoners[take.seat]), take) for take in able)
            yield Question("loot", words.who_takes(item), takers, item=item.id)


def _rest(view: View, decision: Decision, role: Role, rester: int | None) -> Iterator[Question]:
    rests = [action for action in decision.actions if isinstance(action, Rest)]
    winded = [seat for seat, each in enumerate(view.prisoners) if each.health <= _WINDED * each.max_health]
    if role.seat is not None and Rest(role.seat) in rests and role.seat in (*winded, rester):
        answers = Answer(None, words.FIGHT, Roll()), Answer(role.seat, words.REST, Rest(role.seat))
        yield Question("rest", words.own_rest(view.prisoners[role.seat]), answers, role.seat)
    elif role.seat is None and "rest" in role.topics and winded:
        resters = (Answer(rest.seat, label(view.prisoners[rest.seat]), rest) for rest in rests)
        yield Question("rest", words.WHO_RESTS, (Answer(None, words.NOBODY, Roll()), *resters))


def _order(view: View, decision: Decision, role: Role) -> Iterator[Question]:
    """For its own die, or else for each in turn. A round that fells the foe as it stands asks nothing."""
    if decision.kind != "orders" or not (role.seat is not None or "order" in role.topics):
        return
    seats, fall = [throw.seat for throw in view.throws], orders.fall_of(view)
    seat = role.seat if role.seat is not None else view.rolls % len(view.prisoners)
    if seat not in seats or not fall.standing:
        return
    at, standing = seats.index(seat), orders.orders_of(view)
    # The guard is for whoever would have most to lose without this die.
    idle = Fall(fall.lay, [*standing[:at], orders.STEADY, *standing[at + 1 :]])
    ward = idle.most_at_risk([each for each, blow in enumerate(idle.blows) if blow] or [seat])
    answers = []
    for kind in ORDERS:
        if (give := GiveOrder(seat, kind, ward if kind == "guard" else None)) in decision.actions:
            tried = Fall(fall.lay, [*standing[:at], Order(kind, give.at), *standing[at + 1 :]], told=True)
            answers.append(Answer(kind, words.order(view, give, tried), give))
    yield Question("order", words.own_order(view.prisoners[seat]), tuple(answers), seat)
