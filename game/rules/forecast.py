"""Where release 0.1.0's manual said that this was."""

from game.rules.analysis.forecast import forecast

__all__ = ["forecast"]
