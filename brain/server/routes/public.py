"""What anyone may fetch: the phone app's files, the certificate, and a sign of life."""

import hashlib
from http import HTTPStatus
from pathlib import Path

from aiohttp import web

from brain.server.replies import RefusalError, reply

APP_FOLDER = Path(__file__).parents[2] / "app"

# Named here because the system's own table differs from one machine to the next.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}

AUTHORITY = web.AppKey[bytes | None]("authority")
PAGES = web.AppKey("pages", dict[str, bytes])

routes = web.RouteTableDef()


def read_pages() -> dict[str, bytes]:
    """Read once, so that no request's path ever reaches the file system."""
    return {
        file.relative_to(APP_FOLDER).as_posix(): file.read_bytes()
        for file in APP_FOLDER.rglob("*")
        if file.suffix in _TYPES
    }


@routes.get("/healthz")
async def healthz(_: web.Request) -> web.Response:
    return reply({"ok": True})


@routes.get("/certificate")
@routes.get("/dreamlayer/certificate")
async def certificate(request: web.Request) -> web.Response:
    if (authority := request.app[AUTHORITY]) is None:
        raise RefusalError(
            HTTPStatus.NOT_FOUND, "this Brain serves the certificate named in its settings"
        )
    return web.Response(
        body=authority,
        content_type="application/x-x509-ca-cert",
        headers={"Content-Disposition": 'inline; filename="oracle-brain.crt"'},
    )


@routes.get("/")
@routes.get(r"/{file:.+\.[a-z0-9]+}")
async def page(request: web.Request) -> web.Response:
    name = request.match_info.get("file", "index.html")
    if (content := request.app[PAGES].get(name)) is None:
        raise RefusalError(HTTPStatus.NOT_FOUND, "not found")
    tag = f'"{hashlib.sha256(content).hexdigest()[:20]}"'
    headers = {"ETag": tag, "Cache-Control": "no-cache"}
    if request.headers.get("If-None-Match") == tag:
        return web.Response(status=HTTPStatus.NOT_MODIFIED, headers=headers)
    return web.Response(body=content, headers=headers | {"Content-Type": _TYPES[Path(name).suffix]})
