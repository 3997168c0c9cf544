"""Carries conversations and the communication brief to the Brain, and priors back."""

from datetime import UTC, datetime

from oracle.link.client import BrainClient
from oracle.link.talk import MAX_BATCH, HistoryPush
from oracle.memory.talks import Chore
from oracle.privacy import PrivacyGate
from oracle.rapport.journal import Notes, records
from oracle.rapport.settings import RapportSettings
from oracle.rapport.view import mirror, view
from oracle.switches import Switch


class TalkCourier:
    def __init__(self, gate: PrivacyGate, settings: RapportSettings) -> None:
        self._gate, self._journal, self._settings = gate, gate.journal, settings
        self._sent: object = None

    def reconnected(self) -> None:
        self._sent = None

    async def push(self, client: BrainClient) -> None:
        """Nothing goes under the Veil or in incognito."""
        gate = self._gate
        with gate.exclusive():
            notes, today = self._journal.notes, datetime.now(UTC).date()
            state = (
                notes.revision,
                notes.closed,
                today,
                gate.switches[Switch.COHORTS],
                gate.user.preferences,
            )
            if state == self._sent or not gate.keeps or not notes.revision:
                return
        while batch := self._due():
            await client.send("history", batch)
            self._delivered(batch)
        with gate.exclusive():
            if not gate.keeps:
                return
            times = [record.exchange.at for record in self._journal.latest(1)]
            seen = view(gate, self._settings, max([datetime.now(UTC).astimezone(), *times]))
            shown, sequence = mirror(gate, seen), gate.post.next_sequence()
        priors = tuple((await client.rapport(shown, sequence)).items)
        self._sent = state
        if priors != notes.priors and gate.keeps:
            self._journal.change_notes(lambda now: now.changed(priors=priors))

    def _due(self) -> HistoryPush | None:
        with self._gate.exclusive():
            notes = self._journal.notes
            unsent = records(self._journal.read(lambda t: t.owing(Chore.SEND, MAX_BATCH)))
            batch = HistoryPush(
                exchanges=[record.exchange for record in unsent],
                closed=list(notes.closed[:MAX_BATCH]) if len(unsent) < MAX_BATCH else [],
                forgotten=list(notes.forgotten[: 10 * MAX_BATCH]),
            )
            return batch if self._gate.keeps and batch != HistoryPush() else None

    def _delivered(self, batch: HistoryPush) -> None:
        def rest(notes: Notes) -> Notes:
            return notes.changed(
                closed=tuple(key for key in notes.closed if key not in batch.closed),
                forgotten=tuple(key for key in notes.forgotten if key not in told),
            )

        told = set(batch.forgotten)
        with self._gate.exclusive():
            self._journal.read(
                lambda t: t.settle(Chore.SEND, [each.id for each in batch.exchanges])
            )
            self._journal.change_notes(rest)
