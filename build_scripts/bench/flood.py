"""Times frames while a mock chat, in a process of its own, is quiet and floods by turns. Linux only."""

import multiprocessing
import os
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import mean, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import pygame

from build_scripts.gallery.studio import FRAME, Studio, run_at
from build_scripts.mock_twitch import MockTwitch, said
from game.bots import BOTS
from game.ui.run import assembly
from game.ui.system import tuning

_A_SECOND = 5_000
_BURSTS_A_SECOND = 100
_VIEWERS = 20_000
_TURNS, _TURN_SECONDS = 6, 5


def _serve(orders: Connection, authority: Path) -> None:
    """Each order is to flood for a turn. The answer is how long the game took to read it all."""
    twitch, viewers = MockTwitch(), count()
    twitch.authority.cert_pem.write_to_path(str(authority))
    orders.send(twitch.address)
    visit = twitch.visit()
    visit.welcome()
    while orders.recv():
        start = perf_counter()
        for burst in range(_TURN_SECONDS * _BURSTS_A_SECOND):
            sleep(max(0, start + burst / _BURSTS_A_SECOND - perf_counter()))
            sent = (next(viewers) for _ in range(_A_SECOND // _BURSTS_A_SECOND))
            visit.send(b"".join(said(at % _VIEWERS, str(1 + at % 7 % 3)) for at in sent))
        visit.catch_up()
        orders.send(perf_counter() - start)


def _frames(studio: Studio) -> list[float]:
    """Milliseconds of the wall clock, so that time lost to the chat's thread counts. Every frame is drawn."""
    clock, times, end = pygame.Clock(), [], perf_counter() + _TURN_SECONDS
    while perf_counter() < end:
        clock.tick(60)
        start = perf_counter()
        studio.app.redraw()
        studio.app.step(FRAME)
        times.append(1000 * (perf_counter() - start))
    return times


def _megabytes() -> float:
    return int(Path("/proc/self/statm").read_text(encoding="ascii").split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def _compare(studio: Studio, orders: Connection, *, fighting: bool) -> None:
    run = run_at(lambda view, d: view.at_boss and d.kind == "round" if fighting else d.kind == "option")
    times: dict[bool, list[float]] = {False: [], True: []}
    memory, gained, taken = [], {False: 0.0, True: 0.0}, 0.0
    for turn in range(2 * _TURNS):
        if fighting or not turn:
            assembly.play(studio.app, run, BOTS["plain"]("") if fighting else None)
            # The game sweeps up the last table when it goes from one run to the next, and this skips that route.
            tuning.between_runs()
        if flooding := turn % 2 == 1:
            orders.send(True)
        before = _megabytes()
        times[flooding] += _frames(studio)
        # The first two turns fill the caches.
        gained[flooding] += (_megabytes() - before) * (turn > 1)
        if flooding:
            taken += orders.recv()
            memory.append(_megabytes())
    rate = _TURNS * _TURN_SECONDS * _A_SECOND / taken
    print(f"{'A boss fight' if fighting else 'An open vote'}, {rate:,.0f} messages a second")
    for name, measure in (("mean", mean), ("99th percentile", lambda frames: quantiles(frames, n=100)[-1])):
        quiet, flooded = measure(times[False]), measure(times[True])
        print(f"  {name}: {quiet:.2f} ms quiet, {flooded:.2f} ms flooded, {flooded / quiet:.2f}x")
    print("  MB after each flood:", *(f"{each:.0f}" for each in memory))
    print(f"  MB gained after the first: {gained[False]:.0f} while quiet, {gained[True]:.0f} while flooded")


def main() -> None:
    with TemporaryDirectory() as home:
        orders, theirs = multiprocessing.Pipe()
        server = multiprocessing.Process(target=_serve, args=(theirs, Path(home, "authority.pem")), daemon=True)
        server.start()
        os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "DARK_CASTLE_HOME": home}
        os.environ |= {"DARK_CASTLE_CHAT_SERVER": orders.recv(), "SSL_CERT_FILE": f"{home}/authority.pem"}
        studio = Studio((1920, 1080), chat_votes="twitch", channel="castle", vote_seconds=300)
        for fighting in (False, True):
            _compare(studio, orders, fighting=fighting)
        orders.send(False)
        studio.close()


if __name__ == "__main__":
    main()
