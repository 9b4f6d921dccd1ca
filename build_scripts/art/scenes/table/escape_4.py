"""Four small figures walk out under the portcullis, towards the sunrise."""

from build_scripts.art import kit as k

from . import _gate


def build(s: k.Scene) -> None:
    _gate.gate(s)
    _gate.pilgrim(s, -1.7, -0.2)
    _gate.rejoicer(s, -0.3, -2.6)
    _gate.cloaked(s, 0.75, -0.6)
    _gate.gowned(s, 1.7, 0.3)
