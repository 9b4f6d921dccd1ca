"""Listens to a Twitch channel, without logging in, on a thread that the frame loop never waits for."""

import os
import random
import socket
import ssl
from contextlib import suppress
from dataclasses import dataclass
from threading import Event, Thread
from time import monotonic
from typing import Final, Protocol

import certifi

from game.stream import irc
from game.stream.poll import Poll
from game.words import streaming as words

TWITCH: Final = "irc.chat.twitch.tv:6697"
# How often a quiet connection looks whether it is still wanted.
_TICK: Final = 0.1


class Voters(Protocol):
    # Where votes go. With none, they are let pass.
    poll: Poll | None
    ready: bool
    status: str

    def stop(self) -> None: ...


@dataclass(frozen=True)
class Patience:
    """In seconds."""

    connect: float = 10
    # A channel that does not exist gives no reply at all.
    join: float = 10
    # After this much silence the server is pinged, and it has so long to answer.
    silence: float = 60
    answer: float = 10
    first_retry: float = 1
    last_retry: float = 60


class _Lost(Exception):
    """The reason, for the status."""


class Chat:
    def __init__(self, channel: str, patience: Patience | None = None) -> None:
        self.poll: Poll | None = None
        # Whether the viewers of other channels in a Shared Chat vote too.
        self.shared = False
        self.ready = False
        self.status = words.CONNECTING.format(channel=channel)
        self._channel, self._patience = channel, patience or Patience()
        self._server = os.environ.get("DARK_CASTLE_CHAT_SERVER") or TWITCH
        self._stopped = Event()
        Thread(target=self._keep_connected, name="chat", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _keep_connected(self) -> None:
        patience = self._patience
        wait = patience.first_retry
        while not self._stopped.is_set():
            try:
                with self._connect() as connection:
                    self._listen(connection)
            except (_Lost, OSError, ValueError) as error:
                if self.ready:
                    wait = patience.first_retry
                self.ready, self.status = False, words.RETRYING.format(why=_reason(error))
            self._stopped.wait(wait)
            wait = min(2 * wait, patience.last_retry)
        self.ready = False

    def _connect(self) -> ssl.SSLSocket:
        # A packaged game may not find the system's certificates, so it brings its own as well.
        context = ssl.create_default_context()
        context.load_verify_locations(certifi.where())
        host, _, port = self._server.rpartition(":")
        with socket.create_connection((host, int(port)), self._patience.connect) as plain:
            return context.wrap_socket(plain, server_hostname=host)

    def _listen(self, connection: ssl.SSLSocket) -> None:
        patience, splitter = self._patience, irc.Splitter()
        nick = f"justinfan{random.randrange(10_000, 100_000)}"
        connection.sendall(f"CAP REQ :twitch.tv/tags twitch.tv/commands\r\nNICK {nick}\r\n".encode())
        connection.settimeout(_TICK)
        began = heard = monotonic()
        pinged = False
        while not self._stopped.is_set():
            with suppress(TimeoutError):
                if not (data := connection.recv(irc.LONGEST_LINE)):
                    raise _Lost(words.CLOSED)
                heard, pinged = monotonic(), False
                for message in filter(None, map(irc.parse, splitter.feed(data))):
                    self._answer(connection, message)
            now = monotonic()
            if not self.ready and now - began > patience.join:
                raise _Lost(words.CHANNEL_SILENT.format(channel=self._channel))
            if now - heard > patience.silence + patience.answer and pinged:
                raise _Lost(words.GONE_SILENT)
            if now - heard > patience.silence and not pinged:
                connection.sendall(b"PING :dark-castle\r\n")
                heard, pinged = now - patience.silence, True

    def _answer(self, connection: ssl.SSLSocket, message: irc.Message) -> None:
        match message.command:
            case b"PRIVMSG":
                poll = self.poll
                if poll and (vote := irc.vote_in(message)) and (self.shared or not message.from_another_channel):
                    poll.cast(*vote)
            case b"PING":
                connection.sendall(b"PONG %s\r\n" % message.rest[:200].replace(b"\r", b""))
            case b"001":
                connection.sendall(f"JOIN #{self._channel}\r\n".encode())
            case b"JOIN" | b"366" | b"ROOMSTATE":
                self.ready, self.status = True, words.CONNECTED.format(channel=self._channel)
            case b"RECONNECT":
                raise _Lost(words.RECONNECT)
            case b"NOTICE" if b"msg_channel_suspended" in message.tags:
                raise _Lost(words.SUSPENDED.format(channel=self._channel))
            case b"NOTICE" if message.rest.startswith(b"*"):
                raise _Lost(words.LOGIN_NEEDED)


def _reason(error: Exception) -> str:
    match error:
        case _Lost():
            return str(error)
        case ssl.SSLCertVerificationError():
            return words.UNTRUSTED
        case socket.gaierror():
            return words.NOT_FOUND
        case TimeoutError():
            return words.NO_ANSWER
        case ConnectionRefusedError():
            return words.REFUSED
        case ValueError():
            return words.BAD_SERVER
    return words.LOST
