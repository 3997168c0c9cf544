import gzip
import random
import socket

import pytest

from brain.server import replies
from brain.server.guards import OwnHosts
from brain.server.replies import MAX_BODY_BYTES


def test_other_sites_are_refused_even_with_a_token(brain, phone):
    own = f"http://127.0.0.1:{brain.port}"
    for headers in (
        {"Origin": "https://site.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": f"{own}.site.example"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Mode": "navigate"},
        {"Host": "rebound.example", "Origin": "http://rebound.example"},
    ):
        for method, path in (("POST", "config"), ("GET", "state"), ("OPTIONS", "pair")):
            response = phone.send(method, path, {"cloud_enabled": True}, headers)
            assert response.status == 403 and "Access-Control-Allow-Origin" not in response.headers
    assert not phone.get("config")["config"]["cloud_enabled"]
    same = {"Origin": own, "Sec-Fetch-Site": "same-origin"}
    assert phone.send("POST", "config", {}, same).status == 200


def test_a_link_from_elsewhere_opens_the_page_but_cannot_embed_it(brain):
    for mode, status in (("navigate", 200), ("no-cors", 403)):
        headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": mode}
        assert brain.stranger.send("GET", "/", headers=headers).status == status


def test_the_hosts_that_a_brain_answers_to(brain):
    hosts = OwnHosts(["brain.lan"])
    for host in ("localhost:7777", "10.0.0.2", "[::1]:7777", "Brain.LAN.:1", socket.gethostname()):
        assert host in hosts
    for host in ("", "brain.lan.example", "127.0.0.1.example", "a@localhost", "localhost:x", "[1]"):
        assert host not in hosts
    brain.restart('[server]\nnames = ["Brain.lan"]')
    for name in ("brain.lan", brain.command("certificate", "--json")[0]["name"]):
        assert brain.stranger.send("GET", "/healthz", headers={"Host": name}).status == 200


def test_the_pages_carry_a_strict_policy_and_no_path_escapes(brain):
    page = brain.stranger.send("GET", "/")
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy and "*" not in policy
    cached = {"If-None-Match": page.headers["ETag"]}
    assert brain.stranger.send("GET", "/index.html", headers=cached).status == 304
    for path in (
        "/../cli.py",
        "/%2e%2e/openapi.yaml",
        "/js/../../home.py",
        "/%00.js",
        "/profile.json",
    ):
        assert brain.stranger.send("GET", path).status == 404


def test_data_is_never_cached(phone):
    assert phone.send("GET", "state").headers["Cache-Control"] == "no-store"


def head(hub, *lines):
    start = [
        "POST /dreamlayer/profile HTTP/1.1",
        "Host: localhost",
        f"X-DreamLayer-Token: {hub.token}",
    ]
    return "\r\n".join([*start, *lines, "", ""]).encode()


def test_large_slow_and_compressed_bodies_are_refused(brain, hub, monkeypatch):
    assert brain.raw(head(hub, f"Content-Length: {MAX_BODY_BYTES + 1}")).status == 413
    assert hub.send("POST", "profile", iter([b" " * MAX_BODY_BYTES, b"{}"])).status == 413
    assert brain.stranger.send("POST", "pair", b" " * 20_000).status == 413
    packed = gzip.compress(b"{}")
    assert hub.send("POST", "profile", packed, {"Content-Encoding": "gzip"}).status == 400
    monkeypatch.setattr(replies, "BODY_WAIT_S", 0.01)
    assert brain.raw(head(hub, "Content-Length: 2") + b"{").status == 408
    assert hub.get("profile") == {}


def test_broken_http_gets_json_that_quotes_nothing(brain, hub, caplog):
    for request, status in (
        (b"NONSENSE\r\n\r\n", 400),
        (head(hub, "Bad Header: secret"), 400),
        (head(hub, "Long: " + "secret" * 2_000), 400),
        (head(hub, "Content-Length: -1"), 400),
        (head(hub, "Transfer-Encoding: chunked") + b"secret\r\n", 400),
        (head(hub, "Expect: secret"), 417),
        (b"GET /healthz HTTP/1.0\r\n\r\n", 403),
        (b"GET /healthz HTTP/1.1\r\nHost: \xff:\xfe\r\n\r\n", 403),
        (b"GET http://[/ HTTP/1.1\r\nHost: localhost\r\n\r\n", 400),
        (b"GET http://localhost:99999/ HTTP/1.1\r\nHost: localhost\r\n\r\n", 400),
        (b"OPTIONS * HTTP/1.1\r\nHost: localhost\r\n\r\n", 404),
        (b"PUT /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n", 405),
        (
            head(hub).replace(hub.token.encode(), b"\xff"),
            401,
        ),
    ):
        response = brain.raw(request)
        assert (response.status, list(response.json)) == (status, ["error"]), request
        assert b"secret" not in response.body
    assert "secret" not in caplog.text and hub.token not in caplog.text


@pytest.mark.parametrize("seed", range(2))
def test_odd_headers_never_fail_the_server(hub, seed):
    draw = random.Random(seed)
    names = ["Host", "Origin", "Accept", "Content-Type", "Authorization", "X-DreamLayer-Sequence",
             "If-None-Match", "Upgrade", "Cookie", "Range", "Sec-WebSocket-Key"]  # fmt: skip
    values = ["", "\xff\xfe", "websocket", "text/plain; charset=nope", "[", ":", "9" * 5000, "\t"]
    targets = [("POST", "profile"), ("GET", "link"), ("GET", "/"), ("GET", "devices/%ff")]
    for _ in range(60):
        headers = {name: draw.choice(values) for name in draw.sample(names, 2)}
        assert hub.send(*draw.choice(targets), {}, headers).status < 500
