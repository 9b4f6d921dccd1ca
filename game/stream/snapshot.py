"""What the screen shows, as `state.json` and the text files tell it. These names and files last between releases."""

from typing import Final, Literal, NamedTuple

import msgspec
from msgspec import Struct

from game.model.journey import Stop
from game.model.night import FLOORS
from game.model.traits import Trait
from game.model.view import Combat, Seats, View
from game.rules.engine import blows
from game.stream.questions import Topic
from game.words import carvings, foes, night
from game.words import streaming as words
from game.words.chronicle import chapter_heading
from game.words.names import capital, label

OVERLAY_FORMAT: Final = 1

VoteStage = Literal["soon", "open", "counting", "closed", "paused", "offline"]


class Seat(Struct, frozen=True):
    name: str
    trade: str
    health: int
    max_health: int
    you: bool
    items: tuple[str, ...]
    carvings: tuple[str, ...] = ()
    # "people", "bot" or "chat".
    played_by: str = "people"


class DayScore(Struct, frozen=True):
    escaped: int = 0
    died: int = 0


class Choice(Struct, frozen=True):
    number: int
    label: str
    votes: int


class Vote(Struct, frozen=True):
    question: str
    options: tuple[Choice, ...]
    seconds_left: int
    seconds: int
    rehearsal: bool
    # By number, once the time is up. It stays None if nobody voted.
    winner: int | None = None
    stage: VoteStage = "open"
    # Until the next stage, or 0 if no clock is running.
    stage_seconds: int = 0
    topic: Topic = "story"
    # Who decides if no vote is cast.
    otherwise: Literal["you", "bot", "nobody"] = "you"


class ShownDie(Struct, frozen=True):
    trait: Trait
    hits_left: int
    power: str


class ShownIntent(Struct, frozen=True):
    title: str
    blow: int
    text: str


class ShownFoe(Struct, frozen=True):
    name: str
    # Those that stand.
    dice: tuple[ShownDie, ...]
    phase: int
    phases: int
    intent: ShownIntent
    # Only in the Long Night.
    next_intent: ShownIntent | None


class Room(Struct, frozen=True):
    kind: str
    title: str
    taken: bool


class OnScreen(NamedTuple):
    # None in a replay, which counts towards nothing.
    run_id: str | None
    view: View
    vote: Vote | None
    # It may run ahead of the view.
    stops: tuple[Stop, ...] = ()
    bots: Seats = ()
    chat_seat: int | None = None


class Snapshot(Struct, frozen=True):
    format: int = OVERLAY_FORMAT
    playing: bool = False
    heading: str = ""
    chapter: int = 0
    chapters: int = 0
    card: str = ""
    prisoners: tuple[Seat, ...] = ()
    outcome: str | None = None
    today: DayScore = DayScore()
    vote: Vote | None = None
    foe: ShownFoe | None = None
    loot: tuple[str, ...] = ()
    nerve: int | None = None
    # The titles of the cards that have been turned. In the Long Night, this act's rooms too, a floor at a time.
    route: tuple[str, ...] = ()
    map: tuple[tuple[Room, ...], ...] = ()


def snapshot(table: OnScreen, today: DayScore) -> Snapshot:
    view = table.view
    return Snapshot(
        playing=True,
        heading=chapter_heading(view),
        chapter=view.chapter,
        chapters=view.chapters,
        card=view.card.title if view.card else "",
        prisoners=tuple(_seat(table, at) for at in range(len(view.prisoners))),
        outcome=view.outcome,
        today=today,
        vote=table.vote,
        foe=_foe(view.fight) if view.fight and not view.outcome else None,
        loot=tuple(item.title for item in view.middle),
        nerve=view.night.nerve if view.night else None,
        route=tuple(stop.title for stop in table.stops if 0 < stop.chapter <= view.chapter),
        map=_map(view),
    )


def _seat(table: OnScreen, at: int) -> Seat:
    each = table.view.prisoners[at]
    items, carved = tuple(item.title for item in each.items), tuple(map(carvings.title, each.carvings))
    player = "chat" if at == table.chat_seat else "bot" if at in table.bots else "people"
    return Seat(
        label(each), each.trade.title, each.health, each.max_health, at == table.view.you, items, carved, player
    )


def _foe(fight: Combat) -> ShownFoe:
    standing = (die for die in fight.dice if not die.broken)
    dice = tuple(ShownDie(die.trait, die.takes - die.dents, die.power.title if die.power else "") for die in standing)
    if not fight.temper:
        attack = ShownIntent(words.ATTACK, fight.attack, words.attack(fight))
        return ShownFoe(capital(fight.foe), dice, fight.phase, fight.phases, attack, None)
    ahead = ((fight.intent(at), blows.blow_sum(fight, at).total) for at in (0, 1))
    now, then = (ShownIntent(intent.kind.title, blow, foes.intent_rules(intent, blow)) for intent, blow in ahead)
    return ShownFoe(capital(fight.foe), dice, fight.phase, fight.phases, now, then)


def _map(view: View) -> tuple[tuple[Room, ...], ...]:
    if not (view.night and view.act):
        return ()
    taken = dict(enumerate(view.night.path[view.night.acts.index(view.act) * FLOORS :]))
    return tuple(
        tuple(Room(door.room or "", night.room_title(door), taken.get(at) == lane) for lane, door in enumerate(floor))
        for at, floor in enumerate(view.act.floors)
    )


def files_of(shown: Snapshot) -> dict[str, bytes]:
    foe, party = shown.foe, shown.prisoners
    intents = [each for each in (foe.intent, foe.next_intent) if each] if foe else []
    texts = {
        "chapter.txt": shown.heading,
        "card.txt": shown.card,
        "health.txt": "\n".join(f"{seat.name} {seat.health}/{seat.max_health}" for seat in party),
        "tally.txt": words.TALLY.format(escaped=shown.today.escaped, died=shown.today.died),
        "foe.txt": words.foe_line(foe.name, sum(die.hits_left for die in foe.dice), foe.phase, foe.phases)
        if foe
        else "",
        "intent.txt": words.intent_lines([(each.title, each.text) for each in intents]),
        "items.txt": words.held((seat.name, seat.items) for seat in party),
        "carvings.txt": words.held((seat.name, seat.carvings) for seat in party),
        "route.txt": words.route(shown.route),
    }
    return {name: text.encode() for name, text in texts.items()} | {"state.json": msgspec.json.encode(shown)}
