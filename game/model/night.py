"""The Long Night as its packs define it: acts, foes, and all that they are made of."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from game.model.carvings import Carving
from game.model.modes import Ladder
from game.model.steps import MOST_PHASES, Steps, Twist
from game.model.tactics import Fury, IntentKind, Power
from game.model.voices import Voice
from game.model.written import Amount, Few, Name, Prose, Written

ACTS: Final = 3
# In an act, counting its keeper's.
FLOORS: Final = 7
MOST_DICE: Final = 9

Rank = Literal["foe", "elite", "keeper", "boss"]
Waypoint = Literal["foe", "elite", "chapter", "camp", "pedlar"]
RoomKind = Waypoint | Literal["keeper", "boss"]
# Each has its own picture and music.
Setting = Literal["dungeons", "halls", "battlements"]


class Intended(Written, frozen=True):
    """One intent of a foe's cycle: the name of its kind, and how hard it strikes."""

    intent: Name
    blow: Amount


# A trait, and perhaps the name of a power: "might fang".
FoeDice = Annotated[tuple[Name, ...], Meta(max_length=MOST_DICE)]
Cycle = Annotated[tuple[Intended, ...], Meta(min_length=1, max_length=4)]
Sturdy = Annotated[int, Meta(ge=0, le=60)]
PerPrisoner = Annotated[int, Meta(ge=0, le=2)]


class LaterPhase(Written, frozen=True):
    """The dice and intents that replace a foe's own when its last die goes."""

    intents: Cycle
    dice: FoeDice = ()
    per_prisoner: PerPrisoner = 0
    sturdy: Sturdy = 0
    name: Name = ""
    text: Prose = ""
    twists: tuple[Twist, ...] = ()


class Foe(Written, frozen=True):
    """One that has the file name of a chapter or boss takes from it whatever words it lacks, and its picture."""

    id: str
    title: Name
    text: Prose
    act: Annotated[int, Meta(ge=1, le=ACTS)]
    intents: Cycle
    rank: Rank = "foe"
    dice: FoeDice = ()
    per_prisoner: PerPrisoner = 0
    sturdy: Sturdy = 0
    fury: Fury = 1
    # What it is called within a sentence, and the name of its first phase.
    foe: Name = ""
    phase: Name = ""
    phases: Annotated[tuple[LaterPhase, ...], Meta(max_length=MOST_PHASES - 1)] = ()
    twists: tuple[Twist, ...] = ()
    won: Steps = ()
    omen: Prose = ""
    death: Prose = ""
    entrance: Prose = ""
    victory: Prose = ""
    voice: Voice | None = None


class NightRoom(Written, frozen=True):
    """A card for the Long Night alone. One that has the file name of a chapter stands in for it, as a foe does."""

    id: str
    title: Name
    text: Prose
    steps: Steps
    room: Literal["chapter", "camp", "pedlar"] = "chapter"
    omen: Prose = ""
    death: Prose = ""


Route = Annotated[tuple[Waypoint, ...], Meta(min_length=FLOORS - 1, max_length=FLOORS - 1)]


class Lane(Written, frozen=True):
    """One of its routes is drawn for each map."""

    routes: Annotated[tuple[Route, ...], Meta(min_length=1, max_length=20)]


class ActRules(Written, frozen=True):
    """A third of the night, and the steps that follow a chapter, and a win over each rank of its foes."""

    title: Name
    setting: Setting
    lanes: Annotated[tuple[Lane, ...], Meta(min_length=2, max_length=3)]
    text: Prose = ""
    after_foe: Steps = ()
    after_elite: Steps = ()
    after_keeper: Steps = ()
    after_chapter: Steps = ()


class NightRules(Written, frozen=True):
    acts: Annotated[tuple[ActRules, ...], Meta(min_length=ACTS, max_length=ACTS)]
    ladder: Ladder
    # The one intent of a fight that was written for Classic.
    plain_intent: Name
    nerve: Few = 2
    most_nerve: Few = 4


class NightBox(Struct, frozen=True):
    """All of it as it reads for one size of party. An edition that has no Long Night has no `rules`."""

    rules: NightRules | None = None
    foes: tuple[Foe, ...] = ()
    rooms: tuple[NightRoom, ...] = ()
    carvings: tuple[Carving, ...] = ()
    powers: tuple[Power, ...] = ()
    intents: tuple[IntentKind, ...] = ()
