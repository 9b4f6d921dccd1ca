"""Twitch's chat, as far as the game knows it, over TLS on loopback. For the tests and the flood benchmark.

Run it to play the viewers yourself: `python -m build_scripts.mock_twitch`.
"""

import socket
import ssl
import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue
from tempfile import TemporaryDirectory
from threading import Thread

import trustme

_ROOM = 1000


def said(viewer: int, text: str | bytes, source_room: int | None = None) -> bytes:
    """In a Shared Chat, `source_room` is the channel where it was typed. The game's own is 1000."""
    text = text if isinstance(text, bytes) else text.encode()
    tags = f"@badges=;color=#1E90FF;display-name=V{viewer};reply-parent-user-id=7;room-id={_ROOM};"
    tags += f"{'' if source_room is None else f'source-room-id={source_room};'}user-id={viewer};user-type="
    return f"{tags} :v{viewer}!v{viewer}@v{viewer}.tmi.twitch.tv PRIVMSG #castle :".encode() + text + b"\r\n"


class Visit:
    """One connection from the game."""

    def __init__(self, connection: ssl.SSLSocket) -> None:
        self.connection = connection
        self._lines = connection.makefile("rb")
        connection.settimeout(90)

    def hear(self) -> str:
        return self._lines.readline().decode().rstrip("\r\n")

    def send(self, data: bytes) -> None:
        self.connection.sendall(data)

    def welcome(self) -> list[str]:
        """Returns all that the game said before it was in the channel."""
        heard = [self.hear(), self.hear()]
        self.send(b":tmi.twitch.tv 001 justinfan :Welcome\r\n")
        heard.append(self.hear())
        self.send(b":justinfan.tmi.twitch.tv 366 justinfan #castle :End of list\r\n")
        self.catch_up()
        return heard

    def catch_up(self) -> None:
        """The game has dealt with all that was sent before this returns."""
        self.send(b"PING :tmi.twitch.tv\r\n")
        assert self.hear() == "PONG :tmi.twitch.tv"

    def hang_up(self) -> None:
        self._lines.close()
        self.connection.close()


class MockTwitch:
    def __init__(self) -> None:
        self.authority = trustme.CA()
        self._context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.authority.issue_cert("127.0.0.1").configure_cert(self._context)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self._waiting: Queue[Visit] = Queue()
        self._visits: list[Visit] = []
        Thread(target=self._accept, daemon=True).start()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                plain, _ = self._listener.accept()
                with suppress(OSError):
                    self._visits.append(Visit(self._context.wrap_socket(plain, server_side=True)))
                    self._waiting.put(self._visits[-1])

    def visit(self, timeout: float | None = 90) -> Visit:
        return self._waiting.get(timeout=timeout)

    def close(self) -> None:
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        for visit in self._visits:
            visit.hang_up()


def _host(twitch: MockTwitch, lines: Queue[bytes]) -> None:
    """Sends the lines to each game that comes. One thread does it all, since a TLS socket cannot be shared."""
    while True:
        visit = twitch.visit(timeout=None)
        with suppress(OSError, AssertionError):
            visit.welcome()
            print("The game has joined.", flush=True)
            while True:
                with suppress(Empty):
                    visit.send(lines.get(timeout=1))
                # The game hears from the server, and the mock learns when it has gone.
                visit.catch_up()
        print("The game has left.", flush=True)


def main() -> None:
    twitch, lines = MockTwitch(), Queue[bytes]()
    with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        authority = Path(folder, "authority.pem")
        twitch.authority.cert_pem.write_to_path(str(authority))
        print("Start the game with these two in its environment, and set Chat votes to Twitch, with any channel:")
        print(f"DARK_CASTLE_CHAT_SERVER={twitch.address}\nSSL_CERT_FILE={authority}")
        print("Each line that you type here is a new viewer's. Start it with > for another channel's. Ctrl+C ends it.")
        sys.stdout.flush()
        Thread(target=_host, args=(twitch, lines), daemon=True).start()
        for viewer, line in enumerate(sys.stdin):
            lines.put(said(viewer, line.strip().removeprefix(">"), _ROOM + 1 if line.startswith(">") else None))


if __name__ == "__main__":
    main()
