"""Starting and ending the link to a Brain, for callers with no event loop."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

import aiohttp

from oracle.common.errors import OracleError
from oracle.common.protocol.pairing_code import PairingCode
from oracle.common.protocol.replica import Copy, ReplicaState, sealed_key
from oracle.common.protocol.wire import Paired, PairingRequest
from oracle.link.client import BrainClient, RefusedError
from oracle.link.recovery import start_afresh
from oracle.link.replicator import Replicator
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.items import Target
from oracle.privacy.outbox import Pairing, Peer
from oracle.privacy.store import Recovered
from oracle.rapport.journal import Journal
from oracle.recall.store import Vault
from oracle.skills.agenda.book import DayBook
from oracle.skills.agenda.store import AgendaStore
from oracle.skills.lists.store import ListStore
from oracle.upgrade import upgrade

if TYPE_CHECKING:
    from oracle.common.sealing import RecoveryKey

R = TypeVar("R")


@dataclass(frozen=True)
class Joined:
    brain: Pairing
    wearer: str
    replaced: bool
    recovered: Recovered | None


def pair(
    gate: PrivacyGate, code: PairingCode, *, replace: bool = False, key: "RecoveryKey | None" = None
) -> Joined:
    """With the wearer's recovery `key`, their notes and places come back too."""

    async def work(session: aiohttp.ClientSession) -> Joined:
        upgrade(gate)
        brain = Pairing(url=code.url, identity=code.identity.hex(), pin=code.pin.hex(), token="")
        asked = PairingRequest(
            code=str(code),
            role="hub",
            name=socket.gethostname()[:100],
            replace=replace,
            in_use=gate.brain is not None and any(gate.select(Target())),
            previous=gate.brain.token_hash if gate.brain else gate.outbox.state.last_token,
        )
        try:
            paired = await BrainClient(session, brain, gate).redeem(asked)
        except RefusedError as error:
            raise RefusedError(
                "the Brain refused that code: it is used, expired, or not for a hub"
            ) from error
        brain = brain.model_copy(update={"token": paired.token})
        _join(gate, brain, paired)
        if key:
            copy = await _copy(session, brain, gate)
            if not copy.locks or _opens(key, copy):
                _adopt(gate, key, copy)
        replicator = Replicator(gate, session)
        await replicator.connect()
        return Joined(brain, paired.wearer, paired.replaced, replicator.recovered)

    return _run(work)


def _join(gate: PrivacyGate, brain: Pairing, paired: Paired) -> None:
    """The same wearer's Brain is still owed what it was. Any other is owed no order to erase."""
    outbox = gate.outbox
    peer = Peer(identity=brain.identity, wearer=paired.wearer, device=paired.device)
    with gate.exclusive():
        last, state = outbox.state.peer, outbox.state
        if last:
            same = (last.identity, last.wearer) == (peer.identity, peer.wearer)
        else:
            same = gate.brain is not None and gate.brain.identity == peer.identity
        if not same:
            _leave(gate)
            outbox.update(erasures=(), receipts={}, devices=(), sealed_away=False)
        # An erase that was never delivered must not take what another hub has kept since.
        if not same or (paired.replaced and state.erase_owed):
            outbox.update(erase=None, erase_owed=False)
        if not same or paired.replaced or last not in (None, peer):
            start_afresh(gate)
        outbox.update(peer=peer)
        outbox.pair(brain)


def unpair(gate: PrivacyGate) -> Pairing | None:
    """Gives the Brain that was left."""
    with gate.exclusive():
        upgrade(gate)
        left = gate.brain
        _leave(gate)
        gate.outbox.pair(None)
    return left


def _leave(gate: PrivacyGate) -> None:
    gate[DayBook].leave_brain()
    gate[Journal].change_notes(lambda notes: notes.changed(priors=(), opener=None))


def restore(gate: PrivacyGate, key: "RecoveryKey | None") -> Recovered:
    """Takes whatever the Brain has that this hub lacks."""

    async def work(session: aiohttp.ClientSession) -> Recovered:
        if gate.brain is None:
            raise OracleError("no Brain is paired; run `oracle pair` first")
        if not gate.keeps:
            raise OracleError("nothing is kept under the Veil or in incognito; turn that off first")
        replicator = Replicator(gate, session)
        if key:
            if not _opens(key, copy := await _copy(session, gate.brain, gate)):
                raise OracleError("the Brain holds nothing that this recovery key opens")
            _adopt(gate, key, copy)
        await replicator.connect()
        return replicator.recovered or Recovered()

    return _run(work)


async def _copy(session: aiohttp.ClientSession, brain: Pairing, gate: PrivacyGate) -> Copy:
    return await BrainClient(session, brain, gate).get("replica/copy", Copy, wordless=True)


def _opens(key: "RecoveryKey", copy: Copy) -> bool:
    return key.lock.id in copy.locks


def _adopt(gate: PrivacyGate, key: "RecoveryKey", copy: Copy) -> None:
    """The copy under the key that this hub had is taken in, and gives way to one under this."""
    with gate.exclusive():
        if (former := gate[Vault].recovery_key) != key and _opens(former, copy):
            gate[Vault].fill(copy, gate.deletions.keys(), Recovered())
            gate.deletions.note([sealed_key(former.lock.id)])
        sealing = (gate[store].name for store in (Vault, AgendaStore, ListStore))
        gate.outbox.update(stale=(*gate.outbox.state.stale, *sealing), lock=key.lock.id)
        gate[Vault].adopt(key)


def held_by(gate: PrivacyGate, brain: Pairing) -> ReplicaState:
    return _run(lambda session: BrainClient(session, brain, gate).held())


def _run(work: Callable[[aiohttp.ClientSession], Awaitable[R]]) -> R:
    async def in_a_session() -> R:
        async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as session:
            return await work(session)

    return asyncio.run(in_a_session())
