"""A server for looking at a built site, on this computer only."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, ClassVar


class _Handler(SimpleHTTPRequestHandler):
    # Windows may say that a script is plain text, and a browser then refuses to run it.
    extensions_map: ClassVar = {".js": "text/javascript", ".css": "text/css"}  # type: ignore[misc]

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # A rebuilt page shows at once.
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    def handle_error(self, *_: object) -> None:
        """A browser often hangs up in the middle of a download."""


def listen(folder: Path, port: int) -> ThreadingHTTPServer:
    """A server on 127.0.0.1 that has its port, and is ready to `serve_forever`."""
    try:
        return _Server(("127.0.0.1", port), partial(_Handler, directory=folder))
    except OSError as error:
        raise ValueError(f"port {port}: {error.strerror}. Choose another with --port.") from None
