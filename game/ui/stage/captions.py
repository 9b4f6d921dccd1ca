"""What each die on the table comes to, in a word or two."""

from game.model.view import View
from game.rules.engine import roll_results
from game.rules.engine.twists import bonus_symbols
from game.words import prompts
from game.words.table import counts


def captions(view: View) -> dict[int, str]:
    if view.fight and view.fight.temper:
        # The orders tell it.
        return {}
    if view.fight:
        hits = roll_results.hits(view)
        results = [prompts.throw_caption(len(hits[t.seat]), roll_results.blocks(view, t)) for t in view.throws]
    elif trial := view.trial:
        results = [counts(roll_results.score(view, trial.rules, t)) for t in view.throws]
    else:
        return {}
    return {
        throw.seat: prompts.with_bonus([*bonus_symbols(view, throw.seat, throw.face), *throw.added], result)
        for throw, result in zip(view.throws, results, strict=True)
    }
