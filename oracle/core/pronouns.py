"""Puts a name in place of "his" or "her", and a thing in place of "it"."""

import re
from collections.abc import Iterable
from itertools import takewhile

from oracle.common.text.line import Line
from oracle.common.text.vocabulary import listed
from oracle.core import grammar
from oracle.core.outcomes import LastRequest
from oracle.core.pieces import Piece, Shape, pieces
from oracle.core.requests import Said, Teach
from oracle.language.placements import things_placed
from oracle.recall.notes.wording import finite_verb, is_a_person

_WITH_IS = frozenset(["hes", "shes"])
_PERSONAL = _WITH_IS | {"he", "she", "him", "her", "his"}
_SORTS = frozenset(["alarm", "timer", "reminder"])
_BEFORE_A_PLACE = frozenset(["in", "at", "on", "the", "from", "near"])


def spelt_out(line: Line, last: LastRequest, *, asks: bool) -> str | None:
    """Only a line that `asks` may guess which of two people is meant, as its answer will show."""
    if not _PERSONAL.isdisjoint(line.keys):
        people = last.request.people or _spoken_of(last)
        return _with_person(line, people[0]) if len(people) == 1 or (people and asks) else None
    match = grammar.whole("asks_after_it", line, polite=True) if asks else None
    if match and (thing := last.request.topic or _thing_in(last.said)):
        word = match.words("it_word").words[0]
        return line.source[: word.start] + thing + line.source[word.end :]
    return None


def after_a_remark(question: Line, remark: Line) -> str | None:
    """For "I've lost my keys, where are they"."""
    found = (grammar.whole(rule, question, polite=True) for rule in ("asks_after_it", "what_is_it"))
    match = next(filter(None, found), None)
    if match is None or not (thing := _thing_in(remark.text())):
        return None
    at = question.words.index(match.words("it_word").words[0])
    return f"{question[:at].text()} {thing} {question[at + 1 :].text()}".strip()


def of_the_thing(line: Line, last: LastRequest) -> str | None:
    """For "I've moved them to my bag", after "where are my keys" or "my keys are in the hall"."""
    match = None if line.asked else grammar.whole("places_it", line, polite=True)
    if match is None:
        return None
    sought = "where" in Line(last.said).keys and last.request.is_a_question
    if not (sought or things_placed(last.said)) or not (thing := _thing_in(last.said)):
        return None
    word = match.words("it_word").words[0]
    contracted = line.inside_word(line.words.index(word) + 1)
    verb = " are" if word.key == "theyre" else " is" * contracted
    return line.source[: word.start] + thing + verb + line.source[word.end :]


def with_its_sort(line: Line, earlier: Line) -> str | None:
    """ "Set one for 7", after "cancel my alarm", sets an alarm."""
    sorts = [key for key in earlier.keys if key in _SORTS]
    match = grammar.whole("one_of_them", line, polite=True) if sorts else None
    if match is None:
        return None
    words = match.words("a_new_one").words
    return f"{line.source[: words[0].start]}a {sorts[-1]}{line.source[words[-1].end :]}"


def of_a_plan(said: Said, last: LastRequest) -> str | None:
    """For "cancel it", after an answer that named one thing which lies ahead."""
    sources = last.outcome.sources if last.request.is_a_question else ()
    if len(sources) != 1 or not (sources[0].at and sources[0].at > said.now):
        return None
    if (match := grammar.whole("acts_on_it", said.words, polite=True)) is None:
        return None
    word = match.words("it_word").words[0]
    return said.text[: word.start] + sources[0].text + said.text[word.end :]


def _spoken_of(last: LastRequest) -> list[str]:
    """A name in the answer is better than the "my dentist" of the question."""
    asked = _people_in(last.said)
    first = Line(last.said)[:1]
    if not asked and first.text().istitle() and isinstance(last.outcome.kept, Teach):
        asked = [first.text()] * (first.key(0) not in listed("function_words", "orders"))
    if asked and not asked[0].startswith(("my ", "our ", "the ")):
        return asked
    return next(filter(None, (_people_in(each.text) for each in last.outcome.sources)), asked)


def _people_in(text: str) -> list[str]:
    """Those who are named, or failing that, such as "my dentist"."""
    found = pieces(Line(text))
    named, related = list[str](), list[str]()
    for before, piece in zip([None, *found], found, strict=False):
        written = piece.written[: -2 if piece.owns else None]
        led = before.key if before else ""
        if piece.shape is not Shape.NAME:
            continue
        if piece.key in listed("relations") and led in ("my", "our", "the"):
            related.append(f"{led} {written}")
        elif led not in _BEFORE_A_PLACE and (led != "to" or _is_known(piece)):
            named.append(written)
    return list(dict.fromkeys(named or related))


def _is_known(name: Piece) -> bool:
    return name.owns or name.words.keys[0] in listed("given_names", "relations", "titles")


def _with_person(line: Line, person: str) -> str | None:
    """For the first such word, unless the line names someone before it or quotes it."""
    index = next(index for index, key in enumerate(line.keys) if key in _PERSONAL)
    word, before = line.words[index], line[:index]
    unasked = before[:-1] if line.key(index - 1) in ("will", "may") else before
    if _people_in(unasked.text()) or grammar.contains("quoting_someone", before):
        return None
    if index > 1 and finite_verb(line) == 1 and is_a_person(line[:1], by_position=True):
        return None  # "Finn will lose his kit"
    follows = line.key(index + 1) not in listed("function_words", "time_words", "after_recipient")
    told = line.key(index - 1) in listed("telling_verbs") | {"text", "email", "call", "give"}
    owns = word.key == "his" or (
        word.key == "her" and index + 1 < len(line) and follows and not told
    )
    verb = " has" if line.key(index + 1) in ("got", "been", "had") else " is"
    ending = "'s" if owns else verb * (word.key in _WITH_IS)
    return line.source[: word.start] + person + ending + line.source[word.end :]


def _thing_in(text: str) -> str | None:
    """The first that it speaks of as "my …" or "the …"."""
    found = pieces(Line(text))
    for index, piece in enumerate(found):
        noun = list(
            takewhile(lambda each: each.shape in (Shape.WORD, Shape.NAME), found[index + 1 :])
        )
        if piece.key in ("my", "our", "the") and noun:
            return text[piece.start : noun[-1].end]
    return None


def of_someone_else(question: Line, name: Line) -> list[str]:
    """ "When is my birthday" as it would be asked of Finn, if it has one "my"."""
    if question.keys.count("my") != 1:
        return []
    my, owner = question.words[question.keys.index("my")], name.text()
    owner += "" if owner.endswith(("'s", "’s")) else "'s"
    return [question.source[: my.start] + owner + question.source[my.end :]]


def with_capitals(words: Line, texts: Iterable[str]) -> Line:
    """With one on each word that the texts write as a name, and never without one."""
    written = set(re.findall(r"[^\W\d]+", " ".join(texts)))

    def named(word: re.Match[str]) -> str:
        is_one = word[0].title() in written and word[0] not in written
        return word[0].title() if is_one and word[0] not in listed("function_words") else word[0]

    text = re.sub(r"[^\W\d]{2,}", named, words.text("?"))
    return Line(f" {text}")  # a capital at the very start would show no name
