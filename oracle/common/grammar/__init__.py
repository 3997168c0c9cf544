"""Sentence templates, kept as YAML beside the code that reads them, and matched against lines."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Any

from oracle.common.grammar import templates
from oracle.common.grammar.matching import (
    Capture,
    Choice,
    FreeText,
    Node,
    Path,
    Reached,
    Spanned,
    Typed,
    Valued,
    Words,
)
from oracle.common.text.line import Line
from oracle.common.text.vocabulary import document, listed, spellings

Slot = Callable[[str], Node]
"""Makes the node that fills the slot of that name."""

_MOST_LEADS = 6
_LONGEST_TAIL = 12


@dataclass(frozen=True)
class Match:
    line: Line
    captures: tuple[Capture, ...]

    def has(self, slot: str) -> bool:
        return any(capture.slot == slot for capture in self.captures)

    def values(self, slot: str) -> list[str]:
        """That of free text, or of a rule's span, is its words as written."""
        return [
            self.line[each.start : each.end].text() if each.value is None else str(each.value)
            for each in self.captures
            if each.slot == slot
        ]

    def value(self, slot: str) -> str | None:
        return next(reversed(self.values(slot)), None)

    def number(self, slot: str) -> float | None:
        value = self.value(slot)
        return None if value is None else float(value)

    def words(self, slot: str) -> Line:
        """The words in a slot: none if it was not filled."""
        return next(iter(self.each(slot)), self.line[:0])

    def filling(self, slot: str) -> str | float | None:
        """Its value or, for free text, the words as written, less a closing "please"."""
        values = (capture.value for capture in reversed(self.captures) if capture.slot == slot)
        if (value := next(values, None)) is not None:
            return value
        return POLITENESS.trim(self.words(slot), "softener").text() or None

    def each(self, slot: str) -> list[Line]:
        return [self.line[c.start : c.end] for c in self.captures if c.slot == slot]


@dataclass(frozen=True)
class Group:
    """Templates that mean the same thing, and the slot values that they imply."""

    intent: str
    sentences: tuple[Node, ...]
    slots: Mapping[str, str]
    keywords: frozenset[str]  # if any, a line with none of them is not tried
    rank: str

    def matches(self, line: Line, opening: Reached, closing: set[int]) -> Iterator[Match]:
        """For each template that covers the line from one of its starts to one of its ends."""
        if self.keywords and self.keywords.isdisjoint(line.keys):
            return
        ahead = {line.ahead[index] for index in opening}
        for sentence in self.sentences:
            if sentence.first is not None and sentence.first.isdisjoint(ahead):
                continue
            reached = sentence.advance(line, opening)
            if whole := [(reached[end].score, end) for end in closing if end in reached]:
                implied = (Capture(slot, 0, 0, value) for slot, value in self.slots.items())
                yield Match(line, (*implied, *reached[max(whole)[1]].captures))


