"""Holds each alert in memory for the open apps, and pushes it to the phones that did not show it.

As with the cloud, a push that cannot be recorded is not sent. The record holds no words.
"""

import asyncio
import logging
import secrets
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field
from datetime import UTC, datetime

from brain import privacy
from brain.alerts import web_push
from brain.alerts.settings import PushSettings
from brain.alerts.web_push import PushError
from brain.answers.cloud.egress import Admission, CloudAttempt, EgressLog
from brain.state.push import SigningKey, Subscription
from brain.state.store import BrainStore
from brain.state.worker import StoreWorker
from oracle.common.errors import OracleError
from oracle.common.llm.call import OK
from oracle.common.protocol.phone import PhoneAlert

log = logging.getLogger(__name__)

SHOWN_WITHIN_S = 2.0  # by an app that is open; a connection alone may be a dead one
RETRY_S = (5.0, 30.0)

_HELD_S = 60  # for an app that was reconnecting
_MOST_HELD = 50
_NAMES = {"reminder": "A reminder", "timer": "A timer", "event": "An event"}


class SubscriptionError(Exception):
    """The Brain will not push there."""


@dataclass
class _Held:
    alert: PhoneAlert
    until: float
    shown_on: set[str] = field(default_factory=set)


class AlertService:
    def __init__(self, settings: PushSettings, worker: StoreWorker, egress: EgressLog) -> None:
        self._settings, self._worker, self._egress = settings, worker, egress
        self._held: dict[str, deque[_Held]] = defaultdict(lambda: deque(maxlen=_MOST_HELD))
        self._pushing: dict[asyncio.Task[None], str] = {}  # and for which wearer

    def take(self, wearer: str, alert: PhoneAlert) -> None:
        if any(each.alert.id == alert.id for each in self._held[wearer]):
            return
        self._held[wearer].append(held := _Held(alert, time.monotonic() + _HELD_S))
        asyncio.get_running_loop().call_later(_HELD_S + 1, self._expire, wearer)
        self._worker.changes.announce(wearer)
        if alert.rings and not alert.private:
            self._pushing[task := asyncio.create_task(self._push(wearer, held))] = wearer
            task.add_done_callback(self._pushing.pop)

    def unshown(self, wearer: str, device: str) -> list[PhoneAlert]:
        return [each.alert for each in self._held[wearer] if device not in each.shown_on]

    def shown(self, wearer: str, device: str, alert: str) -> None:
        for each in self._held[wearer]:
            if each.alert.id == alert:
                each.shown_on.add(device)
        self._worker.changes.announce(wearer)

    async def key(self, wearer: str) -> SigningKey:
        return await self._worker.read(lambda store: store.push.key(wearer, web_push.new_key))

    async def subscribe(self, wearer: str, device: str, subscription: Subscription) -> None:
        if not self._settings.allows(subscription.endpoint):
            raise SubscriptionError("endpoint: its host is not in `push.services` in config.toml")
        trial, key = PhoneAlert(id="trial", kind="notice"), await self.key(wearer)
        try:
            web_push.sealed(trial, subscription, key, self._settings.contact)
        except ValueError as error:
            raise SubscriptionError("keys: nothing can be encrypted with these") from error
        await self._worker.write(wearer, lambda s: s.push.add(wearer, device, subscription))

    def drop_words(self, wearer: str) -> None:
        """Something was forgotten, and any of them may tell of it. What rings still does."""
        held = self._held[wearer]
        for each in list(held):
            each.alert = PhoneAlert(id=each.alert.id, kind=each.alert.kind)
            if not each.alert.rings:
                held.remove(each)

    def erase(self, wearer: str) -> None:
        self._held.pop(wearer, None)
        for task, whose in self._pushing.items():
            if whose == wearer:
                task.cancel()

    async def close(self) -> None:
        for task in self._pushing:
            task.cancel()
        await asyncio.gather(*self._pushing, return_exceptions=True)

    def _expire(self, wearer: str) -> None:
        held = self._held[wearer]
        while held and held[0].until <= time.monotonic():
            held.popleft()

    async def _push(self, wearer: str, held: _Held) -> None:
        await asyncio.sleep(SHOWN_WITHIN_S)
        try:
            phones = await self._worker.read(lambda store: _subscribed(store, wearer))
            await asyncio.gather(*(self._push_to(wearer, phone, held) for phone in phones))
        except OracleError as error:
            log.error("A push could not be recorded, and was not sent: %s", error)

    async def _push_to(self, wearer: str, device: str, held: _Held) -> None:
        for wait_s in (0, *RETRY_S):
            await asyncio.sleep(wait_s)
            try:
                if device not in held.shown_on:
                    await self._attempt(wearer, device, held.alert)
                return
            except PushError as error:
                log.warning("A push failed: %s", error)
                if error.gone:
                    await self._worker.write(wearer, lambda s: s.push.drop(wearer, [device]))
                if not error.passing:
                    return

    async def _attempt(self, wearer: str, device: str, alert: PhoneAlert) -> None:
        def allowed(store: BrainStore) -> Subscription | None:
            private = privacy.is_private(privacy.strictest(store, wearer))
            return None if private else _subscribed(store, wearer).get(device)

        to = await self._worker.read(allowed)
        if not (to and self._settings.allows(to.endpoint)):
            return
        body, headers = web_push.sealed(alert, to, await self.key(wearer), self._settings.contact)
        attempt = CloudAttempt(
            id=secrets.token_hex(8),
            wearer=wearer,
            at=datetime.now(UTC),
            provider="web-push",
            destination=to.service,
            model="",
            purpose="push",
            sent=f"{_NAMES[alert.kind]}, encrypted so that only your phone can read it.",
            most_usd=0,
        )

        async def still_allowed() -> bool:
            return bool(await self._worker.read(allowed))

        if await self._egress.admit(attempt, still_allowed) is not Admission.ADMITTED:
            return
        async with self._egress.sending(attempt, self._worker.changes.announce) as end:
            try:
                await web_push.send(to.endpoint, body, headers)
            except PushError as error:
                end.outcome = str(error)
                raise
            end.outcome = OK


def _subscribed(store: BrainStore, wearer: str) -> dict[str, Subscription]:
    """That of a revoked phone is deleted, and that of a doubted one waits."""
    devices, phones = store.devices.of(wearer), store.push.read(wearer).phones
    store.push.drop(wearer, phones.keys() - {device.id for device in devices})
    return {each.id: phones[each.id] for each in devices if each.id in phones and not each.doubted}
