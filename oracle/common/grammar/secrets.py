"""Whether some words give away a PIN, a password or a code. Any doubt counts as "yes"."""

import re

from oracle.common.grammar import POLITENESS, Grammar
from oracle.common.grammar.matching import Path
from oracle.common.text.line import Line
from oracle.common.text.vocabulary import listed

grammar = Grammar("oracle.common.grammar", POLITENESS, files=["secrets"])

# Three digits that are no time of day, or a letter and then a digit.
_CODE = re.compile(r"(?<![\d:])\d(?:[ ,-]{0,2}\d){2,}(?![\d:])|[^\W\d_]\d")


def holds_a_secret(text: str) -> bool:
    """To speak of one, as in "change my password", gives nothing away."""
    line = Line(text)
    named = _spans("secret_named", line)
    if not named:
        return False
    harmless = _spans("no_secret", line)
    named = [(a, b) for a, b in named if not any(c <= a < d for c, d in harmless)]
    if named and (_CODE.search(text) or grammar.contains("spoken_code", line)):
        return True
    return any(_is_followed(line, *span) or _is_preceded(line[: span[0]]) for span in named)


def _spans(rule: str, line: Line) -> list[tuple[int, int]]:
    node = grammar.rule(rule)
    starts = (i for i in range(len(line)) if node.first is None or line.ahead[i] in node.first)
    return [(start, end) for start in starts for end in node.advance(line, {start: Path()})]


def _is_followed(line: Line, start: int, end: int) -> bool:
    """By its value: "password is swordfish", "change it to swordfish", "password swordfish"."""
    rest = line[end:]
    if grammar.opens_with("secret_is", rest):
        return True
    if grammar.contains("changing", line[:start]) and grammar.opens_with("secret_becomes", rest):
        return True
    adjoins = ":" in line.gap(end) or not line.pauses(end)
    return adjoins and bool(grammar.whole("made_of_letters", line[start:end])) and _is_a_value(rest)


def _is_preceded(before: Line) -> bool:
    """As in "use swordfish as my password"."""
    spans = _spans("secret_precedes", before)
    return any(
        end == len(before) and start and _is_a_value(before[start - 1 :]) for start, end in spans
    )


def _is_a_value(words: Line) -> bool:
    plain = not words or words.key(0) in listed("function_words")
    return not (plain or grammar.opens_with("no_value", words))
