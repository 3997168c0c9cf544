"""The phone's own conversation with the hub, and the alerts that are passed to it.

This is all that is sent in incognito with words in it: the answer to a line that the phone has
just sent, which goes back to that caller through the Brain's memory.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import Protocol

from oracle.common.errors import NotKeptError, OracleError
from oracle.common.protocol.phone import PhoneAlert, Speech, Talked
from oracle.common.protocol.switches import Switch
from oracle.common.protocol.wire import GetReady, Message, Receipt, SendSpeech, Talk, Talking
from oracle.link import phone_requests
from oracle.link.client import BrainClient, BrainError, RefusedError
from oracle.privacy.gate import PrivacyGate

log = logging.getLogger(__name__)

_STARTING = Receipt(ok=False, detail="The hub is still starting.")
_ALERT_RETRY_S = (0.5, 1, 2, 4, 8, 15, 30, 60)  # long enough for a Brain to restart


class PhoneListener(Protocol):
    """The daemon's side. Each method blocks."""

    def get_ready(self, asked: GetReady, /) -> None: ...
    def talk(self, line: Talk, recording: bytes | None) -> Talked: ...
    def speak(self, asked: SendSpeech) -> Speech: ...


async def reply(
    request: str,
    action: Talking,
    listener: PhoneListener | None,
    client: BrainClient,
    gate: PrivacyGate,
) -> None:
    recording = None
    if isinstance(action, Talk) and action.recorded and not gate.switches[Switch.VEIL]:
        recording = await client.recording(request)
    receipt = (
        await asyncio.to_thread(_answer, action, recording, listener) if listener else _STARTING
    )
    await client.acknowledge(request, receipt, to_a_caller=True)


def _answer(action: Talking, recording: bytes | None, listener: PhoneListener) -> Receipt:
    answer = Message()
    try:
        match action:
            case Talk():
                answer = listener.talk(action, recording)
            case SendSpeech():
                answer = listener.speak(action)
            case GetReady():
                listener.get_ready(action)
    except OracleError as error:
        return phone_requests.refusal(error)
    return Receipt(ok=True, export=answer.model_dump())


async def pass_on(alert: PhoneAlert, connected: Callable[[], BrainClient | None]) -> None:
    """The Brain knows an alert by its id, so sending it again is safe."""
    for wait_s in _ALERT_RETRY_S:
        try:
            if client := connected():
                return await _send(alert, client)
        except RefusedError:
            return None
        except BrainError:
            pass
        await asyncio.sleep(wait_s)
    log.warning("an alert did not reach the phone, as the Brain was away")
    return None


def without_words(alert: PhoneAlert) -> PhoneAlert:
    return PhoneAlert(id=alert.id, kind=alert.kind, private=True)


async def _send(alert: PhoneAlert, client: BrainClient) -> None:
    try:
        await client.send("alerts", alert.for_the_brain(), wordless=alert.private)
    except NotKeptError:  # the wearer went private before it could leave
        if alert.rings:
            await _send(without_words(alert), client)
