"""Whether some words give away a PIN, a password or a code. Any doubt counts as "yes"."""

import re

from oracle.common.grammar import POLITENESS, Grammar
from oracle.common.grammar.matching import Path
from oracle.common.text.line import Line
from oracle.common.text.vocabulary import listed

grammar = Grammar("oracle.common.grammar", POLITENESS, files=["secrets"])

# Three digits that are no time of day and no room's number, or a letter and then a digit.
_CODE = re.compile(r"(?i)(?<![\d:])(?<!for room )\d(?:[ ,-]{0,2}\d){2,}(?![\d:])|[^\W\d_]\d")
_LONGEST_VALUE = 6  # words


def holds_a_secret(text: str | Line) -> bool:
    """To speak of one, as in "change my password", gives nothing away."""
    line = Line(text) if isinstance(text, str) else text
    if not (named := _named(line)):
        return False
    if _has_a_code(line) or _is_weighed(line):
        return True
    return any(_is_followed(line, *span) or _is_preceded(line[: span[0]]) for span in named)


def supplies_a_secret(text: str, before: str) -> bool:
    """Whether it may hold the value of one that was named just `before`: "is 4417 any good"."""
    return bool(_named(Line(before))) and (_has_a_code(Line(text)) or is_a_bare_value(text))


def is_a_bare_value(text: str) -> bool:
    """As "4417", "it's swordfish" and "what about marlin" are."""
    found = grammar.whole("bare_value", grammar.trim(Line(text)), polite=True)
    if found is None or len(value := found.words("value")) > _LONGEST_VALUE:
        return False
    if _has_a_code(value[:4]) and value.key(0) not in listed("question_words", "orders"):
        return True
    talk = value.key(0) in listed("orders") or not listed("function_words").isdisjoint(value.keys)
    return _is_a_value(value) and not talk


def names_a_secret(words: Line) -> bool:
    """Whether they do no more than that, as "my gym PIN" does."""
    return bool(grammar.whole("only_named", words) and _named(words)) and not holds_a_secret(words)


def mentions_a_secret(line: Line) -> bool:
    return bool(_named(line))


def _named(line: Line) -> list[tuple[int, int]]:
    named = _spans("secret_named", line)
    harmless = _spans("no_secret", line) if named else []
    return [(a, b) for a, b in named if not any(c <= a < d for c, d in harmless)]


def _has_a_code(line: Line) -> bool:
    return bool(_CODE.search(line.text())) or grammar.contains("spoken_code", line)


def _is_weighed(line: Line) -> bool:
    """As in "is swordfish a good password", and not "what is a good password"."""
    reached = grammar.rule("as_a_password").advance
    small = listed("function_words")
    return any(
        reached(line, {start: Path()})
        and not grammar.whole("no_candidate", line[start - 1 : start])
        and line.key(start - 1) not in small
        for start in range(1, len(line))
    ) or grammar.contains("password_offered", line)


def _spans(rule: str, line: Line) -> list[tuple[int, int]]:
    node = grammar.rule(rule)
    starts = (i for i in range(len(line)) if node.first is None or line.ahead[i] in node.first)
    return [(start, end) for start in starts for end in node.advance(line, {start: Path()})]


def _is_followed(line: Line, start: int, end: int) -> bool:
    """By its value: "password is swordfish", "change it to swordfish", "password swordfish"."""
    rest = line[end:]
    if line.key(start - 1) in ("what", "which") and {"or", "than"}.isdisjoint(rest.keys):
        return False  # "which pin is ground"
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
