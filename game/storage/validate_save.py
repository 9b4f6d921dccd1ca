"""Whether a save makes sense. Its types were checked as it was read, but a seat can be a number and not exist."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Final

from msgspec import Struct
from msgspec.structs import astuple

from game import rules
from game.model.cards import HEALTH_BY_PARTY_SIZE, MOST_HEALTH
from game.model.journey import FACES, Journey
from game.model.night import FLOORS
from game.model.record import Record
from game.model.state import MOST_CHAPTERS, Phase, State
from game.model.steps import MOST_FOE_DICE, MOST_PHASES, MOST_STACKED, by_phase
from game.model.view import Attempt, Night, View
from game.rules.engine.carved_dice import most_nerve, recut
from game.storage.run import Run

# Nothing that a run counts comes near it, and the odds and the luck take time in step with some counts.
_LARGEST_COUNT: Final = 20_000
_ACTIONS_TRIED: Final = 12


def check(run: Run) -> None:
    """Raises a ValueError that names the first part found wrong."""
    for part, sound in _parts(run):
        if not sound:
            raise ValueError(f"no run could have its {part}")
    try:
        _try_out(run.state)
    except Exception as error:
        raise ValueError("the rules cannot go on from it") from error


def _parts(run: Run) -> Iterator[tuple[str, bool]]:
    """Each check may rest on those before it."""
    state, view, journey = run.state, run.state.view, run.journey
    size = len(view.prisoners)
    yield "party", size in HEALTH_BY_PARTY_SIZE and size == len(state.setup.party) == len(run.deeds)
    yield "players", state.setup.players in (None, *range(1, size + 1))
    yield "health", all(0 < each.health <= each.max_health <= MOST_HEALTH for each in view.prisoners)
    yield "sickness", all(0 <= borne.sickness <= MOST_STACKED for each in view.prisoners for borne in each.marks)
    yield "spoiled faces", all(len(each.sound_die) == FACES for each in view.prisoners)
    yield "ending", state.prompt is not None and view.outcome is None
    yield "chapters", 0 <= view.chapter <= view.chapters + 1 and max(view.chapters, 0) <= MOST_CHAPTERS
    yield "doors", view.door in (None, *range(len(view.doors)))
    yield "deck", view.deck_size == len(state.deck)
    yield "seats", all(seat in (None, *range(size)) for seat in _seats(run))
    yield "bots", len(set(run.bots)) == len(run.bots) and run.chat_seat in (None, *run.bots)
    yield "ambitions", len(run.ambitions) in (0, size)
    yield "dice", len({throw.seat for throw in view.throws}) == len(view.throws)
    yield "counts", all(0 <= count <= _LARGEST_COUNT for count in _counts(run))
    yield from _of_the_journey(journey, size)
    if fight := view.fight:
        yield "foe", len(fight.standing) <= MOST_FOE_DICE
        yield "phase", 1 <= fight.phase <= fight.phases <= MOST_PHASES
    if view.night:
        yield from _of_the_night(view, view.night)
    yield "orders", not (view.fight and (view.fight.temper is None) != (view.night is None))
    for trial in _trials(view):
        yield "trial", len(trial.totals) == size and trial.tries_left <= trial.rules.tries
    if harm := view.harm:
        yield "wounds", len(harm.dealt) == len(harm.losses) == size
    yield "agenda", _ends_its_chapter(state)
    yield "question", _is_in_place(state, view)


def _of_the_night(view: View, night: Night) -> Iterator[tuple[str, bool]]:
    size, floors = len(view.prisoners), [floor for act in night.acts for floor in act.floors]
    yield "carvings", all(len(each.carved) == FACES and each.sound_die == recut(each.carved) for each in view.prisoners)
    yield "Nerve", 0 <= night.nerve <= most_nerve(view) <= 999 and night.most_nerve > 0
    yield "maps", all(len(act.floors) == FLOORS and all(act.floors) for act in night.acts)
    yield "rooms", all(door.room for floor in (*floors, view.doors) for door in floor)
    yield "foes", all(form.tactics for floor in floors for door in floor if door.foe for form in by_phase(door.foe))
    ways = ((door, len(ahead)) for floor, ahead in pairwise(floors) for door in floor)
    yield "ways", all(0 <= lane < width for door, width in ways for lane in door.exits)
    yield "path", not floors or (view.chapter == len(night.path) <= len(floors) == view.chapters + 1)
    yield "lanes", all(0 <= lane < len(floor) for lane, floor in zip(night.path, floors, strict=False))
    yield "doors", not view.doors or (len(night.path) < len(floors) and len(view.doors) == len(night.lanes))
    if (fight := view.fight) and (temper := fight.temper):
        yield "intents", fight.rules.tactics is not None and len(temper.dealt) in (0, size) and len(temper.aims) <= 24
        yield "dents", all(0 <= die.dents < die.takes + die.broken and die.takes <= 999 for die in fight.dice)
        yield "targets", set(range(size)) >= {*temper.aims, *temper.seized, *temper.caught, *dict(temper.snatched)}
        yield "faces", all(throw.face in view.prisoners[throw.seat].trade.die for throw in view.throws)
        for order in filter(None, (throw.order for throw in view.throws)):
            yield "orders", order.at in (None, *range(size if order.kind == "guard" else len(fight.dice)))


def _trials(view: View) -> Iterator[Attempt]:
    """The one under way, and any that wait for it."""
    trial = view.trial
    while trial:
        yield trial
        trial = trial.outer


def _of_the_journey(journey: Journey, size: int) -> Iterator[tuple[str, bool]]:
    yield "journey", all(len(stop.health) == size for stop in journey.stops) and len(journey.luck) in (0, size)
    yield "luck", all(len(count.rolls) == FACES + 1 for luck in journey.luck for count in astuple(luck))
    yield "fingerprint", 0 <= journey.fingerprint < 2**32


def has_its_figures(record: Record) -> bool:
    """Whether a finished run's awards, chart and luck can be worked out from its file."""
    journey, size = record.journey, len(record.health)
    chapters = [stop.chapter for stop in journey.stops]
    counts = _numbers((record.deeds, journey.stops, journey.luck, record.cards_turned))
    return (
        len(record.max_health) == len(record.cards_turned) == size
        and all(0 <= left <= most <= 99 and most for left, most in zip(record.health, record.max_health, strict=True))
        and all(0 <= count <= _LARGEST_COUNT for count in counts)
        and all(sound for _, sound in _of_the_journey(journey, size))
        and all(count.came_up <= sum(count.rolls) for luck in journey.luck for count in astuple(luck))
        and all(health <= max(record.max_health) for stop in journey.stops for health in stop.health)
        and chapters == sorted(set(chapters))
        and chapters[-1:] == [record.chapter]
    )


