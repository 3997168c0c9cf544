"""Exchanges with the Oracle, and what was learned from them."""

import math
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from datetime import UTC, datetime

from oracle.common.grammar.secrets import holds_a_secret
from oracle.common.protocol.feed import opener_key, summary_key
from oracle.common.protocol.replica import Copy
from oracle.common.protocol.switches import Switch
from oracle.common.protocol.talk import (
    MAX_BATCH,
    NOTE_KEPT,
    THREAD,
    Exchange,
    HistoryPush,
    Priors,
    RapportMirror,
)
from oracle.common.protocol.wire import SECRET_KEPT
from oracle.core.parser import Parser
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.items import LINE, Item, Role, Selection, Target
from oracle.privacy.store import Change, Recovered, Store, digest
from oracle.rapport.journal import Journal, Notes, notes_in, readable, records, rewrite
from oracle.rapport.record import Record
from oracle.rapport.tables import Chore, Row, TalkTable
from oracle.skills.profile.store import Profile
from oracle.skills.rapport import observing
from oracle.skills.rapport.quoting import with_quotes
from oracle.skills.rapport.requests import Feedback
from oracle.skills.rapport.view import mirror, view

FACT = "fact"

_COUNTED_KINDS = ("ask", "preference")
_UNSAID = {"summary": "", "interests": (), "dislikes": (), "ongoing": ""}


