"""Finds the requests in a line that has several."""

import re
from collections.abc import Iterator

from oracle.common.grammar.matching import Path
from oracle.common.text.line import Line
from oracle.common.text.vocabulary import listed
from oracle.core import grammar
from oracle.core.own_requests import Cancel, Confirm, Stop
from oracle.core.pieces import SLIGHT, TIMES, VALUES, Shape, pieces
from oracle.core.pronouns import with_its_sort
from oracle.core.requests import Ending, Request, Teach
from oracle.core.rewording import edits
from oracle.core.skill import Read
from oracle.language.quantities import UNITS

_LONGEST, _MOST_CUTS = 70, 6
_JOINING = frozenset(["and", "then", "also", "plus"])
_LIST_JOINT = re.compile(r",? and (?!a half)|, ")
_ONE_FOR = re.compile(r"(?i)^(?:(?:one|another(?: one)?|the other) )?(?:for|at) ")
_VERBS = frozenset(["is", "are", "changed"])
_POINTING = frozenset(["he", "she", "it", "they", "him", "her", "them", "his", "their", "there"])


def split(line: Line, read: Read) -> list[str]:
    """The words of each, filled out where one leans on another. Mostly that is the line itself."""
    if len(line) > _LONGEST:
        return [line.source]
    if (each := _one_by_one(line)) and all(read(Line(text)) for text in each):
        return each
    if "and" in line.keys and (both := _at_two_times(line, read)):
        return both
    cuts = list(_cuts(line))
    for cut, start in cuts[:_MOST_CUTS]:
        head = Line(line.source[: line.words[cut - 1].end] + "?" * ("?" in line.gap(cut)))
        tail, joined = Line(line.source[line.words[start].start :]), start > cut
        if tail.keys[-1] == "instead":  # of what the first one cancels
            tail = Line(tail[:-1].text())
        first = read(head)
        leads = first is None and grammar.opens_with("ahead_of_that", tail, polite=True)
        if leads and read(Line(plan := f"{head.text()}, put that in")):
            return [plan, *split(tail, read)]
        if first and not first.another and (whole := with_its_sort(tail, head)):
            tail = Line(whole)
        if not (_stands_first(first, head, joined) or _is_news(first, head, tail, joined)):
            continue
        if _is_indivisible(line, read):
            break
        later = [end for end, _ in cuts if end > cut][:_MOST_CUTS]
        if any(_is_indivisible(line[:end], read) for end in later):
            continue
        near = tail[: next((cut for cut, _ in _cuts(tail)), len(tail))]
        whole = (
            next(likewise(first, head, near, read, in_a_line=True), None)
            or _with_its_verb(first, head, near, read)
            if first and joined
            else None
        )
        if whole:
            rest = tail.source[near.words[-1].end :]
            return [head.source, *split(Line(whole + rest), read)]
        if _stands_second(first, head, read(near) or read(tail), tail, joined):
            return [head.source, *split(tail, read)]
    return [line.source]


def _with_its_verb(first: Request, head: Line, words: Line, read: Read) -> str | None:
    """For "add oil to the shopping list and nails to the shed list", whose halves end alike."""
    has_own_words = first.is_verbatim or first.another or isinstance(first, Teach)
    words = grammar.trim(words)
    if has_own_words or len(words) < 4 or words.keys[-1] != head.keys[-1] or read(words):
        return None
    text = f"{head.written(max(grammar.starts(head)))} {words.text()}"
    second = read(Line(text))
    return text if second and is_as_whole(second, first) and not second.forgets else None


def _one_by_one(line: Line) -> list[str]:
    """For "set timers for 5 and 10 minutes", whose first number borrows its unit."""
    match = grammar.whole("several_alike", grammar.trim(line), polite=True)
    if match is None:
        return []
    values = [_ONE_FOR.sub("", part) for part in _LIST_JOINT.split(match.words("values").text())]
    last = Line(values[-1])
    shared = last.keys[-1] if last and last.keys[-1] in (*UNITS, "am", "pm") else ""
    bare = (grammar.whole("number_piece", Line(value)) for value in values)
    return [
        f"set a {match.value('sort')} for {value} {shared if lacks else ''}".strip()
        for value, lacks in zip(values, bare, strict=True)
        if 1 < len(values) <= _MOST_CUTS
    ]


