"""Pairing, for callers with no event loop."""

import asyncio
import socket

import aiohttp

from oracle.link.client import BrainClient, BrainError
from oracle.link.courier import Courier
from oracle.link.outbox import Pairing
from oracle.link.pairing_code import PairingCode
from oracle.privacy import PrivacyGate


def pair(gate: PrivacyGate, code: PairingCode) -> Pairing:
    async def work() -> Pairing:
        async with aiohttp.ClientSession() as session:
            courier = Courier(gate, session)
            brain = await courier.pair(code, socket.gethostname())
            await courier.connect()
            return brain

    return asyncio.run(work())


def is_accepted(gate: PrivacyGate, url: str) -> bool:
    """Whether the hub is paired with a Brain at this address that still takes its token."""

    async def work(brain: Pairing) -> bool:
        async with aiohttp.ClientSession() as session:
            try:
                await BrainClient(session, brain).requests()
            except BrainError:
                return False
            return True

    brain = gate.post.brain
    return brain is not None and brain.url == url and asyncio.run(work(brain))
