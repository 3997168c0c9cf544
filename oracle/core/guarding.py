"""Which lines that no sentence fits are about privacy or deleting, and so leave no trace."""

from itertools import pairwise

from oracle.common.grammar.matching import Path
from oracle.common.text.line import Line
from oracle.core import grammar


def is_guarded(line: Line) -> bool:
    return _is_plainly_so(line) or _speaks_of_it(line)


def only_mentions_it(line: Line) -> bool:
    """As "nudge me at five to delete the file" does, which may yet be some other order."""
    return _speaks_of_it(line) and not (_is_plainly_so(line) or grammar.contains("held", line))


def _is_plainly_so(line: Line) -> bool:
    return grammar.opens_with("undoing", line, polite=True) or grammar.contains("secrecy", line)


def _speaks_of_it(line: Line) -> bool:
    """Wherever the verb stands, but not in "I always forget" or "how do I delete a file"."""
    if not grammar.contains("erasing", line):
        return False
    if grammar.opens_with("of_the_world", line, polite=True):
        return grammar.contains("of_its_memory", line)
    anywhere = dict.fromkeys(range(len(line)), Path())
    ends = [0, *sorted(grammar.rule("forgetful").advance(line, anywhere))]
    parts = [line[start : end - 1] for start, end in pairwise(ends)] + [line[ends[-1] :]]
    return any(grammar.contains("erasing", part) for part in parts)
