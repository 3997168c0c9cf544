"""Whether a line that no sentence fits asks for an answer, and whether it asks for a secret."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from oracle.common.grammar.secrets import holds_a_secret, mentions_a_secret
from oracle.common.text.line import Line
from oracle.common.text.vocabulary import listed
from oracle.recall.notes.wording import finite_verb, is_past, spelt_out
from oracle.skills.answers import grammar

_MOST_CLAUSES = 8


def wants_an_answer(said: str) -> bool:
    """A question does, and so do a few words with no verb: "the gate code"."""
    line = Line(said)
    if any(map(_asks, clauses := list(_clauses(line)))):
        return True
    if line.asked and not grammar.contains("request", line):
        return True
    return not any(map(_states_or_orders, clauses))


def gives_away(said: str, texts: Iterable[str]) -> bool:
    """Whether these, as an answer, would tell a PIN, password or code that was not asked for."""
    if not any(map(holds_a_secret, texts)):
        return False
    asked = (c for c in _clauses(Line(said)) if _asks(c) or not _states_or_orders(c))
    named = mentions_a_secret(Line(said)) or grammar.contains("for_a_secret", Line(said))
    by_its_use = any(grammar.whole("what_is_mine", clause, polite=True) for clause in asked)
    return not (wants_an_answer(said) and (named or by_its_use))


def _clauses(line: Line) -> Iterator[Line]:
    cuts = [cut for cut in range(1, len(line)) if line.pauses(cut) or line.key(cut - 1) == "but"]
    return (line[start:end] for start, end in pairwise([0, *cuts[:_MOST_CLAUSES], len(line)]))


def _asks(clause: Line) -> bool:
    if grammar.opens_with("to_be_told", clause, polite=True) or grammar.contains(
        "is_curious", clause
    ):
        return True
    words = clause[max(grammar.starts(clause)) :]  # the "can you" of an order asks nothing
    return grammar.opens_with("question", words)


def _states_or_orders(clause: Line) -> bool:
    words = clause[max(grammar.starts(clause)) :]
    if grammar.opens_with("request", clause) or grammar.opens_with("deed", words):
        return True
    if any(grammar.opens_with(rule, words) for rule in ("reason", "no_subject_said", "never")):
        return True
    verb = words.key(0) in listed("orders") or is_past(words.key(0))
    governs = verb and words.key(1) in listed("function_words")
    return governs or bool(finite_verb(Line(spelt_out(words.text()))))
