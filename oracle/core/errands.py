"""Tells an order from a question, among the lines that no sentence fits."""

from oracle.common.text.line import Line
from oracle.core import grammar


def is_an_errand(said: str) -> bool:
    """Whether it asks for something to be done, and not to be told."""
    line = Line(said)
    asks = line.asked or grammar.opens_with("question", line, polite=True)
    cuts = [] if asks else [cut for cut in range(1, len(line)) if line.pauses(cut)]
    return any(_orders(line[cut:]) for cut in [0, *cuts[-1:]])


def _orders(line: Line) -> bool:
    line = line[max(grammar.rule("permission").advance(line, grammar.starts(line)), default=0) :]
    ordered = grammar.opens_with("deed", line, polite=True)
    return ordered and not grammar.opens_with("no_errand", line, polite=True)
