"""Two small figures walk out under the portcullis, towards the sunrise."""

from build_scripts.art import kit as k

from . import _gate


def build(s: k.Scene) -> None:
    _gate.gate(s)
    _gate.rejoicer(s, -0.4, -0.7)
    _gate.cloaked(s, 1.1, 0.3)
