"""The day's side of the privacy gate."""

from collections.abc import Callable, Collection
from copy import copy
from datetime import date

from oracle.common.day import saga
from oracle.common.errors import NotKeptError
from oracle.common.protocol.day import Entry, Fate, News, Notice, Plan
from oracle.common.protocol.wire import SECRET_KEPT
from oracle.common.storage.document import MemoryDocument
from oracle.common.text.words import stems
from oracle.privacy.guard import Guard
from oracle.skills.agenda.guests import GuestTimers
from oracle.skills.agenda.state import Agenda, KeptNews, latest

Change = Callable[[Agenda], Agenda]

_OF_A_LENGTH = stems("day hour minute second and")


class DayBook:
    """A timer or an alarm that is set in incognito is held in memory, for as long as it lasts."""

    def __init__(self, guard: Guard) -> None:
        self._guard, self._exclusive = guard, guard.exclusive
        self._stored = guard.document("agenda.json", Agenda())
        self._held = guard.volatile("agenda", Agenda())
        self._news = guard.document("news.json", KeptNews())

    def for_guests(self) -> "DayBook":
        book = copy(self)
        book._stored, book._held = GuestTimers(self._stored), GuestTimers(self._held)
        book._news = MemoryDocument(KeptNews())
        return book

    def check(self) -> None:
        self._stored.read()
        self._news.read()

    @property
    def agenda(self) -> Agenda:
        stored, held = self.stored, self._held.read()
        if not self.holds_private:
            return stored
        return stored.changed(
            plans=(*stored.plans, *held.plans),
            missed=(*stored.missed, *held.missed),
            cancellations=(*stored.cancellations, *held.cancellations),
        )

    @property
    def stored(self) -> Agenda:
        """Without what is held in memory, none of which may ever be sent."""
        return self._stored.read()

    @property
    def holds_private(self) -> bool:
        held = self._held.read()
        return bool(held.plans or held.cancellations or held.missed)

    @property
    def plans(self) -> tuple[Plan, ...]:
        return self.agenda.plans

    @property
    def news(self) -> News:
        return self._news.read().news

    @property
    def first_day(self) -> date | None:
        return self._news.read().first_day

    @property
    def entries(self) -> list[Entry]:
        return self.still_wanted(self.news.entries)

    def still_wanted(self, entries: list[Entry]) -> list[Entry]:
        """Without those that were cancelled or done here, which the Brain may not know yet."""
        gone = {*self.agenda.withdrawn, *self.agenda.completed}
        return [self._titled(e) for e in entries if gone.isdisjoint((e.uid, e.key))]

    def _titled(self, entry: Entry) -> Entry:
        """A calendar's copy of a plan lacks its title, if that holds a secret."""
        plans = self.plans if entry.title == SECRET_KEPT else ()
        title = next((plan.title for plan in plans if plan.id == entry.uid), None)
        return entry.model_copy(update={"title": title}) if title else entry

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
            self._guard.require_keeping()
            self.update(change)

    def keep_plan(self, plan: Plan) -> None:
        with self._exclusive():
            if plan.kind != "timer":
                self._guard.require_keeping()
            self.revise(plan)

    def revise(self, plan: Plan) -> None:
        """Its calendar's copy is out of date now, and is dropped until the Brain sends it again."""
        with self._exclusive():
            self.update(lambda agenda: agenda.acknowledged([plan.id]).with_plan(plan))
            news = self.news
            entries = [entry for entry in news.entries if entry.uid != plan.id]
            self._store_news(news.model_copy(update={"entries": entries}), self.first_day)

    def update(self, change: Change) -> None:
        """Under the Veil and in incognito, it may change what is kept and may add nothing."""
        with self._guard.housekeeping():
            before = self.agenda
            if (after := change(before)) == before:
                return
            private = set(_plans_in(self._held.read()))
            if not self._guard.keeps:
                private |= _plans_in(after).keys() - _plans_in(before).keys()
            held, stored = _parted(after, private)
            if not self._guard.keeps and _adds_words(self.stored, stored, held):
                raise NotKeptError
            if stored != self.stored:
                self._stored.write(stored)
            self._held.write(held)

    def clear_notices(self, ids: list[str]) -> None:
        with self._exclusive():
            kept = self._news.read()
            theirs = [notice.id for notice in kept.news.notices if notice.id in ids]
            self.update(lambda a: a.acknowledged(ids).changed(cleared=latest(a.cleared, theirs)))
            self._store_news(kept.news, kept.first_day)

    def take_news(self, news: News, first_day: date) -> None:
        with self._exclusive():
            self._guard.require_keeping()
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
            self.update(
                lambda a: a.changed(drafts=(), settled=(), sync_wanted=(), cleared=(), completed=())
            )

    def erase(self) -> None:
        """No plan is withdrawn, since what was written to a calendar is the wearer's own now."""
        self._stored.write(Agenda(withdrawn=self.stored.withdrawn, filled=True))
        self._held.write(Agenda())
        self._news.write(KeptNews())

    def _store_news(self, news: News, first_day: date | None) -> None:
        withdrawn, cleared = set(self.agenda.withdrawn), set(self.agenda.cleared)
        left = {
            "entries": [entry for entry in news.entries if entry.uid not in withdrawn],
            "notices": [notice for notice in news.notices if notice.id not in cleared],
        }
        kept = KeptNews(first_day=first_day, news=news.model_copy(update=left))
        if kept != self._news.read():
            with self._guard.housekeeping():  # `take_news` alone adds any, and it asks first
                self._news.write(kept)


def _plans_in(agenda: Agenda) -> dict[str, Plan]:
    cancelled = (plan for each in agenda.cancellations for plan in each.plans)
    return {plan.id: plan for plan in (*cancelled, *agenda.plans)}


def _parted(agenda: Agenda, private: Collection[str]) -> tuple[Agenda, Agenda]:
    """What concerns these plans, and the rest."""
    if not private:
        return Agenda(), agenda
    rest = agenda.without_cancelled(private).changed(
        plans=tuple(plan for plan in agenda.plans if plan.id not in private),
        missed=tuple(notice for notice in agenda.missed if notice.id not in private),
        withdrawn=tuple(key for key in agenda.withdrawn if key not in private),
    )
    held = agenda.without_cancelled(_plans_in(rest))
    return Agenda(
        plans=tuple(plan for plan in agenda.plans if plan.id in private),
        missed=tuple(notice for notice in agenda.missed if notice.id in private),
        cancellations=held.cancellations,
    ), rest


def _adds_words(before: Agenda, after: Agenda, held: Agenda) -> bool:
    def worded(agenda: Agenda) -> frozenset[str]:
        texts = [plan.title for plan in _plans_in(agenda).values()]
        return stems(" ".join([*texts, *(f"{d.to} {d.text}" for d in agenda.drafts)]))

    added = worded(after) - worded(before) - _OF_A_LENGTH
    return not all(map(str.isdigit, added)) or any(plan.kind != "timer" for plan in held.plans)
