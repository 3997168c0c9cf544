"""Cuts a note into the parts that may go out of date one at a time."""

import re
from collections.abc import Iterator

from oracle.common.text.line import Line
from oracle.common.text.vocabulary import listed
from oracle.recall.notes import grammar
from oracle.recall.notes.wording import finite_verb, is_a_drug

_MOST_CLAUSES, _FURTHEST_CUT = 6, 240
_LONGEST_ITEM = 4  # words
_JOINT = re.compile(r",? and |, ")


def clauses_in(line: Line) -> Iterator[str]:
    """Cut only where both sides have a subject and a verb of their own."""
    start = count = 0
    came_back = grammar.contains("where_it_is", line) and grammar.whole("came_back", line)
    if came_back or grammar.whole("changed_anew", line):
        yield line.text()
        return
    for cut in range(2, min(len(line), _FURTHEST_CUT) - 2):
        joint = line.key(cut) in ("and", "but")
        afresh = line.pauses(cut) and line.key(cut) == line.key(start) == "i"
        if not (joint or afresh or line.stops(cut)) or count == _MOST_CLAUSES:
            continue
        head, tail = line[start:cut], line[cut + joint :]
        verb = finite_verb(tail)
        if verb and "and" not in tail.keys[:verb] and finite_verb(head):
            yield head.text()
            start, count = cut + joint, count + 1
    yield line[start:].text() or line.source


def one_by_one(clause: str) -> list[str]:
    """ "I take aspirin and iron" as "I take aspirin" and "I take iron"."""
    match = grammar.whole("of_several", Line(clause)) if _JOINT.search(clause) else None
    if match is None:
        return [clause]
    items = [Line(item) for item in _JOINT.split(match.words("items").text())]
    small = listed("function_words", "time_words") - {"the", "my", "a", "an", "of", "d", "s"}
    plain = all(0 < len(item) <= _LONGEST_ITEM and small.isdisjoint(item.keys) for item in items)
    head = match.words("head")
    taken = grammar.contains("taking", head) and "allergic" not in head.keys
    if not plain or (taken and not any(is_a_drug(key) for item in items for key in item.keys)):
        return [clause]
    return [f"{head.text()} {item.text()}" for item in items]
