"""Carries the outbox to the Brain, and the phone's requests back."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from urllib.parse import quote

import aiohttp

from oracle.link import phone_requests
from oracle.link.client import BrainClient, BrainError, RefusedError, StatusError
from oracle.link.day_courier import DayCourier
from oracle.link.feed_courier import FeedCourier
from oracle.link.outbox import Pairing
from oracle.link.pairing_code import PairingCode
from oracle.link.talk_courier import TalkCourier
from oracle.link.wire import (
    EraseEverything,
    ForgetItem,
    ForgetLearned,
    HubRequest,
    Receipt,
    SendExport,
    SendMoments,
    SwitchState,
    ThreadReport,
)
from oracle.privacy import PrivacyGate
from oracle.rapport.settings import RapportSettings


class Courier:
    def __init__(
        self,
        gate: PrivacyGate,
        session: aiohttp.ClientSession,
        rapport: RapportSettings | None = None,
    ) -> None:
        self._gate, self._post, self._session = gate, gate.post, session
        self._switches_sent: SwitchState | None = None
        self._one_round = asyncio.Lock()
        self.day = DayCourier(gate)
        self._talk = TalkCourier(gate, rapport or RapportSettings())
        self._feed = FeedCourier(gate, rapport or RapportSettings())
        self._put_off = False  # a thread's report, which the Brain will offer again
        self.has_reached_brain = False

    async def pair(self, code: PairingCode, name: str) -> Pairing:
        brain = Pairing(url=code.url, identity=code.identity.hex(), pin=code.pin.hex(), token="")
        client = BrainClient(self._session, brain)
        try:
            paired = await client.redeem(code, name)
        except RefusedError as error:
            raise RefusedError(
                "the Brain refused that code: it is used, expired, or not for a hub"
            ) from error
        brain = brain.model_copy(update={"token": paired.token})
        with self._gate.exclusive():
            if self._post.brain is None or self._post.brain.identity != brain.identity:
                self._gate.leave_brain()
            self._post.pair(brain, self._gate.user)
        return brain

    async def connect(self) -> BrainClient:
        """Find the Brain and bring both sides up to date."""
        brain = self._post.brain
        if brain is None:
            raise BrainError("no Brain is paired")
        self._switches_sent = None
        self.day.reconnected()
        self._talk.reconnected()
        client = BrainClient(self._session, brain)
        try:
            await self.exchange(client)
        except BrainError as error:
            if isinstance(error, RefusedError) or brain.is_local:
                raise
            if (moved := await self._search(brain)) is None:
                raise
            client = moved
            await self.exchange(client)
        return client

    async def exchange(self, client: BrainClient) -> None:
        """Requests come first: an erase must not be undone by a snapshot that was waiting."""
        async with self._one_round:
            waiting = await client.requests()
            self.day.revision, self.has_reached_brain = waiting.news, True
            for request in waiting.items:
                await self._take(request, client)
        await self.deliver(client)

    async def deliver(self, client: BrainClient) -> None:
        post = self._post
        async with self._one_round:
            if post.brain != client.brain:
                raise BrainError("the pairing has changed")
            if erase := post.due_erase():
                await client.send("erase", {})
                post.erase_delivered(erase)
                self.day.reconnected()
            pushes = self.day.push, self._feed.push, self._talk.push
            await _each(client, self._push_profile, self._push_switches, *pushes)
            for request_id, receipt in post.due_receipts().items():
                await _acknowledge(client, request_id, receipt)
                post.receipt_delivered(request_id)
            await self.day.fetch(client)
            await self._feed.fetch(client, self.day.clock())
        if self._put_off and self._feed.takes_reports:
            self._put_off = False
            await self.exchange(client)

    async def _push_profile(self, client: BrainClient) -> None:
        if push := self._post.due_profile():
            await client.send("profile", push.snapshot, push.sequence)
            self._post.profile_delivered(push)

    async def _push_switches(self, client: BrainClient) -> None:
        if self._switch_state() != self._switches_sent:
            with self._gate.exclusive():
                state, sequence = self._switch_state(), self._post.next_sequence()
            await client.send("switches", state, sequence)
            self._switches_sent = state

    async def _take(self, request: HubRequest, client: BrainClient) -> None:
        action = request.action
        if isinstance(action, SendExport | SendMoments):
            await _acknowledge(client, request.id, phone_requests.show(action, self._gate))
            return
        with self._gate.exclusive():
            if isinstance(action, ThreadReport) and not self._feed.takes_reports:
                self._put_off = True
            elif not self._post.has_answered(request.id):  # an erase is never carried out twice
                receipt = phone_requests.carry_out(action, self._gate)
                mirrored = receipt.ok and isinstance(
                    action, ForgetItem | ForgetLearned | EraseEverything
                )
                self._post.owe_receipt(request.id, receipt, after_profile=mirrored)

    async def _search(self, brain: Pairing) -> BrainClient | None:
        from oracle.link.discovery import addresses_of  # slow to import, and seldom needed

        async with aclosing(addresses_of(brain.identity)) as urls:
            async for url in urls:
                client = BrainClient(self._session, brain.model_copy(update={"url": url}))
                try:
                    await client.requests()
                except BrainError:
                    continue
                self._post.moved(brain, url)
                return client
        return None

    def _switch_state(self) -> SwitchState:
        switches = self._gate.switches
        return SwitchState(switches=switches.snapshot(), focus_until=switches.focus_until)


async def _each(client: BrainClient, *pushes: Callable[[BrainClient], Awaitable[None]]) -> None:
    """One that the Brain will not take must not hold up the others, which guard privacy."""
    refusal = None
    for push in pushes:
        try:
            await push(client)
        except StatusError as error:
            refusal = error
    if refusal:
        raise refusal


async def _acknowledge(client: BrainClient, request_id: str, receipt: Receipt) -> None:
    await client.send(f"requests/{quote(request_id, safe='')}/receipt", receipt)
