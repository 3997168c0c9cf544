"""`oracle restore`: a new hub takes up the Brain's copy of the profile and the conversations."""

import asyncio
from dataclasses import dataclass
from datetime import datetime

import aiohttp

from oracle.errors import OracleError
from oracle.language.parser import parse
from oracle.language.requests import Feedback
from oracle.link.client import BrainClient
from oracle.link.outbox import Pairing
from oracle.link.talk import Exchange, Recollections
from oracle.link.wire import Message
from oracle.memory.talks import Chore
from oracle.memory.user_model import MAX_PREFERENCES, UserModel
from oracle.privacy import PrivacyGate
from oracle.rapport import facts, observing
from oracle.rapport.journal import Notes
from oracle.rapport.record import Record


class _Profile(Message):
    name: str | None = None
    interests: list[str] = []
    people: list[str] = []
    preferences: list[str] = []
    observations: int = 0


@dataclass(frozen=True)
class Restored:
    name: str | None
    preferences: int
    exchanges: int


def restore(gate: PrivacyGate) -> Restored:
    """What this hub has been taught already is kept, and outranks the copy."""
    if (brain := gate.post.brain) is None:
        raise OracleError("no Brain is paired; run `oracle pair` first")
    if not gate.keeps:
        raise OracleError("nothing is kept under the Veil or in incognito; turn that off first")
    profile, exchanges = asyncio.run(_fetch(brain))
    if profile == _Profile() and not exchanges:
        raise OracleError("the Brain holds nothing for this wearer")
    with gate.exclusive():
        gate.learn(lambda user: _merged(user, profile))
        forgotten = set(gate.journal.notes.forgotten)
        exchanges = [each for each in exchanges if gate.learns and each.id not in forgotten]
        if exchanges:
            gate.journal.add([_record(each) for each in exchanges], Chore.DISTIL | Chore.EMBED)
            gate.journal.keep_notes(lambda notes: _with_wishes(notes, exchanges))
            while facts.distil(gate, tell_brain=False):
                pass
    return Restored(gate.user.name, len(profile.preferences), len(exchanges))


async def _fetch(brain: Pairing) -> tuple[_Profile, list[Exchange]]:
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as session:
        client = BrainClient(session, brain)
        profile, exchanges, route = await client.get("profile", _Profile), [], "history/exchanges"
        page = await client.get(route, Recollections)
        while page.exchanges:
            exchanges += page.exchanges
            if not page.more:
                break
            page = await client.get(f"{route}?after={exchanges[-1].id}", Recollections)
    return profile, exchanges


def _merged(user: UserModel, profile: _Profile) -> UserModel:
    """The copy has no counts, so its order stands in for them."""
    preferences = dict.fromkeys([*profile.preferences, *user.preferences])
    return user.changed(
        name=user.name or profile.name,
        preferences=tuple(preferences)[-MAX_PREFERENCES:],
        topics=dict.fromkeys(profile.interests[::-1], 1) | user.topics,
        people=dict.fromkeys(profile.people[::-1], 1) | user.people,
        observations=max(user.observations, profile.observations),
    )


def _record(exchange: Exchange) -> Record:
    request = parse(exchange.said, exchange.at)
    observed = observing.observe(exchange.said, request)
    order = request.route != "intent" and exchange.answers is None
    feedback = isinstance(request, Feedback)
    return Record(exchange=exchange, observed=observed, order=order, feedback=feedback)


def _with_wishes(notes: Notes, exchanges: list[Exchange]) -> Notes:
    """The style and the discovery that were last asked for, unless this hub was asked since."""
    asked: dict[str, tuple[str, datetime]] = {}
    for each in sorted(exchanges, key=lambda each: each.at):
        request = parse(each.said, each.at) if each.kind == Feedback.__name__.lower() else None
        if isinstance(request, Feedback) and request.about != "answer":
            asked[request.about] = request.value, each.at
    dial, _ = asked.pop("discovery", (None, None))
    return notes.changed(wishes=asked | notes.wishes, dial=notes.dial or dial)
