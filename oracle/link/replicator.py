"""Keeps the Brain's copy up to date from the stores' changes, and takes the phone's requests."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing, suppress
from datetime import datetime

import aiohttp

from oracle.common.errors import NotKeptError
from oracle.common.protocol.replica import CaughtUp, EraseOrder, ReplicaState
from oracle.common.protocol.wire import (
    ChangeList,
    ChangePlan,
    ClearMissed,
    EraseEverything,
    ForgetItem,
    ForgetLearned,
    ForgetNote,
    HubRequest,
    Live,
    Receipt,
    SetSwitch,
    ThreadReport,
)
from oracle.link import phone_requests, recovery
from oracle.link.client import (
    REVOKED,
    BrainClient,
    BrainError,
    RefusedError,
    RevokedError,
    StatusError,
    VersionError,
)
from oracle.link.live_requests import LiveRequests
from oracle.link.news import NewsFetcher
from oracle.link.opener import OpenerFetcher
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.outbox import Pairing
from oracle.privacy.store import Recovered
from oracle.upgrade import upgrade

# The phone cannot see these done before the next push, so until then they stay pending.
_SHOWN_BY_A_PUSH = (ForgetItem, ForgetLearned, ForgetNote, ChangeList, ChangePlan, ClearMissed)
_LOOK_EVERY_S = 10  # for work that time alone brings


class Replicator:
    def __init__(
        self,
        gate: PrivacyGate,
        session: aiohttp.ClientSession,
    ) -> None:
        self._gate, self._outbox, self._session = gate, gate.outbox, session
        self._one_round = asyncio.Lock()
        self.news = NewsFetcher(gate)
        self._opener = OpenerFetcher(gate)
        self._put_off = False  # a request that the Brain will offer again
        self._no_work_at: object = None  # how things stood when there was last nothing to do
        self.clock: Callable[[], datetime | None] = lambda: None
        self.live: LiveRequests | None = None  # only the daemon answers, so none is done twice
        self.has_reached_brain = False
        self.recovered: Recovered | None = None  # the last time that any store was filled

    async def connect(self) -> BrainClient:
        """Find the Brain and bring both sides up to date."""
        brain = self._outbox.brain
        if brain is None:
            raise BrainError("no Brain is paired")
        if self._outbox.state.revoked == brain.token_hash:
            raise RevokedError(REVOKED)  # a Brain that was restored since might not know
        upgrade(self._gate)
        client = BrainClient(self._session, brain, self._gate)
        try:
            await self.exchange(client)
        except BrainError as error:
            if isinstance(error, RefusedError | VersionError) or brain.is_local:
                raise
            if (moved := await self._search(brain)) is None:
                raise
            client = moved
            await self.exchange(client)
        return client

    async def exchange(self, client: BrainClient) -> None:
        """A round in which the phone's requests are fetched too."""
        await self.deliver(client, requests=True)

    async def deliver(self, client: BrainClient, *, requests: bool = False) -> None:
        async with self._one_round:
            if self._outbox.brain != client.brain:
                raise BrainError("the pairing has changed")
            try:
                with suppress(NotKeptError):  # the wearer went private in the middle of it
                    if requests or self._has_work():
                        await self._round(client, requests=requests or self._put_off)
                    await self.news.fetch(client)
                    await self._opener.fetch(client, self.news.clock())
            except RevokedError:
                self._outbox.update(revoked=client.brain.token_hash)
                raise

    def _has_work(self) -> bool:
        """No store is opened while no file has changed."""
        now, stamps = self.clock(), self._gate.stamps()
        period = now and now.timestamp() // _LOOK_EVERY_S
        standing = stamps, period, self._gate.switches, self._put_off
        if stamps and standing == self._no_work_at:
            return False
        found = self._finds_work()
        self._no_work_at = None if found else standing
        return found

    def _finds_work(self) -> bool:
        gate = self._gate
        with gate.one_event():
            state = self._outbox.state
            if state.erase_owed or self._due_receipts() or any(gate.outgoing(self.clock())):
                return True
            waits = state.behind or gate.unfilled() or (self._put_off and self._takes_reports)
            return gate.keeps and bool(waits)

    async def _round(self, client: BrainClient, *, requests: bool) -> None:
        """An erase comes before a fill, a fill before a forgetting, and all before any push."""
        marks = self._outbox.state.marks
        held = await client.held()
        self.has_reached_brain = True
        recovery.compare(self._gate, client.brain, held, marks)
        waiting = await self._waiting(client) if requests else []
        for request in waiting:
            if isinstance(request.action, SetSwitch | EraseEverything):
                await self._take(request, client)
        if await self._erase(client, held) and requests:
            waiting = await self._waiting(client)  # what was fetched before may hold what it erased
        if self._gate.keeps:
            self.recovered = await recovery.recover(self._gate, client, held) or self.recovered
        for request in waiting:
            if not isinstance(request.action, SetSwitch | EraseEverything):
                await self._take(request, client)
        try:
            await self._push(client)
        finally:
            self._outbox.end_of_pushes()
        if self._gate.keeps and (self._outbox.state.behind or held.doubted):
            await client.send(
                "replica/caught-up", CaughtUp(devices=list(self._outbox.state.devices))
            )
            self._outbox.update(behind=False)
        for key, receipt in self._due_receipts().items():
            await client.acknowledge(key, receipt)
            self._outbox.receipt_delivered(key)
        if requests and self._put_off and self._takes_reports and self._gate.keeps:
            await self._round(client, requests=True)

    async def _waiting(self, client: BrainClient) -> list[HubRequest]:
        waiting, self._put_off = await client.requests(), False
        self.news.revision = waiting.news
        return waiting.items

    async def _erase(self, client: BrainClient, held: ReplicaState) -> bool:
        """Again, if the Brain has come back from a backup that was made before it."""
        order = self._outbox.state.erase
        if sent := bool(order and order not in held.erasures):
            await client.send("erase", EraseOrder(id=order), wordless=True)
            self._outbox.start_again(set(self._outbox.state.marks) - {"switches", "deletions"})
        with self._gate.exclusive():
            if self._outbox.state.erase == order:
                self._outbox.update(erase_owed=False)
        return sent

    async def _push(self, client: BrainClient) -> None:
        """One that the Brain will not take must not hold up the others, which guard privacy."""
        refused: dict[str, StatusError] = {}
        while True:
            with self._gate.one_event():
                due = (
                    each for each in self._gate.outgoing(self.clock()) if each.route not in refused
                )
                if self._outbox.state.erase_owed or (change := next(due, None)) is None:
                    break
                body, sequence = change.body(), self._outbox.next_sequence()
            try:
                answer = await client.send(change.route, body, sequence, wordless=change.wordless)
            except StatusError as error:
                refused[change.route] = error
                continue
            with self._gate.exclusive():
                change.answered(answer)
                self._outbox.delivered(change.route, change.cursor, sequence)
        for refusal in refused.values():
            raise refusal

    @property
    def _takes_reports(self) -> bool:
        """Not until the Brain has been told what to forget, as a report may hold that."""
        gate = self._gate
        told = not (gate.deletions.are_owed or self._outbox.state.erase_owed)
        return gate.learns and told and not gate.unfilled()

    async def _take(self, request: HubRequest, client: BrainClient) -> None:
        gate, action = self._gate, request.action
        if isinstance(action, Live):
            if self.live:
                self.live.take(request.id, action, client)
            return
        with gate.exclusive():
            # What the hub has yet to take from the Brain, it could not change or forget.
            early = gate.unfilled() and not isinstance(action, SetSwitch | EraseEverything)
            private = isinstance(action, ChangeList) and not gate.keeps  # it was made before
            if early or private or (isinstance(action, ThreadReport) and not self._takes_reports):
                self._put_off = True
            elif request.id not in self._outbox.state.receipts:  # none is carried out twice
                receipt = phone_requests.carry_out(action, gate, self.clock())
                shows = receipt.ok and isinstance(action, _SHOWN_BY_A_PUSH)
                self._outbox.owe_receipt(request.id, receipt, after_profile=shows)

    def _due_receipts(self) -> dict[str, Receipt]:
        state, keeps = self._outbox.state, self._gate.keeps
        owed = () if state.erase_owed else state.receipts.items()
        return {key: each.receipt for key, each in owed if keeps or not each.after_profile}

    async def _search(self, brain: Pairing) -> BrainClient | None:
        from oracle.link.discovery import addresses_of  # slow to import, and seldom needed

        async with aclosing(addresses_of(brain.identity)) as urls:
            async for url in urls:
                moved = brain.model_copy(update={"url": url})
                client = BrainClient(self._session, moved, self._gate)
                try:
                    await client.held()
                except BrainError:
                    continue
                with self._gate.exclusive():
                    if self._outbox.brain == brain:
                        self._outbox.pair(moved)
                return client
        return None