class Talks(Store):
    name, routes = "talks", ("history", "rapport")

    def __init__(self, gate: PrivacyGate) -> None:
        self._gate, self._journal = gate, gate[Journal]
        self._has_priors = False  # other members change them, so they are asked for at each start

    def check(self) -> None:
        self._journal.latest(1)
        if self._is_behind:
            self._gate.insist(lambda: self._journal.tidy(lambda table: table.mark_filled(False)))

    @property
    def _is_behind(self) -> bool:
        """It holds less than it has sent, as it does when its spool is lost."""
        sent = int(self._gate.outbox.cursors.get("history", "0 0").split()[0])
        return self._journal.read(lambda table: table.last_position) < sent

    def items(self, target: Target) -> Iterator[Item]:
        def rows(table: TalkTable) -> list[Row]:
            if target.quoted_in is not None:
                return table.with_facts()
            if (ids := target.linked) is not None:
                return table.linked(ids)
            span = target.span
            ends = (span.start.timestamp(), span.end.timestamp()) if span else (-math.inf, math.inf)
            return table.between(*ends)

        if target.roles != (Role.THING,) and None in (target.speakers or [None]):
            for record in records(self._journal.read(rows)):
                yield from self._items_in(record)

    def _items_in(self, record: Record) -> Iterator[Item]:
        said, verdict = record.exchange, record.verdict
        at, thread, own = said.at, said.conversation, (said.source, said.conversation)
        if verdict is None:
            yield Item(
                *(self.name, said.id, Role.TALK, LINE, said.said, at, said.source),
                links=(*own, *(record.quotes if said.kind != THREAD else ())),
                more=(said.reply,),
                kind=said.kind,
                counted=said.kind in _COUNTED_KINDS,
            )
        for fact in record.facts:
            yield Item(self.name, fact.id, Role.DRAWN, FACT, fact.text, at, said.source, own)
        if said.opener:
            when = None if verdict and verdict.turns else at
            links, topic = (thread, *record.quotes), (verdict.topic,) if verdict else ()
            key = opener_key(thread)
            yield Item(
                self.name, key, Role.DRAWN, "opener", said.opener, when, None, links, more=topic
            )
        if verdict and verdict.turns:
            drawn = (*verdict.interests, *verdict.dislikes, verdict.ongoing)
            key = summary_key(thread)
            yield Item(
                self.name,
                key,
                Role.DRAWN,
                "summary",
                verdict.summary,
                at,
                None,
                (thread,),
                more=drawn,
            )

    def remove(self, selection: Selection) -> None:
        """A thread of the feed goes whole here. The Brain reports again whatever is left of it."""
        items = selection.of(self.name)
        keys = {item.key for item in items}
        threads = {key.partition(".")[0] for key in keys if "." in key}

        def work(table: TalkTable) -> dict[str, object]:
            found = records(table.linked(keys))
            gone = [r for r in found if r.exchange.id in keys or r.exchange.conversation in threads]
            for record in found:
                if left := _without_facts(record, keys):
                    rewrite(table, left)
            table.remove(record.exchange.id for record in gone)
            times = {record.exchange.at for record in gone}
            return {
                "wishes": {k: w for k, w in notes_in(table).wishes.items() if w[1] not in times}
            }

        self._journal.change_notes(
            lambda notes: notes.changed(opener=None)
        )  # it may quote anything
        if items:
            self._journal.rework(work)

    def mute(self, threads: Container[str]) -> None:
        """The wearer deleted a fact that is in them, which the portrait must not go on saying."""

        def work(table: TalkTable) -> dict[str, object]:
            for record in records(table.linked(())):
                if record.verdict and record.exchange.conversation in threads:
                    verdict = record.verdict.model_copy(update=_UNSAID)
                    rewrite(table, record.model_copy(update={"verdict": verdict}))
            return {}

        self._journal.rework(work)

    def erase(self) -> None:
        def work(table: TalkTable) -> dict[str, object]:
            dial = notes_in(table).dial
            table.clear()
            table.mark_filled()
            return {"dial": dial}

        self._journal.rework(work)

    def export(self) -> Mapping[str, object]:
        held = records(self._journal.read(lambda table: table.after(0)))
        return {"exchanges": held, "rapport": self._journal.notes}

    def changes(self, cursors: Mapping[str, str], now: datetime | None) -> Iterator[Change]:
        sent, closed = map(int, cursors.get("history", "0 0").split())
        with self._gate.one_event():
            notes = self._journal.notes
            change = self._journal.read(
                lambda table: _history(table, sent, closed, self._for_the_brain)
            )
        if change:
            yield change
        elif notes.revision:
            cursor = self._rapport_cursor(notes)
            wants_priors = self._gate.switches[Switch.COHORTS] and not self._has_priors
            if wants_priors or cursors.get("rapport") != cursor:
                yield Change("rapport", cursor, self._rapport, answered=self._take_priors)

    def _for_the_brain(self, exchanges: list[Exchange]) -> list[Exchange]:
        """A line such as "no, 4418" shows no sign of a secret, but what it kept does."""
        sources = frozenset(each.source for each in exchanges)
        kept = self._gate.select(Target((Role.THING,), ids=sources)) if sources else ()
        secret = {thing.source for thing in kept if holds_a_secret(thing.text)}
        return [each.for_the_brain(secret=each.source in secret) for each in exchanges]

    def _rapport_cursor(self, notes: Notes) -> str:
        """What is learned fades, so it is sent daily."""
        gate, today = self._gate, datetime.now(UTC).date()
        return digest(
            [notes.revision, today, gate.switches[Switch.COHORTS], gate[Profile].user.revision]
        )

    def _rapport(self) -> RapportMirror:
        times = [record.exchange.at for record in self._journal.latest(1)]
        now = max([datetime.now(UTC).astimezone(), *times])
        return mirror(self._gate, view(self._gate, now))

    def _take_priors(self, answer: bytes) -> None:
        self._has_priors = True
        priors = tuple(Priors.model_validate_json(answer).items)
        self._journal.change_notes(lambda notes: notes.changed(priors=priors))

    @property
    def is_filled(self) -> bool:
        return self._journal.read(lambda table: table.is_filled) and not self._is_behind

    def fill(self, copy: Copy, deleted: Container[str], recovered: Recovered) -> None:
        held = self._journal.read(lambda t: {e.id for e in copy.exchanges if t.named(e.id)})
        lost = [each for each in copy.exchanges if each.id not in held and each.id not in deleted]
        parser = self._gate[Parser]
        facts = [fact for fact in copy.facts if fact.id not in deleted]

        def record_of(exchange: Exchange) -> Record:
            own = tuple(fact for fact in facts if fact.exchange == exchange.id)
            return with_quotes(
                self._gate, _reread(exchange, parser).model_copy(update={"facts": own})
            )

        found = list(map(record_of, lost))

        def work(table: TalkTable) -> dict[str, object]:
            for record in found:
                # The last conversation may have been cut off before it was distilled.
                last = record.exchange.conversation == lost[-1].conversation and not record.facts
                owed = Chore.EMBED | (Chore.DISTIL if last else Chore(0))
                table.add(record.exchange.id, record.stamp, "", owed)
                rewrite(table, record)
            table.mark_filled()
            return _settings_in(lost, notes_in(table), parser) | _unlearned(
                table, copy.unlearned_at
            )

        if found:
            self._journal.rework(work)
        else:
            self._journal.tidy(TalkTable.mark_filled)
        recovered.add("exchange", len(found))


