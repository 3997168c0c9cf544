"""Carries forgetting into the Brain's feed, and one opener a day back for the glasses."""

from datetime import datetime

from oracle.link.client import BrainClient
from oracle.link.feed import MAX_ERASURES, Erasures, Mused, Musing
from oracle.privacy import PrivacyGate
from oracle.rapport import prompting
from oracle.rapport.settings import RapportSettings


class FeedCourier:
    def __init__(self, gate: PrivacyGate, settings: RapportSettings) -> None:
        self._gate, self._journal, self._settings = gate, gate.journal, settings
        self._looked: object = None

    @property
    def takes_reports(self) -> bool:
        """Not until the Brain has been told what to forget, as a report may hold that."""
        gate = self._gate
        return gate.learns and not (self._journal.notes.erasures or gate.post.due_erase())

    async def push(self, client: BrainClient) -> None:
        """Nothing goes under the Veil or in incognito."""
        while self._gate.keeps and (due := self._journal.notes.erasures[:MAX_ERASURES]):
            await client.send("feed/erasures", Erasures(items=list(due)))
            self._journal.told(due)

    async def fetch(self, client: BrainClient, now: datetime | None) -> None:
        """It looks once in an hour."""
        gate = self._gate
        if now is None or self._looked == (hour := (now.date(), now.hour)):
            return
        self._looked = hour
        if not prompting.is_wanted(gate, self._settings, now):
            return
        async for part in client.ask(Musing(query="?")):
            with gate.exclusive():
                if isinstance(part, Mused) and part.thread and self.takes_reports:
                    prompting.hold(gate, part.text, now)
