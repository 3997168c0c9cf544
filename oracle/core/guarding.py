"""Which lines that no sentence fits are about privacy or deleting, and so leave no trace."""

from itertools import pairwise

from oracle.common.grammar.matching import Path
from oracle.common.text.line import Line
from oracle.common.text.vocabulary import listed
from oracle.core import grammar
from oracle.recall.notes.wording import is_a_person

_LONGEST_SUBJECT = 3  # words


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
    if _is_anothers_doing(line):
        return False
    anywhere = dict.fromkeys(range(len(line)), Path())
    ends = [0, *sorted(grammar.rule("forgetful").advance(line, anywhere))]
    parts = [line[start : end - 1] for start, end in pairwise(ends)] + [line[ends[-1] :]]
    return any(grammar.contains("erasing", part) for part in parts)


def _is_anothers_doing(line: Line) -> bool:
    """ "Finn will forget his kit" is news. What he should do, or wants done, may be a wish."""
    line = line[max(grammar.starts(line)) :]
    found = None if line.asked else grammar.whole("anothers_doing", line)
    if found is None or grammar.contains("of_the_oracle", line):
        return False
    who, what = found.words("who"), found.words("what")
    name = who[who.key(0) in ("the", "my", "our") :]
    small = (key in listed("function_words", "orders", "telling_verbs") for key in name.keys)
    named = 0 < len(name) <= _LONGEST_SUBJECT and not any(small)
    doer = named and (is_a_person(who, by_position=len(name) == len(who)) or len(name) < len(who))
    if not doer or any(map(line.pauses, range(1, len(line) - len(what) + 1))):
        return False
    wished = grammar.contains("erasing", what) or grammar.opens_with("all_it_knows", what)
    return not (wished or grammar.contains("of_its_memory", line) or grammar.contains("held", who))
