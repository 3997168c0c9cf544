"""Notes that speak of a day, for that day's brief."""

from dataclasses import replace
from datetime import timedelta

from hardware.cards import ListCard
from oracle.common.day.times import Stretch
from oracle.common.grammar.secrets import holds_a_secret
from oracle.common.protocol.wire import Source
from oracle.common.text.phrases import some
from oracle.core.outcomes import Context, Outcome
from oracle.recall.notes.statements import Arity
from oracle.skills.notes.history import Notebook

_MOST = 12


def with_dated_notes(brief: Outcome, stretch: Stretch, context: Context) -> Outcome:
    first = stretch.start.date()
    last = max(first, (stretch.end - timedelta(seconds=1)).date())
    found = [
        told
        for told in context.gate[Notebook].histories.all
        if told.day and told.key and told.holds and told.day.falls_in(first, last)
        if told.says.arity is not Arity.DEED and not holds_a_secret(told.note)
    ][-_MOST:]
    if not found:
        return brief
    texts = [told.as_of(context.local.date()) for told in found]
    more = f" You told me {some([f'“{text}”' for text in texts])}."
    return replace(
        brief,
        reply=brief.reply + more,
        terse=brief.terse and brief.terse + more,
        cards=(*brief.cards, ListCard("Notes", tuple(texts))),
        sources=(*brief.sources, *(Source(at=told.at, text=told.note) for told in found)),
    )
