"""Strips of each foe's five moves, and of each boss from its entrance to its fall."""

from collections.abc import Iterator
from itertools import count, pairwise

from pygame import Surface

import game
from build_scripts.gallery.studio import FOUR, FRAME, Studio, catalog
from game.bots import BOTS
from game.model import steps as verbs
from game.model.actions import Action
from game.model.cards import Card, short_id
from game.model.modes import NEWEST
from game.model.state import Setup
from game.playthrough import extended, new_run
from game.storage.run import Run
from game.ui.actors import moves
from game.ui.scenes.table.messages import Chose
from game.ui.stage.effects import Scraps


def foes() -> dict[str, Card]:
    box = catalog().boxes[len(FOUR)]
    cards = (*box.chapters, *box.bosses)
    return {short_id(c.id): c for c in cards if any(isinstance(step, verbs.Fight) for step in verbs.walk(c.steps))}


def _plays(card: Card, bot: str) -> Iterator[list[tuple[Run, Action | None]]]:
    """Of this card alone, seed after seed: each run as it stood, and what was done in it."""
    for seed in map(str, count()):
        run = new_run(game.new_game(catalog(), Setup(FOUR, seed, card=card.id, edition=NEWEST)))
        player, played = BOTS[bot](seed), list[tuple[Run, Action | None]]()
        while decision := game.decision(run.state):
            played.append((run, action := player.choose(run.state.view, decision)))
            run = extended(run, action, game.apply(run.state, action))
        yield [*played, (run, None)]


def fighting(card: Card) -> Run:
    runs = (run for play in _plays(card, "random") for run, _ in play)
    return next(run for run in runs if run.state.prompt and run.state.prompt.kind == "round")


def five_moves(studio: Studio, card: Card) -> Iterator[Surface]:
    """It breathes in and out, rears, lunges and flinches, and then three moments of its death."""
    studio.sit(fighting(card))
    studio.wait(1)
    yield studio.picture()
    studio.wait(1.9)
    yield studio.picture()
    stage = studio.tabletop.stage
    for move, seconds in ((moves.rear(), 0.3), (moves.lunge(-0.6), 0.15), (moves.flinch(1, 1.5), 0.1)):
        stage.perform(move)
        studio.wait(seconds)
        yield studio.picture()
        studio.wait(0.7)
    crumbling = stage.cast.actor.crumble(0.85) if stage.cast.actor else None
    assert crumbling is not None
    stage.play(Scraps(crumbling))
    stage.fallen_in = studio.tabletop.view.chapter
    for seconds in (0.4, 0.3, 0.8):
        studio.wait(seconds)
        yield studio.picture()


def entrance_to_fall(studio: Studio, card: Card, every: float = 40 * FRAME) -> Iterator[Surface]:
    """The rounds in which no phase ends are left out."""
    play = next(play for play in _plays(card, "sensible") if play[-1][0].state.view.outcome == "escaped")
    feed = studio.sit(play[0][0])
    for (before, action), (after, _) in pairwise(play):
        assert action is not None
        studio.wait(0.5)
        feed.send(Chose(action))
        was, now = (run.state.view.fight and run.state.view.fight.phase for run in (before, after))
        while feed.now.playing:
            studio.wait(every)
            if was != now or not was or after.state.view.outcome:
                yield studio.picture()
