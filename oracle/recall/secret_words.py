"""The words of a plan, a list item or a draft that holds a secret reach the Brain only sealed."""

import base64
from collections.abc import Iterable
from contextlib import suppress
from typing import TypeVar

from oracle.common.grammar.secrets import holds_a_secret
from oracle.common.protocol.wire import SECRET_KEPT, Sealable
from oracle.privacy.gate import PrivacyGate
from oracle.recall.store import Vault

S = TypeVar("S", bound=Sealable)


class SecretWords:
    def __init__(self, gate: PrivacyGate) -> None:
        self._gate = gate

    @property
    def lock(self) -> str:
        """For a store's cursor, so that all is sealed again for a new recovery key."""
        return self._gate.outbox.state.lock

    def sealed(self, things: Iterable[S]) -> list[S]:
        return [self._sealed(each) if holds_a_secret(each.wording) else each for each in things]

    def opened(self, things: Iterable[S]) -> list[S]:
        """One that is under another key stays as it is, and so goes back to the Brain whole."""
        return [self._opened(thing) if thing.is_sealed else thing for thing in things]

    def _sealed(self, thing: S) -> S:
        lock = self._gate[Vault].recovery_key.lock
        content = base64.b64encode(lock.seal_whole(thing.wording.encode())).decode()
        return thing.reworded(SECRET_KEPT, f"{lock.id}.{content}")

    def _opened(self, thing: S) -> S:
        from oracle.common.sealing import SealError  # most starts need no cryptography

        with suppress(SealError, ValueError):
            content = base64.b64decode((thing.sealed or "").partition(".")[2])
            return thing.reworded(self._gate[Vault].recovery_key.open_whole(content).decode())
        return thing
