"""What some deletions take from one feed: the turns that carried a thing, and what was made of it.

The rest of a thread stays, under a new id, so that the old one can be barred in every copy.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from functools import cache

from brain.feed import summary
from brain.state.feed.records import Citation, Insight, Thread, ThreadLine, new_id
from oracle.common.protocol.feed import Erasure, opener_key, summary_key
from oracle.common.text.names import is_named_in
from oracle.common.text.synonyms import key_roots, roots
from oracle.common.text.words import unaccented, words

OPENER_GONE = "(This began with something that has been forgotten.)"
_NO_TOPIC = "an earlier question"


class _Search:
    """Finds what one erasure means, by its digests."""

    def __init__(self, erasure: Erasure) -> None:
        self.erasure, self._digest = erasure, cache(erasure.digest)

    def covers(self, at: datetime | None, text: str) -> bool:
        mentions, span = self.erasure.mentions, self.erasure.span
        if span and not (at and span[0] <= at <= span[1]):
            return False
        if not mentions:
            return span is not None
        held = self._digests(text)
        mentioned = any(held.issuperset(mention) for mention in mentions)
        return mentioned and (self.erasure.name is None or self._names(text))

    def takes_source(self, source: Citation) -> bool:
        listed = self._digest(source.text) in self.erasure.sources
        return listed or self.covers(source.at, source.text)

    def is_betrayed_by(self, text: str) -> bool:
        """For what was written with the forgotten thing in view. Version 1 gives no traces."""
        return self.erasure.version == 1 or not self._digests(text).isdisjoint(self.erasure.traces)

    def _digests(self, text: str) -> set[str]:
        forms = roots(text) if self.erasure.version > 1 else map(_first_stem, words(text))
        return set(map(self._digest, forms))

    def _names(self, text: str) -> bool:
        found = (word for word in words(text) if self._digest(word) == self.erasure.name)
        return any(is_named_in(word, text) for word in found)


def takes_typed(erasures: Iterable[Erasure], at: datetime, text: str) -> bool:
    """Whether these words would go, had the wearer sent them."""
    return any(_Search(each).covers(at, text) for each in erasures if not each.spares_said)


def _first_stem(word: str) -> str:
    """The stem in an erasure of version 1, which may have waited on a hub through its upgrade."""
    plain = re.sub(r"(?<=...)(ies|(?<!s)s)$", lambda end: "y" * (end[0] == "ies"), unaccented(word))
    return re.sub(r"(?<=...)e$", "", re.sub(r"(?<=...)(ing|ed)$", "", plain))


class Sweep:
    def __init__(
        self,
        held: Iterable[Thread],
        keys: Collection[str],
        erasures: Sequence[Erasure],
        muted: Collection[str] = (),
    ) -> None:
        """`held` is oldest first, so that a source comes before what was made from it."""
        self.searches = list(map(_Search, erasures))
        self._keys = {*keys, *(key for erasure in erasures for key in erasure.threads)}
        self._left: dict[str, Thread | None] = {}  # of each thread that has lost something
        self.gone: list[Thread] = []
        self.remainders: list[Thread] = []
        self.muted: list[Thread] = []
        self.relinked: list[Thread] = []
        for thread in held:
            self._take(thread, thread.id in muted)

    def _take(self, thread: Thread, muted: bool) -> None:
        sources = tuple(filter(None, map(self.source_now, thread.sources)))
        made_of_it = self._was_made_of_it(thread) or len(sources) < len(thread.sources)
        lines = self._lines_left(thread, made_of_it)
        summed_up = summary_key(thread.id) in self._keys or (
            bool(thread.summary) and self._covers(None, thread.summary, said=True)
        )
        muted |= any(self._covers(None, text) for text in thread.said)
        if (
            thread.id not in self._keys
            and not (made_of_it or summed_up)
            and lines == thread.lines[1:]
        ):
            same = thread.changed(sources=sources)
            self.muted += [same] if muted and not thread.muted else []
            self.relinked += [same] if same != thread and not muted else []
            return
        self.gone.append(thread)
        self._left[thread.id] = None
        if thread.id not in self._keys and any(line.role == "wearer" for line in lines):
            left = _remainder(thread.changed(sources=sources), lines, made_of_it, muted)
            self._left[thread.id] = left
            self.remainders.append(left)

    def _was_made_of_it(self, thread: Thread) -> bool:
        """A model had the whole profile before it, so any word of it in its opener counts."""
        opener = thread.lines[0]
        unasked = thread.by == "model" and not thread.said
        return (
            opener_key(thread.id) in self._keys
            or (not thread.said and self._covers(opener.at, opener.text))
            or any(self._covers(None, text) for text in (opener.text, thread.topic))
            or any(
                search.is_betrayed_by(opener.text)
                for search in self.searches
                if thread.by == "model" and (unasked or search.erasure.version > 1)
            )
        )

    def _lines_left(self, thread: Thread, made_of_it: bool) -> tuple[ThreadLine, ...]:
        """A line of the wearer's takes its reply along, and never goes for one shared word."""
        left, answers_a_lost_line = [], False
        betraying = [s for s in self.searches if made_of_it and s.erasure.version > 1]
        for index, line in enumerate(thread.lines[1:], 1):
            if said := line.role == "wearer":
                answers_a_lost_line = False
            lost = (
                answers_a_lost_line
                or f"{thread.id}.{index}" in self._keys
                or self._covers(line.at, line.text, said=said)
                or (not said and any(s.is_betrayed_by(line.text) for s in betraying))
            )
            answers_a_lost_line = lost and said
            left += [] if lost else [line]
        return tuple(left)

    def _covers(self, at: datetime | None, text: str, *, said: bool = False) -> bool:
        searches = (s for s in self.searches if not (said and s.erasure.spares_said))
        return any(search.covers(at, text) for search in searches)

    def source_now(self, source: Citation) -> Citation | None:
        """None if it is forgotten, or the turn that it came from is."""
        if any(search.takes_source(source) for search in self.searches):
            return None
        if self._covers(None, source.topic or ""):
            return None
        if source.thread not in self._left:
            return source
        left = self._left[source.thread]
        if left and key_roots(source.text) <= set(roots(" ".join(left.said))):
            return source.model_copy(update={"thread": left.id, "topic": left.topic})
        return None

    def insight_now(self, insight: Insight) -> Insight | None:
        evidence = tuple(filter(None, map(self.source_now, insight.evidence)))
        named = any(self._covers(insight.at, text) for text in (insight.text, insight.original))
        if named or insight.id in self._keys or len(evidence) < len(insight.evidence):
            return None
        snapshot = tuple(filter(None, map(self.source_now, insight.snapshot)))
        return insight.changed(evidence=evidence, snapshot=snapshot)


def _remainder(
    thread: Thread, lines: Sequence[ThreadLine], made_of_it: bool, muted: bool
) -> Thread:
    opener, key = thread.lines[0], new_id()
    if made_of_it:
        opener = opener.model_copy(update={"text": OPENER_GONE})
        thread = thread.changed(topic=_NO_TOPIC, key=key, sources=())
    left = thread.changed(
        id=key, lines=(opener, *lines), lessons=None, reports=0, muted=muted or thread.muted
    )
    return left.changed(summary=summary.by_rule(left) if left.ending else "")
