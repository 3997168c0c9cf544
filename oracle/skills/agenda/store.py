"""Plans, drafts and notices. What was synced is not here, since it would only come back."""

from collections.abc import Container, Iterator, Mapping
from datetime import datetime

from oracle.common.day import saga
from oracle.common.grammar.secrets import holds_a_secret
from oracle.common.protocol.day import DayMirror, Fate, Notice, key_of
from oracle.common.protocol.replica import Copy
from oracle.common.protocol.wire import SECRET_KEPT
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.items import NOBODY, Item, Role, Selection, Target
from oracle.privacy.store import Change, Recovered, Store, digest
from oracle.recall.secret_words import SecretWords
from oracle.skills.agenda.book import DayBook
from oracle.skills.agenda.replies import timer_name
from oracle.skills.agenda.state import Agenda, is_on_its_way, latest, sort_of

_UNNAMED = "a timer"


class AgendaStore(Store):
    name, routes = "agenda", ("day",)

    def __init__(self, gate: PrivacyGate) -> None:
        self._day, self._secrets = gate[DayBook], gate[SecretWords]

    def check(self) -> None:
        self._day.check()

    def items(self, target: Target) -> Iterator[Item]:
        agenda = self._day.agenda
        plans = {plan.id: plan for each in agenda.cancellations for plan in each.plans}
        live = {plan.id: plan for plan in agenda.plans}
        for plan in (plans | live).values():
            name = timer_name(plan.title) if plan.kind == "timer" else ""
            is_open = plan.id in live and not plan.done
            yield Item(
                *(
                    self.name,
                    plan.id,
                    Role.THING,
                    sort_of(plan),
                    plan.title,
                    plan.made,
                    plan.source,
                ),
                alias="" if name == _UNNAMED else name,
                repeats=is_open and bool(plan.rule),
                over=not is_open,
            )
        for draft in (*agenda.drafts, *(each.draft for each in agenda.settled)):
            said = (draft.text, draft.at, draft.source)
            noun = "call" if draft.channel == "call" else "message"
            over = draft not in agenda.drafts
            yield Item(self.name, draft.id, Role.THING, noun, *said, more=(draft.to,), over=over)
        for notice in self._day.notices:
            told, about = (notice.text, notice.at, None), notice.id.partition(".")[0]
            if notice not in agenda.missed:
                yield Item(self.name, notice.id, Role.THING, "notification", *told, speaker=NOBODY)
            else:
                key = f"missed {notice.id}"
                yield Item(self.name, key, Role.DRAWN, "notice", *told, (about,), copied=False)

    def remove(self, selection: Selection) -> None:
        keys = {item.key for item in selection.of(self.name)}
        if not keys:
            return

        def change(agenda: Agenda) -> Agenda:
            drafts = tuple(draft for draft in agenda.drafts if draft.id not in keys)
            settled = tuple(each for each in agenda.settled if each.draft.id not in keys)
            agenda = agenda.without_plans(keys).without_cancelled(keys)
            return agenda.acknowledged({*map(key_of, keys)}).changed(drafts=drafts, settled=settled)

        self._day.update(change)
        self._day.clear_notices([key.removeprefix("missed ") for key in keys])

    def erase(self) -> None:
        self._day.erase()

    def export(self) -> Mapping[str, object]:
        return {"agenda": self._day.stored, "news": self._day.news}

    def changes(self, cursors: Mapping[str, str], now: datetime | None) -> Iterator[Change]:
        """With no time, there is no telling whether a yes is still good, so the day waits."""
        told_of = self._day.news.deliveries
        if any(is_on_its_way(draft, told_of) for draft in self._day.stored.drafts):
            if now is None:
                return
            self._day.update(lambda agenda: agenda.lapsed(now, told_of))
        agenda = self._day.stored
        if cursors.get("day") != (cursor := digest([agenda.mirror(), self._secrets.lock])):
            yield Change("day", cursor, lambda: self._for_the_brain(agenda).mirror())

    def _for_the_brain(self, agenda: Agenda) -> Agenda:
        """It has the secret in a message only from the yes until the message has gone."""
        sealed, over = self._secrets.sealed, (Fate.SENT, Fate.HANDED_OVER)
        return agenda.changed(
            plans=tuple(sealed(agenda.plans)),
            drafts=tuple(each if each.approved else sealed([each])[0] for each in agenda.drafts),
            missed=tuple(
                _saying(each, SECRET_KEPT) if holds_a_secret(each.text) else each
                for each in agenda.missed
            ),
            settled=tuple(
                each
                for each in agenda.settled
                if not (each.fate in over and holds_a_secret(each.draft.text))
            ),
        )

    def _opened(self, agenda: Agenda) -> Agenda:
        plans = self._secrets.opened(agenda.plans)
        titles = {plan.id: plan.title for plan in plans}
        return agenda.changed(
            plans=tuple(plans),
            drafts=tuple(self._secrets.opened(agenda.drafts)),
            missed=tuple(
                _saying(each, titles.get(each.id, each.text)) if each.text == SECRET_KEPT else each
                for each in agenda.missed
            ),
        )

    @property
    def is_filled(self) -> bool:
        return self._day.stored.filled

    def fill(self, copy: Copy, deleted: Container[str], recovered: Recovered) -> None:
        before = {plan.id for plan in self._day.plans}
        self._day.keep(lambda agenda: self._opened(_merged(agenda, copy.day, deleted)))
        held = self._day.stored
        recovered.unread += sum(each.is_sealed for each in (*held.plans, *held.drafts))
        for plan in self._day.plans:
            recovered.add(sort_of(plan), plan.id not in before and not plan.done)


def _saying(notice: Notice, text: str) -> Notice:
    return notice.model_copy(update={"text": text})


def _merged(agenda: Agenda, copy: DayMirror, deleted: Container[str]) -> Agenda:
    """The copy has only the drafts that still wait for a yes."""
    plans, withdrawn = {plan.id: plan for plan in agenda.plans}, set(agenda.withdrawn)
    for plan in copy.plans:
        later = plan.id not in plans or plan.revision > plans[plan.id].revision
        if later and plan.id not in withdrawn and plan.id not in deleted:
            plans[plan.id] = plan
    agenda = agenda.changed(plans=tuple(plans.values())).without_plans(copy.withdrawn)
    drafts = {
        draft.id: draft for draft in (*copy.drafts, *agenda.drafts) if draft.id not in deleted
    }
    for notice in copy.missed if not agenda.filled else ():
        if notice.id not in deleted and notice.id not in withdrawn:
            agenda = agenda.with_missed(notice)
    return agenda.changed(
        withdrawn=latest(copy.withdrawn, agenda.withdrawn),
        completed=latest(copy.completed, agenda.completed),
        drafts=tuple(drafts.values()),
        deeds=saga.merged(agenda.deeds, copy.deeds),
        filled=True,
    )
