"""A page on loopback that shows the emulator's display and works its button."""

import io
import re
import secrets
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer

from hardware.glasses.emulator import EmulatedHalo

_PITCH = re.compile(r"pitch/(-?[0-8]?[0-9])")
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; "
    "style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'",
}
_FILES = {"": ("viewer.html", "text/html"), "viewer.js": ("viewer.js", "text/javascript")}


class Viewer(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, halo: EmulatedHalo) -> None:
        super().__init__(("127.0.0.1", 0), _Request)
        self.halo, self.secret = halo, secrets.token_urlsafe(16)
        self.url = f"http://127.0.0.1:{self.server_address[1]}/{self.secret}/"
        threading.Thread(target=self.serve_forever, name="viewer", daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, request: object, client_address: object) -> None:
        """A tab that closes in the middle of a picture is no news."""


class _Request(BaseHTTPRequestHandler):
    server: Viewer
    timeout = 10

    def do_GET(self) -> None:
        route = self._route()
        if route in _FILES:
            name, kind = _FILES[route]
            self._answer(HTTPStatus.OK, Path(__file__).with_name(name).read_bytes(), kind)
        elif route == "display.png":
            png = io.BytesIO()
            self.server.halo.picture().save(png, "PNG", compress_level=1)
            self._answer(HTTPStatus.OK, png.getvalue(), "image/png")
        else:
            self._answer(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        route, device = self._route() or "", self.server.halo.device
        presses = {
            "press/single": device.inject_button_single,
            "press/double": device.inject_button_double,
            "press/long": device.inject_button_long,
        }
        if route in presses:
            presses[route]()
        elif pitch := _PITCH.fullmatch(route):
            device.set_imu_direction(int(pitch[1]), 0, 0)
        else:
            return self._answer(HTTPStatus.NOT_FOUND)
        return self._answer(HTTPStatus.OK)

    def log_message(self, format: str, *args: object) -> None:
        """Every address holds the secret."""

    def _route(self) -> str | None:
        secret, slash, route = self.path[1:].partition("/")
        known = secrets.compare_digest(secret.encode(), self.server.secret.encode())
        return route if known and slash else None

    def _answer(self, status: HTTPStatus, body: bytes = b"", kind: str = "text/plain") -> None:
        self.send_response(status)
        for name, value in {**_HEADERS, "Content-Type": kind, "Content-Length": len(body)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)
