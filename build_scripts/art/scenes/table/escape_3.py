"""Three small figures walk out under the portcullis, towards the sunrise."""

from build_scripts.art import kit as k

from . import _gate


def build(s: k.Scene) -> None:
    _gate.gate(s)
    _gate.pilgrim(s, -1.55, 0.1)
    _gate.rejoicer(s, -0.1, -1.7)
    _gate.cloaked(s, 1.2, 0.1)
