"""Keeping, reading and forgetting what was distilled from the wearer's own words."""

import uuid
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from oracle.common.facts.distilling import facts_in
from oracle.common.facts.retractions import still_meant
from oracle.common.facts.support import supports
from oracle.common.grammar.stances import contradicts, repeats
from oracle.common.protocol.talk import Fact
from oracle.common.protocol.wire import Studied
from oracle.common.text.words import tidy, words
from oracle.privacy.gate import PrivacyGate
from oracle.rapport.journal import Journal, notes_in, records, rewrite
from oracle.rapport.record import Record
from oracle.rapport.tables import Chore, TalkTable
from oracle.skills.profile.store import Profile

_MOST_AT_ONCE = 200


def distil(gate: PrivacyGate) -> int:
    """One pass over the exchanges that have had none. Says how many there were."""
    journal = gate[Journal]
    with gate.exclusive():
        waiting = records(journal.read(lambda table: table.owing(Chore.DISTIL, _MOST_AT_ONCE)))
        if not waiting:
            return 0
        known, keys, changed = _known(gate), [each.exchange.id for each in waiting], []
        for record in waiting:
            if (distilled := _with_facts(record, record.found_facts, "rule", known)) != record:
                changed.append(distilled)

        def work(table: TalkTable) -> None:
            for record in changed:
                rewrite(table, record)
            table.settle(Chore.DISTIL, keys)

        if changed:
            journal.keep(work)
        else:
            journal.settle(Chore.DISTIL, keys)
        return len(waiting)


def take_study(gate: PrivacyGate, studied: Studied) -> None:
    """A model's reading. Its topics must be words that were said, and its facts supported."""
    with gate.exclusive():
        known = _known(gate)

        def work(table: TalkTable) -> None:
            row = table.named(studied.exchange)
            if row is None or row.position <= notes_in(table).since:
                return
            for record in records([row]):
                take(table, record)

        def take(table: TalkTable, record: Record) -> None:
            if (seen := studied.observed) and not (record.order or record.feedback):
                said = set(words(record.exchange.said))
                topics = [t for t in map(str.lower, seen.topics) if set(words(t) or [""]) <= said]
                update = {"topics": topics or record.observed.topics}
                record = record.model_copy(update={"observed": seen.model_copy(update=update)})
            found = () if record.order else map(tidy, studied.facts)
            rewrite(table, _with_facts(record, found, "model", known))

        gate[Journal].keep(work)


def with_all(gate: PrivacyGate, said: Sequence[Record], proposed: Sequence[str]) -> list[Record]:
    """With the facts that the rules find, and those of a model's that each line supports.

    The lines are one talk, so nothing is drawn from what a later one takes back.
    """
    known, found = _known(gate), []
    for record, meant in zip(said, still_meant([r.exchange.said for r in said]), strict=True):
        ruled = _with_facts(record, facts_in(meant), "rule", known)
        supported = (text for text in map(tidy, proposed) if supports(meant, text))
        found.append(_with_facts(ruled, supported, "model", known))
    return found


def current(gate: PrivacyGate) -> list[Fact]:
    """Oldest first. A teach outranks a fact, whichever came first."""
    taught = gate[Profile].user.preferences
    return [fact for fact in gate[Journal].facts() if not _is_overruled(fact.text, taught)]


@lru_cache(maxsize=8_192)
def _is_overruled(fact: str, taught: tuple[str, ...]) -> bool:
    """Asked of every fact before every answer."""
    return any(contradicts(each, fact) for each in taught)


def _known(gate: PrivacyGate) -> list[str]:
    return [*gate[Profile].user.preferences, *(fact.text for fact in gate[Journal].facts())]


def _with_facts(
    record: Record, found: Iterable[str], by: Literal["rule", "model"], known: list[str]
) -> Record:
    """Those that are new are added to `known` too."""
    exchange, facts = record.exchange, list(record.facts)
    for text in found:
        is_new = not any(words(text) == words(old) or repeats(text, old) for old in known)
        if is_new and not record.muted and supports(exchange.said, text):
            known.append(text)
            source = {"source": exchange.said, "exchange": exchange.id, "at": exchange.at}
            facts.append(
                Fact.model_validate({"id": uuid.uuid4().hex, "text": text, "by": by} | source)
            )
    return record.model_copy(update={"facts": tuple(facts)})
