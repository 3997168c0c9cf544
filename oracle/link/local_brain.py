"""A Brain beside the hub, for `oracle run --with-brain`. It is another program, not an import."""

import io
import json
import subprocess
import sys
from collections.abc import Callable

import segno

from oracle.errors import OracleError
from oracle.link.client import BrainError
from oracle.link.pairing import is_accepted, pair
from oracle.link.pairing_code import PairingCode
from oracle.privacy import PrivacyGate

_BRAIN = (sys.executable, "-m", "brain")


class LocalBrain:
    def __init__(self, gate: PrivacyGate, port: int, *, lan: bool) -> None:
        """Starts it without waiting, so that it comes up while the hub loads its models."""
        self._gate, self._lan, self._url = gate, lan, f"http://127.0.0.1:{port}"
        if (brain := gate.post.brain) and not brain.is_local:
            raise OracleError(f"this hub is paired with the Brain at {brain.url}")
        host = "0.0.0.0" if lan else "127.0.0.1"
        self._process = subprocess.Popen(
            [*_BRAIN, "serve", "--host", host, "--port", str(port)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
        )

    def introduce(self, announce: Callable[[str], None]) -> None:
        """Pair with it, and show the phone's way in. One that was already serving will do."""
        started = any("Serving" in line for line in self._process.stdout or ())
        if not is_accepted(self._gate, self._url):
            pair(self._gate, _new_code("--role", "hub", "--url", self._url))
        for_phone = self._lan and started
        link = _new_code("--role", "phone", *(() if for_phone else ("--url", self._url))).link
        if for_phone:
            announce(_qr_code(link))
        announce(f"The phone app (this link works once; `oracle-brain pair` makes more):\n{link}")

    def close(self) -> None:
        with self._process:
            self._process.terminate()


def _new_code(*options: str) -> PairingCode:
    done = subprocess.run(
        [*_BRAIN, "pair", "--json", *options], stdout=subprocess.PIPE, check=False
    )
    if done.returncode:
        raise BrainError("the Brain gave no pairing code")
    return PairingCode.read(json.loads(done.stdout)["code"])


def _qr_code(link: str) -> str:
    drawing = io.StringIO()
    segno.make(link, error="l").terminal(drawing, border=2, compact=True)
    return drawing.getvalue()
