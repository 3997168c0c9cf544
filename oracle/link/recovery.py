"""What follows when hub and Brain differ: one that was lost or restored takes from the other."""

from collections.abc import Mapping

from oracle.common.protocol.replica import Copy, Deletions, ReplicaState
from oracle.common.protocol.talk import Exchange, Recollections
from oracle.link import replies as say
from oracle.link.client import BrainClient
from oracle.privacy.forgetting import forget_again
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.outbox import Mark, Pairing, Peer
from oracle.privacy.store import Recovered
from oracle.recall.store import Vault
from oracle.skills.agenda.book import DayBook
from oracle.skills.profile.overflow import with_room
from oracle.skills.profile.store import Profile
from oracle.skills.rapport.store import Talks


def compare(
    gate: PrivacyGate, brain: Pairing, held: ReplicaState, marks: Mapping[str, Mark]
) -> None:
    """`marks` are from before `held` was asked for, since another process may be pushing."""
    outbox = gate.outbox
    with gate.exclusive():
        peer = Peer(identity=brain.identity, wearer=held.wearer, device=held.device)
        newest = max(held.sequences.values(), default=0)
        if newest > outbox.state.sequence or outbox.state.peer not in (None, peer):
            start_afresh(gate)
        lost = [r for r, mark in marks.items() if held.sequences.get(r, 0) < mark.sequence]
        if lost or held.deleted < outbox.state.pulled:
            outbox.start_again([*lost, "deletions", "rapport"])
            outbox.update(behind=True, pulled=0)
        outbox.update(peer=peer, sequence=max(outbox.state.sequence, newest))
        if not held.doubted:
            outbox.update(devices=tuple(held.devices))
        if held.erasures and outbox.state.erase is None:
            outbox.update(erase=held.erasures[-1])
        if gate.keeps:
            _notice_a_lost_key(gate)


def _notice_a_lost_key(gate: PrivacyGate) -> None:
    """The key that the wearer wrote down would open none of what is sealed from now on."""
    state = gate.outbox.state
    if state.lock == (lock := gate[Vault].recovery_key.lock.id):
        return
    if state.lock:
        gate[DayBook].update(lambda agenda: agenda.announcing(say.KEY_LOST))
        gate.outbox.update(stale=(*state.stale, gate[Vault].name))
    gate.outbox.update(lock=lock)


def start_afresh(gate: PrivacyGate) -> None:
    """Each side may know what the other does not."""
    stale = tuple(store.name for store in gate.stores if store.routes)
    gate.outbox.update(stale=stale, marks={}, pulled=0, behind=True)


async def recover(gate: PrivacyGate, client: BrainClient, held: ReplicaState) -> Recovered | None:
    """Takes the Brain's deletions, and fills each store that needs it. None if none did."""
    if not gate.deletions.is_filled:
        gate.outbox.update(pulled=0)
    forgot = await _take_deletions(gate, client, held)
    if not (unfilled := gate.unfilled()):
        return None
    erase = gate.outbox.state.erase
    copy = await client.get("replica/copy", Copy)
    if gate[Talks] in unfilled:
        copy = copy.model_copy(update={"exchanges": await _history(client)})
        await client.send("replica/reports", {})
    with gate.one_event():
        gate.require_keeping()
        if gate.outbox.state.erase != erase:  # what was fetched before an erase must not come back
            return None
        recovered, deleted, had_vault = Recovered(), gate.deletions.keys(), gate[Vault].is_filled
        for store in unfilled:
            gate.outbox.start_again(store.routes)
            store.fill(copy, deleted, recovered)
            stale = gate.outbox.state.stale
            gate.outbox.update(stale=tuple(name for name in stale if name != store.name))
        if deleted:  # what came from a deleted conversation has a key of its own
            forget_again(gate, deleted)
        if (roomy := with_room(gate, gate[Profile].user)) != gate[Profile].user:
            gate[Profile].learn(lambda _: roomy)
        recovered.forgot = forgot
        if recovered.unread:
            gate.outbox.update(sealed_away=True)
        recovered.ledger_lost = (
            not had_vault and bool(copy.sealed) and not gate[Vault].index.speakers()
        )
        if line := say.recovered(recovered):
            gate[DayBook].update(lambda agenda: agenda.announcing(line))
    return recovered


async def _take_deletions(gate: PrivacyGate, client: BrainClient, held: ReplicaState) -> int:
    """Says how many things went. They are the feed's, or were made after a backup."""
    things = 0
    while (pulled := gate.outbox.state.pulled) < held.deleted:
        keys = (await client.get(f"deletions?after={pulled}", Deletions)).keys
        with gate.one_event():
            if new := gate.deletions.unknown(keys):
                things += forget_again(gate, new)
            gate.outbox.update(pulled=pulled + len(keys) if keys else held.deleted)
    return things


async def _history(client: BrainClient) -> list[Exchange]:
    page = await client.get("history/exchanges", Recollections)
    exchanges = list(page.exchanges)
    while page.more:
        page = await client.get(f"history/exchanges?after={exchanges[-1].id}", Recollections)
        exchanges += page.exchanges
    return exchanges
