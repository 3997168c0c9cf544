"""Loads the templates under sentences/ and matches whole lines against them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from oracle.language import names, quantities, templates
from oracle.language.line import Line
from oracle.language.matching import (
    Capture,
    Choice,
    FreeText,
    Node,
    Path,
    Reached,
    Reader,
    Spanned,
    Typed,
    Valued,
    Words,
)
from oracle.language.vocabulary import document, listed, spellings

# In order of precedence.
SENTENCE_FILES = (
    "day",
    "rapport",
    "feed",
    "teach",
    "switches",
    "commands",
    "agenda",
    "intents",
    "memory",
    "loose",
)
FILES = ("common", "times", "phrases", "stances", *SENTENCE_FILES)
READERS: dict[str, Reader] = {
    "number": quantities.number,
    "ordinal": quantities.ordinal,
    "clock": quantities.clock,
    "duration": quantities.duration,
    "past_the_hour": quantities.past_the_hour,
    "minutes": quantities.minutes,
    "name": names.name,
    "known_name": names.known_name,
    "person": names.person,
}
_MOST_LEADS = 6
_LONGEST_TAIL = 12


@dataclass(frozen=True)
class Group:
    """Templates that mean the same thing, and the slot values that they imply."""

    intent: str
    sentences: tuple[Node, ...]
    slots: Mapping[str, str]
    keywords: frozenset[str]  # if any, a line with none of them is not tried


@dataclass(frozen=True)
class Match:
    line: Line
    captures: tuple[Capture, ...]

    def has(self, slot: str) -> bool:
        return any(capture.slot == slot for capture in self.captures)

    def values(self, slot: str) -> list[str]:
        return [str(capture.value) for capture in self.captures if capture.slot == slot]

    def value(self, slot: str) -> str | None:
        return next(reversed(self.values(slot)), None)

    def number(self, slot: str) -> float | None:
        value = self.value(slot)
        return None if value is None else float(value)

    def words(self, slot: str) -> Line:
        """The words in a slot: none if it was not filled."""
        return next(iter(self.each(slot)), self.line[:0])

    def each(self, slot: str) -> list[Line]:
        return [self.line[c.start : c.end] for c in self.captures if c.slot == slot]


@cache
def _section(name: str) -> dict[str, object]:
    return {key: value for file in FILES for key, value in document(file).get(name, {}).items()}


@cache
def rule(name: str) -> Node:
    """The expansion rule that templates call <name>. A list of templates means any of them."""
    body = _section("rules")[name]
    return Choice([_template(text) for text in body]) if isinstance(body, list) else _template(body)


@cache
def _template(text: str) -> Node:
    return templates.read(text, _leaf)


@cache
def _leaf(token: str) -> Node:
    if token.startswith("<"):
        return rule(token[1:-1])
    if token.startswith("{"):
        kind, _, slot = token[1:-1].partition(":")
        return _slot(kind, slot or kind)
    plain = token.isalpha() and token not in spellings()  # most are, and loading is faster for it
    return Words((token,) if plain else Line(token).keys)


def _slot(kind: str, slot: str) -> Node:
    if kind == "text":
        return FreeText(slot)
    if kind in READERS:
        return Typed(READERS[kind], slot, quantities.openings().get(kind))
    if isinstance(entries := _section("lists").get(kind), dict):
        return Choice([Valued(_template(text), slot, value) for value, text in entries.items()])
    if kind in _section("rules"):
        return Spanned(rule(kind), slot)
    words = listed(kind)
    return Typed(
        lambda line, at: [(at + 1, line.key(at))] if line.key(at) in words else [], slot, words
    )


@cache
def groups() -> tuple[Group, ...]:
    return tuple(
        Group(
            entry["intent"],
            tuple(map(_template, entry["sentences"])),
            entry.get("slots", {}),
            frozenset(entry.get("required_keywords", "").split()),
        )
        for file in SENTENCE_FILES
        for entry in document(file)["groups"]
    )


def load() -> None:
    """Compiles everything now, so that the first line heard does not wait for it."""
    groups()
    for name in _section("rules"):
        rule(name)


def starts(line: Line) -> Reached:
    """Where the sentence could start: at the first word, or after any run of polite lead-ins."""
    reached = latest = {0: Path()}
    for _ in range(_MOST_LEADS):
        latest = rule("lead").advance(line, latest)
        reached = reached | latest
    return reached


def ends(line: Line, tail: str = "tail") -> set[int]:
    """Where the sentence could end: at the last word, or before any run of the rule `tail`."""
    found = {len(line)}
    for index in reversed(range(max(len(line) - _LONGEST_TAIL, 0), len(line))):
        if not found.isdisjoint(rule(tail).advance(line, {index: Path()})):
            found.add(index)
    return found


def trim(line: Line, tail: str = "tail") -> Line:
    """The words before any run of the rule `tail`. In "say thank you", the thanks are kept."""
    cuts = ends(line, tail)
    quoted = {cut for cut in cuts if line.key(cut - 1) in listed("before_quoted_thanks")}
    return line[: min(cuts - quoted, default=len(line))]


def matches(line: Line) -> Iterator[tuple[str, Match]]:
    """The intent and slots of each template that covers the whole line, in order of precedence."""
    opening, closing = starts(line), ends(line)
    ahead = {line.ahead[index] for index in opening}
    for group in groups():
        if group.keywords and group.keywords.isdisjoint(line.keys):
            continue
        for sentence in group.sentences:
            if sentence.first is not None and sentence.first.isdisjoint(ahead):
                continue
            reached = sentence.advance(line, opening)
            if whole := [(reached[end].score, end) for end in closing if end in reached]:
                implied = (Capture(slot, 0, 0, value) for slot, value in group.slots.items())
                yield group.intent, Match(line, (*implied, *reached[max(whole)[1]].captures))


def whole(name: str, line: Line, *, polite: bool = False) -> Match | None:
    """Matches all of `line` against one rule; if `polite`, after any lead-in."""
    path = rule(name).advance(line, starts(line) if polite else {0: Path()}).get(len(line))
    return None if path is None else Match(line, path.captures)


def opens_with(name: str, line: Line, *, polite: bool = False) -> bool:
    return bool(rule(name).advance(line, starts(line) if polite else {0: Path()}))


def contains(name: str, line: Line) -> bool:
    return bool(rule(name).advance(line, dict.fromkeys(range(len(line)), Path())))