def _ends_its_chapter(state: State) -> bool:
    """A chapter's end lies beneath all else that is left to do. Between chapters, the next card's turning does."""
    tasks = (*state.agenda, *([state.prompt.task] if state.prompt else []))
    return tasks[0].step in (Phase("end_chapter"), Phase("who_turns"))


def _is_in_place(state: State, view: View) -> bool:
    needs = {
        "door": view.doors,
        "who_turns": state.castle,
        "round": view.fight,
        "try": view.trial,
        "keep": (view.fight or view.trial) and any(throw.former for throw in view.throws),
        "after_roll": view.fight or view.trial,
        "before_harm": view.harm,
        "orders": view.fight and view.fight.temper and all(throw.order for throw in view.throws),
        "carving": view.night and view.night.offer,
        "face": view.night,
    }
    return state.prompt is not None and bool(needs.get(state.prompt.kind, True))


def _seats(run: Run) -> Iterator[int | None]:
    state, view = run.state, run.state.view
    yield from (view.you, *run.bots, *(throw.seat for throw in view.throws))
    for task in state.agenda:
        yield from task.them
    if state.prompt:
        yield from (*state.prompt.task.them, *(use.seat for use in state.prompt.offers))
    if fight := view.fight:
        yield from (*fight.fighters, *fight.spared, fight.resting, fight.last_rested)
    for trial in _trials(view):
        yield from (*trial.rolling, *trial.passed, *(throw.seat for throw in trial.outer_throws))


def _counts(run: Run) -> Iterator[int]:
    view = run.state.view
    yield from _numbers((run.deeds, run.journey.stops, run.journey.luck, view.harm, view.rolls))
    yield from (prisoner.cards_turned for prisoner in view.prisoners)
    if fight := view.fight:
        yield fight.round
    for trial in _trials(view):
        yield from (*trial.totals, trial.tries_left)


def _numbers(values: Iterable[object]) -> Iterator[int]:
    for value in values:
        if isinstance(value, int):
            yield value
        elif isinstance(value, Struct | tuple):
            yield from _numbers(astuple(value) if isinstance(value, Struct) else value)


def _try_out(state: State) -> None:
    """Takes each action that is open, and plays a little further. The engine is pure, so this leaves no trace."""
    for taken in range(_ACTIONS_TRIED):
        if not (decision := rules.decision(state)):
            if state.view.outcome is None or state.view.card is None:
                raise ValueError("it stops short of an ending")
            return
        if any(offer not in decision.actions for offer in decision.prompt.offers):
            raise ValueError("it offers an item that cannot be used")
        state, *_ = [rules.apply(state, action).state for action in decision.actions[: 1 if taken else None]]
