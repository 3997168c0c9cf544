"""Builds a request from a line that asks for a sum."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from fractions import Fraction
from functools import cache, partial

from oracle import core
from oracle.common.grammar import Grammar, Match
from oracle.common.grammar.matching import Typed
from oracle.common.text.line import Line
from oracle.common.text.vocabulary import listed
from oracle.core.own_requests import Ask
from oracle.language.amounts import amount
from oracle.language.guesses import Guess
from oracle.language.quantities import UNITS
from oracle.skills.sums import terms
from oracle.skills.sums.requests import Calculate
from oracle.skills.sums.symbols import spelt_out
from oracle.skills.sums.terms import BINDS, LAST, PERCENT, Amount, Found, Operation, Term
from oracle.skills.sums.vocabulary import openings, phrase, section

_LONGEST = 120  # words, with the symbols spelt out
_NAMES = re.compile(r"(?<![\d/])(9/11|24/7|20/20|50/50|7[-/]11)\W*$")  # that only look like sums
_NO_OPERATOR = re.compile(r"[\d\s/().+-]*")  # as in a phone number or a date
_LONGEST_SUBJECT = 10


def _measure(line: Line, start: int) -> Found:
    """A bare unit is one of it."""
    unit = phrase("units", line, start + (line.key(start) in ("the", "each", "every")))
    bare = unit and (unit[0], Operation("one", (Amount(Fraction(1), unit[1]),)))
    return terms.expression(line, start) or bare


def _percent(line: Line, start: int) -> Found:
    found = amount(line, start)
    return (
        (found[0] + 1, Amount(found[1], PERCENT))
        if found and line.key(found[0]) == "percent"
        else None
    )


def _bill(line: Line, start: int) -> Found:
    """It stops short of the tip in "85 plus 20% tip"."""
    found = terms.expression(line, start)
    tipped = found and line.key(found[0]) in ("tip", "gratuity", "service")
    return terms.expression(line, start, BINDS["times"]) if tipped else found


def _count(line: Line, start: int) -> Found:
    found = amount(line, start)
    return found and (found[0], Amount(found[1]))


def _worked(line: Line, start: int) -> Found:
    found = terms.expression(line, start)
    return found if found and _is_a_sum(found[1]) else None


def _onward(line: Line, start: int) -> Found:
    end, term = terms.onward(line, start, LAST)
    return (end, term) if end > start else None


_TERMS: dict[str, Callable[[Line, int], Found]] = {
    "sum": terms.expression,
    "factor": partial(terms.expression, least=BINDS["of"]),
    "measure": _measure,
    "percent": _percent,
    "count": _count,
    "cost": _bill,
    "worked": _worked,
    "onward": _onward,
}


def _term_slot(kind: str, line: Line, start: int) -> Iterator[tuple[int, str]]:
    if found := _TERMS[kind](line, start):
        yield found[0], kind


def _word_slot(name: str, line: Line, start: int) -> Iterator[tuple[int, str]]:
    return filter(None, [phrase(name, line, start)])


questions = Grammar(
    "oracle.skills.sums",
    core.grammar,
    files=["questions"],
    slots={
        **{kind: partial(Typed, partial(_term_slot, kind)) for kind in _TERMS},
        "unit": partial(Typed, partial(_word_slot, "units")),
        "currency": partial(Typed, partial(_word_slot, "currencies")),
        "stuff": partial(Typed, partial(_word_slot, "stuffs")),
    },
)


@cache
def _cues() -> frozenset[str]:
    named = openings("units", "currencies", "after", "before") - listed("function_words")
    return listed("numbers").union(named, section("cues").split())


def _is_cued(line: Line) -> bool:
    return any(key[0].isdigit() for key in line.keys) or not _cues().isdisjoint(line.keys)


def calculation(match: Match, now: datetime) -> Calculate | None:
    line = match.line
    if not _is_cued(line) or len(line) > _LONGEST:
        return None
    if "half" in line.keys and questions.whole("half_past", line, polite=True):
        return None
    return _read(line.source if len(line) == len(Line(line.source)) else line.text())


def _read(text: str) -> Calculate | None:
    line = Line(spelt_out(text))
    if len(line) > _LONGEST or (_NAMES.search(text) and len(re.findall(r"\d+", text)) == 2):
        return None
    if questions.opens_with("plain_rate", line, polite=True) and _is_about_rates(line):
        return Calculate("rates")
    opening, closing = questions.starts(line), questions.ends(line)
    for group in questions.groups:
        for match in group.matches(line, opening, closing):
            if request := _built(group.intent, match):
                unsure = match.has("bare") and _NO_OPERATOR.fullmatch(text) and not _is_spaced(text)
                return None if unsure else request
    return None


def _is_spaced(text: str) -> bool:
    return bool(re.search(r"[\d)] ?\+| [-/] ", text)) or bool(re.fullmatch(r"\d+/\d+\s*", text))


def rates(line: Line, ask: Ask) -> Calculate | None:
    """For a line that no sentence fits: a question about rates, or its bare subject."""
    if ask.guarded or len(line) > _LONGEST or not _is_cued(line := Line(spelt_out(ask.query))):
        return None
    asks = ask.directed or questions.contains("wondering", line)
    is_a_subject = len(line) <= _LONGEST_SUBJECT and not questions.contains("stating", line)
    return Calculate("rates") if (asks or is_a_subject) and _is_about_rates(line) else None


def _is_about_rates(line: Line) -> bool:
    named = [found[1] for at in range(len(line)) if (found := phrase("currencies", line, at))]
    two = len(set(named)) > 1 or (len(named) > 1 and questions.contains("with_a_dollar", line))
    traded = set(named) - {"pound"} and questions.contains("trading", line)
    asked = two or traded or questions.contains("rate", line)
    return bool(asked) and not questions.contains("beside_the_rate", line)


def _built(way: str, match: Match) -> Calculate | None:
    a, b, c = (_terms_in(match, slot) for slot in "abc")
    first, into = a[0] if a else LAST, tuple(match.values("to") or match.values("form"))
    if isinstance(first, Amount) and (stuff := match.value("stuff")):
        first = replace(first, stuff=stuff)
    if way == "ask":
        return Calculate(way)
    if way == "plus" and len(b) == 1 and isinstance(first, Amount) and first.unit == PERCENT:
        first, b = b[0], [first]  # "add 10% to 80"
    if way in BINDS:
        way, first, b = "value", Operation(way, (first, *b)), []
    elif (way in ("value", "check") and not (_is_a_sum(first) or _is_a_division(first, match))) or (
        way == "convert" and not _can_be_converted(first, into)
    ):
        return None
    request = Calculate("value" if way == "onward" else way, (first, *b, *c), into)
    if request.follows and way != "convert" and not UNITS.keys().isdisjoint(match.line.keys):
        return None  # "add five minutes to it" is for a timer
    return request


def _terms_in(match: Match, slot: str) -> list[Term]:
    held = (capture for capture in match.captures if capture.slot == slot)
    read = (_TERMS[str(each.value)](match.line, each.start) for each in held)
    return [found[1] for found in read if found]


def _is_a_sum(term: Term) -> bool:
    return isinstance(term, Operation) and term.name not in ("with", "last")


def _is_a_division(term: Term, match: Match) -> bool:
    """ "What is 3/8", but not "what is a quarter"."""
    plain = isinstance(term, Amount) and not term.unit and not match.has("bare")
    return plain and any("/" in key for key in match.words("a").keys)


def _can_be_converted(term: Term, into: tuple[str, ...]) -> bool:
    """Not "how many days is 5", "change it" or "in minutes"."""
    units = [each.unit for each in terms.within(term) if isinstance(each, Amount) and each.unit]
    if into and units == list(into):
        return False
    if term == LAST or not into:
        return bool(into) or bool(units and units[0] in section("usual"))
    return bool(units) or into[0] in ("degC", "degF") or LAST in terms.within(term)


def restate(guess: Guess) -> list[str]:
    """Its sum or its conversion alone, provided that no other number is left out."""
    line = Line(spelt_out(guess.line.source))
    if len(line) > _LONGEST:
        return []
    numbered = [at for at in range(len(line)) if amount(line, at) and line.key(at) != "a"]
    names_none = guess.has("math", "maths", "mathematical", "calculation") and not numbered
    if names_none and guess.has("answer", "solve", "do", "help") and not guess.has("what", "why"):
        return ["do a sum"]
    spans = (
        line[start:end].text()
        for start in range(numbered[0] + 1 if numbered else 0)
        for end in range(len(line), numbered[-1], -1)
    )
    whole = [text for text in spans if (asked := _read(text)) and not asked.follows]
    return whole[:1] or _conversions(line)


def _conversions(line: Line) -> list[str]:
    """One measure and one other unit, in either order."""
    found: list[tuple[str, Term]] = []
    at = 0
    while at < len(line):
        measure = _measure(line, at)
        if measure and measure[1] != LAST:
            found.append((line[at : measure[0]].text(), measure[1]))
        at = measure[0] if measure else at + 1
    if len(found) != 2:
        return []
    bare = [isinstance(term, Operation) and term.name == "one" for _, term in found]
    asked_first = bare[0] and (not bare[1] or "many" in line.keys)
    source, target = reversed(found) if asked_first else found
    return [f"convert {source[0]} to {target[0]}"] if any(bare) else []