def _at_two_times(line: Line, read: Read) -> list[str]:
    """For "remind me at 8 and at 2 to take my pills", unless that is one repeat."""
    match = grammar.whole("at_two_times", line, polite=True) if "remind" in line.keys else None
    if match is None or ((whole := read(line)) and None not in whole.args.values()):
        return []
    first, second = match.each("time")
    said = Line(f"remind me {first.text()} to {match.words('task').text()}")
    return [said.source, _at_another_time(said, second, match.words("task"))]


def _cuts(line: Line) -> Iterator[tuple[int, int]]:
    """Where one might end, and where the next would start."""
    start = 0
    for cut in range(2, len(line) - 1):
        key = line.keys[cut]
        afresh = grammar.opens_with("afresh", line[cut : cut + 6]) and line.key(cut - 1) != "to"
        broken = key == "remind" or afresh or (line.gap(cut).strip() and line.pauses(cut))
        if cut > start and (broken or key in _JOINING):
            start = max(grammar.rule("between_requests").advance(line, {cut: Path()}), default=cut)
            if start < len(line):
                yield cut, start


def _is_indivisible(words: Line, read: Read) -> bool:
    """As "a hundred and six plus two" is."""
    return (request := read(words)) is not None and request.is_indivisible


def _stands_first(request: Request | None, words: Line, joined: bool) -> bool:
    if request is None:
        reports = grammar.contains("quoting", words[1:]) or words.key(0) in listed("telling_verbs")
        return joined and not reports and grammar.opens_with("plain_request", words, polite=True)
    if request.is_a_no or isinstance(request, Stop | Confirm):
        return False
    if isinstance(request, Cancel) and not request.undoes:
        return False
    if not joined and (request.may_be_a_reason or words.keys[-1] in listed("dangling")):
        return False
    return request.ending(words) is not Ending.TRAILING


def _is_news(first: Request | None, head: Line, tail: Line, joined: bool) -> bool:
    """A statement, before a request that does not lean on it."""
    stated = (
        first is None and head.key(0) in ("my", "our", "the") and not _VERBS.isdisjoint(head.keys)
    )
    leans = not _POINTING.isdisjoint(tail.keys) or "that" in tail.keys
    return stated and joined and not leans and grammar.opens_with("plainly_mine", tail, polite=True)


def _stands_second(
    first: Request | None, head: Line, second: Request | None, tail: Line, joined: bool
) -> bool:
    if isinstance(second, Stop | Confirm | Cancel):
        return False
    asks = grammar.opens_with("plain_question", tail)
    if first is None:
        if second is None:
            alike = head.keys[:2] == tail.keys[:2] == ("what", "is")
            mine = "my" in head.keys and "my" in tail.keys
            return asks and (alike or mine) and _POINTING.isdisjoint(tail.keys)
        own_words = isinstance(second, Teach) or (second.is_verbatim and "saying" not in tail.keys)
        return not own_words or grammar.opens_with("plainly_mine", tail)
    if second and not joined and second.ending(tail) is Ending.TRAILING:
        return False
    if not first.gives_way_to(second):
        return False
    if first.ends_in_free_text(head):
        return _ends_its_words(first, head, second, tail, joined)
    plain = grammar.opens_with("plain_request", tail, polite=True)
    stands = (plain and "it" not in tail.keys) or grammar.whole("reading_back", tail)
    return bool(second or (joined and stands))


def _ends_its_words(
    first: Request, head: Line, second: Request | None, tail: Line, joined: bool
) -> bool:
    """The first ends in the wearer's own words, which the rest may be part of."""
    mine = second is not None and grammar.opens_with("plainly_mine", tail, polite=True)
    asks = grammar.opens_with("plain_question", tail)
    if first.forgets:
        return mine
    if isinstance(first, Teach):
        if second is None or (
            grammar.contains("quoting_someone", head) and not (mine and "called" in head.keys)
        ):
            return False
        if isinstance(second, Teach) and not (mine or second.forgets):
            return joined and first.runs_on_into_a_remark and _POINTING.isdisjoint(tail.keys)
        return True
    if mine or (isinstance(second, Teach) and not second.forgets):
        return mine
    if pieces(head)[-1].shape in TIMES:
        return bool(second) or (joined and asks)
    return bool(second) and asks and not grammar.contains("quoting", head)


