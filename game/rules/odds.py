"""Where release 0.1.0's manual said that these were."""

from game.rules.analysis.odds import attempt_odds, round_odds

__all__ = ["attempt_odds", "round_odds"]