class Grammar:
    """The rules, lists and groups in some files of one package, over those of its `bases`.

    `slots` are the kinds of slot that code reads. Nothing is compiled until it is wanted.
    """

    def __init__(
        self,
        package: str,
        *bases: "Grammar",
        files: Sequence[str] = ("sentences",),
        slots: Mapping[str, Slot] = {},
    ) -> None:
        self.package, self._bases, self._files, self._slots = package, bases, files, slots
        self.rule = cache(self._rule)
        self._leaf = cache(self._new_leaf)

    def supplied_with(self, words: Callable[[str], Sequence[str]]) -> "Grammar":
        """With a slot for each list that it names as `supplied`, which `words` gives afresh."""
        kinds = [kind for kinds in self.section("supplied") for kind in kinds]
        slots = {kind: partial(Typed, partial(_supplied, partial(words, kind))) for kind in kinds}
        if not slots:
            return self
        return Grammar(
            self.package, *self._bases, files=self._files, slots={**self._slots, **slots}
        )

    def section(self, name: str) -> list[Any]:
        """That of each of its own files which has one."""
        held = (document(self.package, file) for file in self._files)
        return [each[name] for each in held if name in each]

    @cached_property
    def groups(self) -> tuple[Group, ...]:
        return tuple(
            Group(
                entry["intent"],
                tuple(map(self.template, _listed(entry["sentences"]))),
                entry.get("slots", {}),
                frozenset(entry.get("required_keywords", "").split()),
                entry.get("rank", "usual"),
            )
            for entries in self.section("groups")
            for entry in entries
        )

    def load(self) -> None:
        """Compiles every rule now, so that the first line heard does not wait for it."""
        for name, (owner, _) in self._names["rules"].items():
            if not owner.section("supplied"):
                self.rule(name)

    @cached_property
    def _names(self) -> dict[str, dict[str, tuple["Grammar", Any]]]:
        """By section and name, each with the grammar in which it is written."""
        own: dict[str, list[Any]] = {name: self.section(name) for name in ("rules", "lists")}
        return {
            section: {name: found for b in self._bases for name, found in b._names[section].items()}
            | {name: (self, body) for table in tables for name, body in table.items()}
            for section, tables in (own | {"slots": [self._slots]}).items()
        }

    def _rule(self, name: str) -> Node:
        """What templates call <name>. A list of templates means any of them."""
        if name not in self._names["rules"]:
            raise ValueError(f"there is no rule <{name}>")
        owner, body = self._names["rules"][name]
        if owner is not self:
            return owner.rule(name)
        return Choice(list(map(self.template, _listed(body))))

    def template(self, text: str) -> Node:
        return templates.read(text, self._leaf)

    def _new_leaf(self, token: str) -> Node:
        if token.startswith("<"):
            return self.rule(token[1:-1])
        if not token.startswith("{"):
            return _word(token)
        kind, _, slot = token[1:-1].partition(":")
        slot = slot or kind
        if kind == "text":
            return FreeText(slot)
        if kind in self._names["slots"]:
            made: Node = self._names["slots"][kind][1](slot)
            return made
        if kind in self._names["lists"]:
            owner, entries = self._names["lists"][kind]
            if owner is not self:
                return owner._leaf(token)
            return Choice([Valued(self.template(t), slot, value) for value, t in entries.items()])
        if kind in self._names["rules"]:
            return Spanned(self.rule(kind), slot)
        try:
            words = listed(kind)
        except KeyError:
            raise ValueError(f"there is no list {{{kind}}}") from None
        return Typed(
            lambda line, at: [(at + 1, line.key(at))] if line.key(at) in words else [], slot, words
        )

    def starts(self, line: Line) -> Reached:
        """Where the sentence could start: at the first word, or after any polite lead-ins."""
        reached = latest = {0: Path()}
        for _ in range(_MOST_LEADS):
            latest = self.rule("lead").advance(line, latest)
            reached = reached | latest
        return reached

    def ends(self, line: Line, tail: str = "tail") -> set[int]:
        """Where the sentence could end: at the last word, or before any run of the rule `tail`."""
        found = {len(line)}
        for index in reversed(range(max(len(line) - _LONGEST_TAIL, 0), len(line))):
            if not found.isdisjoint(self.rule(tail).advance(line, {index: Path()})):
                found.add(index)
        return found

    def trim(self, line: Line, tail: str = "tail") -> Line:
        """The words before any run of the rule `tail`. In "say thank you", the thanks are kept."""
        cuts = self.ends(line, tail)
        quoted = {cut for cut in cuts if line.key(cut - 1) in listed("before_quoted_thanks")}
        return line[: min(cuts - quoted, default=len(line))]

    def whole(self, name: str, line: Line, *, polite: bool = False) -> Match | None:
        """Matches all of `line` against one rule; if `polite`, after any lead-in."""
        opening = self.starts(line) if polite else {0: Path()}
        path = self.rule(name).advance(line, opening).get(len(line))
        return None if path is None else Match(line, path.captures)

    def opens_with(self, name: str, line: Line, *, polite: bool = False) -> bool:
        return bool(self.rule(name).advance(line, self.starts(line) if polite else {0: Path()}))

    def contains(self, name: str, line: Line) -> bool:
        return bool(self.rule(name).advance(line, dict.fromkeys(range(len(line)), Path())))


def _listed(texts: str | list[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else texts


def _supplied(words: Callable[[], Sequence[str]], line: Line, at: int) -> list[tuple[int, str]]:
    initial = line.key(at)[:1]
    entries = (
        (Line(text).keys, text)
        for text in words()
        if not text[:1].isalpha() or text[0].casefold() == initial
    )
    return [
        (at + len(keys), text)
        for keys, text in entries
        if keys and line.keys[at : at + len(keys)] == keys
    ]


@cache
def _word(token: str) -> Node:
    plain = token.isalpha() and token.islower() and token not in spellings()  # faster to load
    return Words((token,) if plain else Line(token).keys)


POLITENESS = Grammar(__name__, files=["politeness"])