def likewise(
    first: Request,
    said: Line,
    words: Line,
    read: Read,
    *,
    timed: bool = True,
    in_a_line: bool = False,
) -> Iterator[str]:
    """Another of the same in few words, in full: "Dad at 7", "another one for 8 minutes".

    Unless it need not be `timed`, it has both a thing and a time of its own, as "and eggs" has not.
    """
    if not first.another:
        return
    if more := grammar.whole("one_more", words):
        rest = more.words("rest")
        text = rest.text()
        for piece in pieces(rest)[1:]:
            if piece.shape is Shape.LENGTH and f"for {piece.written}" not in text:
                text = text.replace(piece.written, f"for {piece.written}")
        if "timer" in said.keys:
            text += _borrowed_unit(said, rest)
        ways = [f"{first.another} {text}", *(each.text for each in edits(said, rest)[:1])]
    elif words.key(0) == "to" and "to" in said.keys and (not in_a_line or _both_timed(said, words)):
        ways = [_with_another_task(said, words)]
    elif (task := grammar.whole("another_task", words)) and "remind" in said.keys:
        ways = [_at_another_time(said, task.words("time"), task.words("task"))]
    elif read(words) or (timed and VALUES.isdisjoint(piece.shape for piece in pieces(words))):
        return
    else:
        fitting = [each for each in edits(said, words) if not each.is_talk]
        ways = [
            each.text
            for each in fitting
            if (each.replaced & TIMES and each.replaced - VALUES - SLIGHT)
            or (Shape.CLOCK in each.replaced and each.replaced & {Shape.DAY, Shape.REPEAT})
            or not (timed or each.added or each.score <= 0)
        ]
    for way in ways:
        if (second := read(Line(way))) and is_as_whole(second, first):
            yield way


def _borrowed_unit(said: Line, words: Line) -> str:
    """After "twelve minutes", a closing "for 25" is in minutes too."""
    units, last = [key for key in said.keys if key in UNITS], pieces(words)[-1].words
    is_bare = grammar.whole("number_piece", last) and words.key(len(words) - len(last) - 1) == "for"
    return f" {units[0]}" if is_bare and len(units) == 1 else ""


def _both_timed(*lines: Line) -> bool:
    return all(grammar.contains("when", line) for line in lines)


def _with_another_task(said: Line, task: Line) -> str:
    """ "Also to pay the rent" is for the same time, unless it has its own."""
    link = said.keys.index("to")
    if grammar.contains("when", task) or not TIMES.isdisjoint(p.shape for p in pieces(task)):
        return f"{said[:2].text()} {task.text()}"
    after = pieces(said[link:])
    first = next((n for n, piece in enumerate(after) if piece.shape in TIMES), len(after))
    first -= first < len(after) and after[first - 1].shape is Shape.PLACING
    time = said.source[after[first].start :] if first < len(after) else ""
    return f"{said[:link].text()} {task.text()} {time}"


def _at_another_time(said: Line, time: Line, task: Line) -> str:
    """ "And at two to ring Dad" is on the same day, unless it has its own."""
    dated = any(
        grammar.contains(rule, time) for rule in ("day_piece", "repeat_piece", "length_piece")
    )
    days = [piece.written for piece in pieces(said) if piece.shape in (Shape.DAY, Shape.REPEAT)]
    return " ".join(["remind me", *days[: not dated], time.text(), "to", task.text()])


def is_as_whole(new: Request, old: Request) -> bool:
    """Whether it is of the same type, and lacks no slot that the old one had."""
    lost = (new.args.get(slot) is None and had is not None for slot, had in old.args.items())
    return type(new) is type(old) and not any(lost)
