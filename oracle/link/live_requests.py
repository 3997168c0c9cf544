"""What the phone asks of a running hub and waits for. The Brain passes it on, and stores none.

To add one: a message in `Showing`, its case in `_answer`, and a route that calls `ask_hub`.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import assert_never

from dateutil.tz import tzlocal

from oracle.common.errors import NotKeptError, OracleError
from oracle.common.protocol.talk import NOTE_KEPT
from oracle.common.protocol.wire import (
    EditNote,
    ForgetItem,
    ForgetLearned,
    ForgetNote,
    Live,
    Receipt,
    SendCount,
    SendExport,
    SendMoments,
    SendNotes,
    SendWords,
    Showing,
    Talking,
)
from oracle.link import phone_notes, phone_requests, phone_talk
from oracle.link.client import BrainClient, BrainError
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.items import Role, Target, tally
from oracle.recall.store import Vault
from oracle.recall.vault import Scope
from oracle.skills.agenda.book import DayBook
from oracle.skills.forget import unlearning
from oracle.skills.forget.replies import amounts
from oracle.skills.rapport.store import Talks
from oracle.skills.review import moments

_WITHHELD = Receipt(ok=False, detail="The hub sends nothing under the Veil or in incognito.")
_REMEMBERED = 1_000  # ids. The Brain offers a request only while a phone waits for it.


class LiveRequests:
    """Each is carried out at most once, in a task of its own, so none holds up a switch."""

    def __init__(
        self,
        gate: PrivacyGate,
        listener: Callable[[], phone_talk.PhoneListener | None] = lambda: None,
    ) -> None:
        self._gate, self._listener = gate, listener
        self._taken: deque[str] = deque(maxlen=_REMEMBERED)
        self._tasks: set[asyncio.Task[None]] = set()

    def take(self, request: str, action: Live, client: BrainClient) -> None:
        if request not in self._taken:
            self._taken.append(request)
            self._tasks.add(task := asyncio.create_task(self._reply(request, action, client)))
            task.add_done_callback(self._tasks.discard)

    async def _reply(self, request: str, action: Live, client: BrainClient) -> None:
        with suppress(BrainError):  # the Brain tells the phone that no answer came
            if isinstance(action, Talking):
                return await phone_talk.reply(request, action, self._listener(), client, self._gate)
            try:
                await client.acknowledge(request, answer(action, self._gate))
            except NotKeptError:  # the wearer went private before it could leave
                await client.acknowledge(request, _WITHHELD)


def answer(action: Showing, gate: PrivacyGate) -> Receipt:
    try:
        with gate.one_event():
            return Receipt(ok=True, export=_answer(action, gate)) if gate.keeps else _WITHHELD
    except OracleError as error:
        return phone_requests.refusal(error)


def _answer(action: Showing, gate: PrivacyGate) -> dict[str, object]:
    match action:
        case SendExport():
            return gate.export()
        case SendMoments():
            return _moments(action, gate)
        case SendCount():
            counts = _count(action, gate)
            return {"counts": counts, "summary": amounts(counts)}
        case SendWords():
            return {"words": _taught_with(action, gate)}
        case SendNotes():
            return dict(phone_notes.page(action, gate))
        case EditNote():
            return dict(phone_notes.edit(action, gate))
        case _:
            assert_never(action)


def _moments(action: SendMoments, gate: PrivacyGate) -> dict[str, object]:
    end = min(action.end, datetime.now(UTC))
    found = moments.between(gate, gate[DayBook].stored.plans, action.start, end, tzlocal())
    total = gate[Vault].rows.count(Scope(start=action.start, end=end))
    return {"moments": found, "total": total if total > moments.MOST else len(found)}


def _count(action: SendCount, gate: PrivacyGate) -> dict[str, int]:
    match action.of:
        case ForgetItem() as item:
            return tally(phone_requests.meant(item, gate).selection.items)
        case ForgetLearned() as learned:
            return tally(unlearning.meant(learned, gate).selection.items)
        case ForgetNote() as note:
            return tally(phone_notes.meant(note, gate).selection.items)
    return tally(gate.select(Target()))


def _taught_with(action: SendWords, gate: PrivacyGate) -> dict[str, str]:
    """A hub that was filled from the Brain has the note, and not the line that taught it."""
    said = list(gate[Talks].select(Target((Role.TALK,), ids=frozenset(action.exchanges))))
    sources = frozenset(line.source or "" for line in said if line.text == NOTE_KEPT)
    notes = {
        note.source: note.text for note in gate[Vault].select(Target((Role.THING,), ids=sources))
    }
    found = {i.key: notes.get(i.source) if i.text == NOTE_KEPT else i.text for i in said}
    return {key: text for key, text in found.items() if text}
