"""The day's side of the privacy gate."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import date, datetime

from oracle.day import saga
from oracle.day.agenda import Agenda, KeptNews, key_of, latest
from oracle.link.day import Entry, Fate, News, Notice, Plan
from oracle.memory.document import Document, MemoryDocument

Doomed = Callable[[datetime, str], bool]  # when it was said, and its words
Change = Callable[[Agenda], Agenda]


@dataclass(frozen=True)
class DayFiles:
    agenda: Document[Agenda] = field(default_factory=lambda: MemoryDocument(Agenda()))
    news: Document[KeptNews] = field(default_factory=lambda: MemoryDocument(KeptNews()))


class DayBook:
    def __init__(
        self,
        files: DayFiles,
        exclusive: Callable[[], AbstractContextManager[None]],
        require_keeping: Callable[[], None],
    ) -> None:
        self._files, self._exclusive, self._require_keeping = files, exclusive, require_keeping

    def check(self) -> None:
        self._files.agenda.read()
        self._files.news.read()

    @property
    def agenda(self) -> Agenda:
        return self._files.agenda.read()

    @property
    def plans(self) -> tuple[Plan, ...]:
        return self.agenda.plans

    @property
    def news(self) -> News:
        return self._files.news.read().news

    @property
    def first_day(self) -> date | None:
        return self._files.news.read().first_day

    @property
    def entries(self) -> list[Entry]:
        """Without those that were cancelled or done here, which the Brain may not know yet."""
        gone = {*self.agenda.withdrawn, *self.agenda.completed}
        return [entry for entry in self.news.entries if gone.isdisjoint((entry.uid, entry.key))]

    @property
    def notices(self) -> list[Notice]:
        """The hub's own and the Brain's, oldest first."""
        agenda = self.agenda
        cleared = set(agenda.cleared)
        theirs = [notice for notice in self.news.notices if notice.id not in cleared]
        return sorted([*agenda.missed, *theirs], key=lambda notice: notice.at)

    @property
    def contact_names(self) -> list[str]:
        return [contact.name for contact in self.news.contacts]

    @property
    def awaits_delivery(self) -> bool:
        told = self.news.deliveries
        on_phone = {key for key, delivery in told.items() if delivery.fate is Fate.ON_PHONE}
        return any(
            (draft.id not in told and (draft.approved or draft.recalled))
            or (draft.recalled and draft.id in on_phone)
            for draft in self.agenda.drafts
        )

    def texts(self) -> list[str]:
        agenda = self.agenda
        return [plan.title for plan in agenda.plans] + [draft.text for draft in agenda.drafts]

    def keep(self, change: Change) -> None:
        """For a change that adds something of what the wearer said or did."""
        with self._exclusive():
            self._require_keeping()
            self.update(change)

    def keep_plan(self, plan: Plan) -> None:
        with self._exclusive():
            self._require_keeping()
            self.revise(plan)

    def revise(self, plan: Plan) -> None:
        """Its calendar's copy is out of date now, and is dropped until the Brain sends it again."""
        with self._exclusive():
            self.update(lambda agenda: agenda.acknowledged([plan.id]).with_plan(plan))
            news = self.news
            entries = [entry for entry in news.entries if entry.uid != plan.id]
            self._store_news(news.model_copy(update={"entries": entries}), self.first_day)

    def update(self, change: Change) -> None:
        """For a change to what is kept already, which incognito and the Veil do not stop."""
        with self._exclusive():
            before = self.agenda
            if (after := change(before)) != before:
                self._files.agenda.write(after)

    def clear_notices(self, ids: list[str]) -> None:
        with self._exclusive():
            kept = self._files.news.read()
            theirs = [notice.id for notice in kept.news.notices if notice.id in ids]
            self.update(lambda a: a.acknowledged(ids).changed(cleared=latest(a.cleared, theirs)))
            self._store_news(kept.news, kept.first_day)

    def take_news(self, news: News, first_day: date) -> None:
        with self._exclusive():
            self._require_keeping()
            self._store_news(news, first_day)
            still_open = {entry.key for entry in news.entries}
            self.update(
                lambda a: a.changed(
                    deeds=saga.merged(a.deeds, news.deeds),
                    completed=tuple(uid for uid in a.completed if uid in still_open),
                )
            )

    def leave_brain(self) -> None:
        """What came from a Brain goes with it, and no other may send what it was to send."""
        with self._exclusive():
            self._store_news(News(), None)
            self.update(lambda a: a.changed(drafts=(), sync_wanted=(), cleared=(), completed=()))

    def forget(self, doomed: Doomed) -> int:
        """Says how many things went. What was synced stays, since it would only come back."""
        with self._exclusive():
            agenda = self.agenda
            plans = {plan.id for plan in agenda.plans if doomed(plan.made, plan.title)}
            drafts = tuple(
                draft
                for draft in agenda.drafts
                if not (doomed(draft.at, draft.text) or doomed(draft.at, draft.to))
            )
            notices = [notice.id for notice in self.notices if doomed(notice.at, notice.text)]
            copies = {key_of(plan) for plan in plans}
            self.update(
                lambda a: a.without_plans(plans).acknowledged(copies).changed(drafts=drafts)
            )
            self.clear_notices(notices)
            return len(plans) + len(agenda.drafts) - len(drafts) + len(notices)

    def erase(self) -> None:
        with self._exclusive():
            emptied = self.agenda.without_plans({plan.id for plan in self.plans})
            self._files.agenda.write(Agenda(withdrawn=emptied.withdrawn))
            self._files.news.write(KeptNews())

    def _store_news(self, news: News, first_day: date | None) -> None:
        withdrawn, cleared = set(self.agenda.withdrawn), set(self.agenda.cleared)
        left = {
            "entries": [entry for entry in news.entries if entry.uid not in withdrawn],
            "notices": [notice for notice in news.notices if notice.id not in cleared],
        }
        kept = KeptNews(first_day=first_day, news=news.model_copy(update=left))
        if kept != self._files.news.read():
            self._files.news.write(kept)