def _without_facts(record: Record, keys: Container[str]) -> Record | None:
    """None if it loses none. One that does gives no more."""
    left = tuple(fact for fact in record.facts if fact.id not in keys)
    return (
        record.model_copy(update={"facts": left, "muted": True}) if left != record.facts else None
    )


def _history(
    table: TalkTable, sent: int, closed: int, shown: Callable[[list[Exchange]], list[Exchange]]
) -> Change | None:
    """The exchanges after `sent`, and the conversations after `closed` that have been distilled."""
    new = table.page(sent, MAX_BATCH)
    sent = max((row.position for row in new), default=sent)
    still_open = min((row.position for row in table.owing(Chore.DISTIL, 1)), default=sent + 1)
    ended = table.page(closed, max(min(MAX_BATCH, still_open - 1 - closed), 0))
    ended = [row for row in ended if row.position <= sent and row.position < still_open]
    if not (new or ended):
        return None
    closed = max((row.position for row in ended), default=closed)
    return Change(
        "history",
        f"{sent} {closed}",
        lambda: HistoryPush(
            exchanges=shown([record.exchange for record in records(new) if not record.verdict]),
            closed=list(dict.fromkeys(record.exchange.conversation for record in records(ended))),
        ),
    )


def _reread(exchange: Exchange, parser: Parser) -> Record:
    if exchange.said in (NOTE_KEPT, SECRET_KEPT):
        return Record(exchange=exchange, order=True)
    request = parser.parse(exchange.said, exchange.at)
    observed = observing.observe(exchange.said, request)
    order = request.route != "intent" and exchange.answers is None
    feedback = isinstance(request, Feedback)
    return Record(exchange=exchange, observed=observed, order=order, feedback=feedback)


def _settings_in(exchanges: Iterable[Exchange], notes: Notes, parser: Parser) -> dict[str, object]:
    """The style and the discovery that were last asked for, unless this hub was asked since."""
    asked: dict[str, tuple[str, datetime]] = {}
    for each in sorted(exchanges, key=lambda each: each.at):
        request = (
            parser.parse(each.said, each.at) if each.kind == Feedback.__name__.lower() else None
        )
        if isinstance(request, Feedback) and request.about != "answer":
            asked[request.about] = request.value, each.at
    dial, _ = asked.pop("discovery", (None, None))
    return {"wishes": asked | notes.wishes, "dial": notes.dial or dial}


def _unlearned(table: TalkTable, at: datetime | None) -> dict[str, object]:
    """What the wearer had the last hub unlearn, this one does not learn again."""
    if at is None:
        return {}
    before = (place for place, _ in readable(table.between(-math.inf, at.timestamp())))
    since = max(before, default=0)
    return {"since": max(since, notes_in(table).since), "unlearned_at": at}
