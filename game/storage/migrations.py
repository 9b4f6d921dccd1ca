"""Brings what earlier releases stored up to date."""

from msgspec.structs import replace

from game.storage.run import Run
from game.words.chronicle import Entry


def with_rounds_marked(entry: Entry) -> Entry:
    """Format 1 of saves, and history until then, showed where a round began only by the English of its sentence."""
    return replace(entry, opens_round=entry.tone == "plain" and entry.text.startswith("Round "))


def from_format_1(run: Run) -> Run:
    """Its state held rule text, which reading it has dropped, and an omen for each card that has none of its own."""
    state, view = run.state, run.state.view
    behind = state.castle[::-1][: len(view.doors)]
    doors = tuple(replace(door, omen=card.omen) for door, card in zip(view.doors, behind, strict=False))
    boss = state.castle[0] if state.castle else view.card
    rumour = replace(view.rumour, omen=boss.omen) if view.rumour and boss else view.rumour
    state = replace(state, view=replace(view, doors=doors, rumour=rumour))
    return replace(run, state=state, chronicle=tuple(map(with_rounds_marked, run.chronicle)))
