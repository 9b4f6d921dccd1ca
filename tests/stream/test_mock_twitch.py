import subprocess
import sys

from game.stream.chat import Chat
from game.stream.poll import Poll
from tests.window.desktop import ROOT, eventually


def test_the_mock_runs_as_the_docs_say_and_its_typed_lines_are_votes(monkeypatch):
    command = [sys.executable, "-m", "build_scripts.mock_twitch"]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as mock:
        for line in [mock.stdout.readline() for _ in range(3)][1:]:
            monkeypatch.setenv(*line.strip().split("=", 1))
        chat = Chat("castle")
        chat.poll = Poll(2)
        try:
            eventually(lambda: chat.ready, "the connection")
            print("> 1\n2\n2 LUL", file=mock.stdin, flush=True)
            eventually(lambda: chat.poll.counts[1] == 2, "the votes")
            assert chat.poll.counts == (0, 2)
        finally:
            chat.stop()
            mock.communicate()
    assert mock.returncode == 0
