"""Serves the overlay page to this computer alone. It has a fixed list of routes, and takes no orders."""

import errno
import os
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from importlib.resources import files
from importlib.resources.abc import Traversable
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any, Final

from game import data
from game.words import streaming as words

_PAGE: Final = data.ASSETS / "overlay"
_ROUTES: Final[Mapping[str, tuple[str, Traversable]]] = {
    "/": ("text/html; charset=utf-8", _PAGE / "index.html"),
    "/overlay.css": ("text/css; charset=utf-8", _PAGE / "overlay.css"),
    "/overlay.js": ("text/javascript; charset=utf-8", _PAGE / "overlay.js"),
    "/fonts/title.ttf": ("font/ttf", files("fontpkg_cinzel") / "files" / "Cinzel[wght].ttf"),
    "/fonts/text.ttf": ("font/ttf", files("fontpkg_crimson_text") / "files" / "CrimsonText-Bold.ttf"),
}
_HEADERS: Final = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class CannotServe(Exception):
    pass


class OverlayServer(ThreadingTCPServer):
    """Not an `HTTPServer`, which looks its own name up on the network as it starts."""

    daemon_threads = True
    # On Windows this would let two programs share the port, and nobody be told.
    allow_reuse_address = os.name != "nt"

    def __init__(self, port: int) -> None:
        self.state = b"{}"
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            why = words.PORT_TAKEN if error.errno in (errno.EADDRINUSE, errno.EACCES) else words.PORT_SHUT
            raise CannotServe(why.format(port=port, cause=error.strerror)) from error
        self.port = self.server_address[1]
        Thread(target=self.serve_forever, args=(0.05,), name="overlay page", daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: OverlayServer
    timeout = 5

    def handle(self) -> None:
        # OBS hangs up whenever its scene changes.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        path, hosts = self.path.partition("?")[0], self.headers.get_all("Host", [])
        # Any other name is some site's, pointed at this computer to read the page.
        if [host.lower() for host in hosts] not in (
            [f"{own}:{self.server.port}"] for own in ("127.0.0.1", "localhost")
        ):
            self._reply(HTTPStatus.FORBIDDEN)
        elif path == "/state.json":
            self._reply(HTTPStatus.OK, "application/json", self.server.state)
        elif path in _ROUTES:
            self._reply(HTTPStatus.OK, _ROUTES[path][0], _ROUTES[path][1].read_bytes())
        else:
            self._reply(HTTPStatus.NOT_FOUND)

    def do_HEAD(self) -> None:
        self.do_GET()

    def _refuse(self) -> None:
        self._reply(HTTPStatus.METHOD_NOT_ALLOWED)

    do_POST = do_PUT = do_PATCH = do_DELETE = _refuse  # noqa: N815

    def _reply(self, status: HTTPStatus, kind: str = "text/plain", body: bytes | None = None) -> None:
        body = status.phrase.encode() if body is None else body
        self.send_response(status)
        for name, value in (_HEADERS | {"Content-Type": kind, "Content-Length": str(len(body))}).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """A windowed build has nowhere to print."""
