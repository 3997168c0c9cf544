"""Finds the request in a line that has ordinary talk before or after it."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from oracle.common.grammar.matching import Path
from oracle.common.grammar.secrets import holds_a_secret
from oracle.common.text.line import Line
from oracle.core import grammar, guarding
from oracle.core.own_requests import Cancel, Confirm, Stop
from oracle.core.requests import Ending, Request, Teach
from oracle.core.skill import Read
from oracle.core.splitting import is_as_whole
from oracle.recall.notes.wording import finite_verb, is_past, spelt_out

_LONGEST, _A_NOD = 45, 3  # words
_MOST_CLAUSES = 6
_POINTING = frozenset(["it", "that", "there", "then"])
_OBJECTS = frozenset(["the", "a", "an", "my", "our", "all", "some", "everything", "up"])
_STATING = frozenset(["is", "are", "was", "were", "has", "have", "had", "does", "did", "will"])


class Trimmed(NamedTuple):
    before: Line
    words: Line
    after: Line


def without_talk(line: Line, read: Read, *, leading: bool = True) -> list[Trimmed]:
    """Each way of leaving remarks off its ends, from the fewest to all of them."""
    if len(line) > _LONGEST or not (cuts := list(_cuts(line))) or len(cuts) >= _MOST_CLAUSES:
        return []
    edges = [0, *cuts, len(line)]
    clauses = [line[start:end] for start, end in pairwise(edges)]
    first = last = 0
    while leading and first < len(cuts) and _may_lead(clauses[first], read):
        first += 1
    while last < len(cuts) and _may_trail(clauses[-1 - last], read):
        last += 1
    if (first or last) and any(grammar.whole("about_the_remark", c, polite=True) for c in clauses):
        return []
    ways = sorted(product(range(first + 1), range(last + 1)), key=sum)[1:]
    spans = ((edges[a], edges[-1 - b]) for a, b in ways if a + b < len(clauses))
    return [Trimmed(line[:start], _unwrapped(line[start:end]), line[end:]) for start, end in spans]


def request_in(parts: list[Trimmed], read: Read) -> tuple[str, Request] | None:
    """It never forgets, says yes or lessens privacy, nor sends what a remark may be part of."""
    for part in parts:
        if (request := read(Line(text := spoken(part)))) is None:
            continue
        meant = request.following(part.before) if _is_a_statement(part.before) else request
        return (text, meant) if _stands_alone(meant, part) and not _leans(meant, part) else None
    return None


def cut_short(whole: Request, line: Line, read: Read) -> tuple[str, Request] | None:
    """For a sentence whose free words ran on over a remark: "…for ten minutes, I'm cooking"."""
    if "," not in line.source or whole.interjects or whole.is_verbatim or isinstance(whole, Teach):
        return None
    if "," not in grammar.trim(line).text():  # a closing "please" is no remark
        return None
    for part in without_talk(line, read, leading=False):
        request = read(Line(text := spoken(part)))
        if request is None or type(request) is not type(whole) or request == whole:
            continue
        if is_as_whole(request, whole) and _stands_alone(request, part):
            meant = request.followed_by(part.after)
            return None if meant == whole else (text, meant)
    return None


def spoken(part: Trimmed) -> str:
    return part.words.text(keep="?")


def _cuts(line: Line) -> Iterator[int]:
    """At punctuation, at a "so" or a "because", and after an opening such as "ugh"."""
    opening = max(grammar.rule("outburst").advance(line, {0: Path()}), default=0)
    for cut in range(1, len(line)):
        joins = line.key(cut) in ("so", "because", "cos") and 1 < cut < len(line) - 2
        if cut == opening or joins or (line.gap(cut).strip() and line.pauses(cut)):
            yield cut


def _unwrapped(words: Line) -> Line:
    """Without the "you can" of "you can cancel that, I've been"."""
    start = max(grammar.rule("permission").advance(words, grammar.starts(words)), default=0)
    return words[start:] or words


def _may_lead(clause: Line, read: Read) -> bool:
    quotes = grammar.whole("before_a_quote", clause) or any(m in clause.source for m in '"“')
    return not quotes and _is_talk(clause, read)


def _may_trail(clause: Line, read: Read) -> bool:
    """In "move it to five, it's on Friday now", the Friday is part of the order."""
    if grammar.opens_with("it_is", clause) and grammar.contains("when", clause):
        return False
    return not grammar.contains("second_thoughts", clause) and _is_talk(clause, read)


def _is_talk(clause: Line, read: Read) -> bool:
    if grammar.whole("chit_chat", clause):
        return True
    if grammar.contains("on_condition", clause):
        return False
    if not _is_a_statement(clause):
        return len(clause) <= _A_NOD and _is_a_nod(read(Line(clause.text())))
    if guarding.is_guarded(clause) or holds_a_secret(clause):
        return False
    request = read(Line(clause.text()))
    return request is None or request.may_be_a_reason or _is_a_nod(request)


def _is_a_nod(request: Request | None) -> bool:
    nods = isinstance(request, Stop) and (request.heard or request.thanked)
    return nods or isinstance(request, Confirm)


def _is_a_statement(clause: Line) -> bool:
    words = clause[clause.key(0) in ("because", "cos") :]
    if len(words) < 2 or grammar.opens_with("addressing", words, polite=True):
        return bool(words) and grammar.opens_with("no_subject_said", words)
    words = words[max(grammar.starts(words[:-1])) :]
    opens = any(grammar.opens_with(rule, words) for rule in ("reason", "no_subject_said"))
    return opens or is_past(words.key(0)) or bool(finite_verb(Line(spelt_out(words.text()))))


def _clauses(words: Line) -> list[Line]:
    edges = [0, *_cuts(words), len(words)] if words else []
    return [words[start:end] for start, end in pairwise(edges)]


def _is_no_item(clause: Line) -> bool:
    """ "Baked beans", "Bo's hat" and "cooking oil" only look like statements."""
    if grammar.whole("chit_chat", clause):
        return True
    capitals = sum(clause.written(n).istitle() for n, key in enumerate(clause.keys) if key != "i")
    if 2 * capitals > len(clause):  # "It Ends With Us"
        return False
    points = not {"it", "them"}.isdisjoint(clause.keys)
    if grammar.contains("wanting_more", clause) and not (points or "to" in clause.keys):
        return False
    stated = not _STATING.isdisjoint(Line(spelt_out(clause.text(), asks=True)).keys[1:])
    stated |= any(is_past(verb) and then in _OBJECTS for verb, then in pairwise(clause.keys))
    return points or stated or grammar.opens_with("plain_remark", clause, polite=True)


def _stands_alone(request: Request, part: Trimmed) -> bool:
    before, words, after = part
    if isinstance(request, Stop):
        return grammar.contains("hushing", words)
    if isinstance(request, Cancel):
        return request.later
    if request.forgets or request.lessens_privacy or (request.is_verbatim and after):
        return False
    if request.has_a_series and not all(map(_is_no_item, _clauses(after))):
        return False
    interjects = request.interjects and not request.is_revocable
    if (interjects or isinstance(request, Teach)) and not request.may_follow_a_reason:
        return False
    if request.route == "intent" and not _POINTING.isdisjoint(words.keys) and _sets_a_scene(before):
        return False  # "I'm in Oslo on Friday, will it rain"
    lacks = request.ending(words) is Ending.TRAILING  # and the remark may supply that
    return not lacks or (not after and bool(grammar.whole("chit_chat", before)))


def _leans(request: Request, part: Trimmed) -> bool:
    """Only a skill can tell what "take them off" means after "Bo got the eggs"."""
    points = not {"it", "that", "them", "those"}.isdisjoint(part.words.keys[1:])
    asks = request.route == "intent" and grammar.opens_with("question", part.words, polite=True)
    harmless = asks or request.hushes or request.keeps
    return points and not harmless and _is_a_statement(part.before)


def _sets_a_scene(words: Line) -> bool:
    named = (
        words.written(n).istitle() and words.key(n - 1) in ("in", "to") for n in range(len(words))
    )
    return any(named) or grammar.contains("day_piece", words)
