"""Ways to spoil a file."""

import copy
import json

NUMBERS = (-(10**30), -99, -1, 0, 1, 2, 3, 4, 5, 17, 99, 9999, 10**9, 2**64, 10**30)
TEXTS = ("", " ", "\0", "\n", "\u200b", "\ue000", "🐈", "W" * 70, "word " * 300, "{", "{you}", "{0}%s", "../x", "base:")
OTHERS = (None, True, [], {}, 0.5, 1e308, "9999-12-31T23:59:59-23:59", "0001-01-01T00:00:00+23:59")
SCRAPS = (b"\0", b"\xff", b"\xef\xbb\xbf", b"\r", b'"', b"=", b"[" * 3000, b"9" * 5000, b"\\ud800", b"\\u0000", b"nan")


def snapshot_of(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.parent.name != ".locks")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def bytewise(chance, content):
    for _ in range(chance.randint(1, 3)):
        start = chance.randint(0, len(content))
        end = min(len(content), start + chance.choice((0, 1, 1, 8, len(content))))
        scrap = chance.choice((b"", chance.randbytes(1), content[start:end] * 2, chance.choice(SCRAPS)))
        content = content[:start] + scrap + content[end:]
    return content


def _places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from _places(node[key])


def _any_place(chance, tree):
    """By a walk from the top, or the cards, which are most of a save, would take nearly every blow."""
    node = tree
    while True:
        keys = list(node) if isinstance(node, dict) else list(range(len(node)))
        key = chance.choices(keys, [len(json.dumps(node[key])) ** 0.35 for key in keys])[0]
        if not (isinstance(node[key], dict | list) and node[key]) or chance.random() < 0.12:
            return node, key
        node = node[key]


def senselessly(chance, content):
    """It stays well-formed JSON, and mostly keeps its types."""
    tree = json.loads(content)
    node, key = _any_place(chance, tree)
    value, roll = node[key], chance.random()
    if roll < 0.1:
        del node[key]
    elif roll < 0.2:
        node[key] = chance.choice(OTHERS)
    elif roll < 0.35:
        node[key] = copy.deepcopy(chance.choice([at[name] for at, name in _places(tree) if name == key]))
    elif isinstance(value, bool):
        node[key] = not value
    elif isinstance(value, str):
        node[key] = chance.choice(TEXTS)
    elif isinstance(value, list):
        node[key] = chance.choice(([], value[1:], value[:-1], value[::-1], value * 2, value * 9, [*value, 3]))
    else:
        node[key] = None if isinstance(value, dict) else chance.choice(NUMBERS)
    return json.dumps(tree).encode(), f"{key} = {json.dumps(node[key])[:80] if roll >= 0.1 else 'gone'}"


def either_way(chance, content):
    return (bytewise(chance, content), "bytes") if chance.random() < 0.2 else senselessly(chance, content)
