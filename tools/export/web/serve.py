"""Shows an exported site to the browsers on this machine."""

import contextlib
import http.server
import os
import socketserver
import sys
import urllib.parse
import zipfile
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import Any

from ....engine.errors import HexpopError

USUAL_PORT = 8000

_HOST = "127.0.0.1"
_INDEX = "index.html"
# Not from `mimetypes`, which on Windows believes a registry that may call JavaScript plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
    ".svg": "image/svg+xml",
    ".jpg": "image/jpeg",
    ".mp3": "audio/mpeg",
    **{f".{kind}": f"image/{kind}" for kind in ("gif", "jpeg", "png", "webp")},
    **{f".{kind}": f"audio/{kind}" for kind in ("flac", "ogg", "wav")},
    **{f".{kind}": f"font/{kind}" for kind in ("otf", "ttf", "woff", "woff2")},
}


def serve(site: Path, port: int = USUAL_PORT, tell: Callable[[str], None] = print) -> None:
    """Show a folder or a zip until Ctrl+C."""
    with SiteServer(site, port) as server, contextlib.suppress(KeyboardInterrupt):
        tell(f"Play it at {server.address} (Ctrl+C stops)")
        server.serve_forever()


class SiteServer(socketserver.ThreadingTCPServer):
    """Listens on `port`, or if that is taken on one of the next, or on any."""

    daemon_threads = True
    # On Windows, this would take a port away from the program that has it.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, site: Path, port: int = USUAL_PORT) -> None:
        self._site = Path(os.path.realpath(site))
        if self.read(_INDEX) is None:
            raise HexpopError(f"{site} has no {_INDEX}")
        super().__init__((_HOST, port), _SiteHandler, bind_and_activate=False)
        # A browser keeps saves by port, so the same one should come up each time.
        for tried in (*range(port, min(port + 10, 2**16)), 0):
            self.server_address = _HOST, tried
            try:
                self.server_bind()
                break
            except OSError as error:
                if not tried:
                    self.server_close()
                    raise HexpopError(f"cannot listen on {_HOST}: {error.strerror}") from error
        self.server_activate()

    @property
    def address(self) -> str:
        return f"http://{_HOST}:{self.server_address[1]}/"

    def read(self, name: str) -> bytes | None:
        """Nothing is held open, so a new export may take the site's place."""
        if "\\" in name or ":" in name or name.startswith("/"):  # Windows could leave the folder.
            return None
        try:
            if self._site.is_dir():
                file = Path(os.path.realpath(self._site / name))
                return file.read_bytes() if file.is_relative_to(self._site) else None
            with zipfile.ZipFile(self._site) as archive:
                return archive.read(name)
        except (OSError, ValueError, KeyError, zipfile.BadZipFile):
            return None

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser hangs up whenever a tab is closed or reloaded.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _SiteHandler(http.server.BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        path = urllib.parse.unquote(self.path.partition("?")[0])
        name = (path + _INDEX if path.endswith("/") else path).removeprefix("/")
        content = self.server.read(name)
        if content is None:
            self.send_error(404)
            return
        kind = _TYPES.get(PurePosixPath(name).suffix.lower(), "application/octet-stream")
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    do_HEAD = do_GET

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass
