"""Builds requests about lists from their matches, and from answers to its own questions."""

from dataclasses import replace
from datetime import datetime
from typing import TypeVar

from oracle.common.grammar import Match
from oracle.common.grammar.matching import Path
from oracle.common.protocol.lists import SHOPPING, TO_DO
from oracle.common.text.line import Line
from oracle.core.requests import Request, Said, Teach
from oracle.core.skill import Read, is_a_new_request
from oracle.skills.lists import grammar
from oracle.skills.lists.items import are_goods, is_a_task, parted
from oracle.skills.lists.matching import are_mostly_goods, corrected, may_be_items
from oracle.skills.lists.naming import is_another_skills, name_of
from oracle.skills.lists.requests import (
    AddItems,
    ClearList,
    ListRequest,
    ReadList,
    StartList,
    TakeOff,
)

_Request = TypeVar("_Request", bound=ListRequest)
_PEOPLE = frozenset(["me", "us", "you", "him", "her"])  # "put me on the waiting list"


def _named(match: Match) -> tuple[str | None, str] | None:
    """The list and any time, which "list for…" may be. None if the list is not one of ours."""
    after = grammar.trim(match.words("list_after"))
    said, when = match.value("list") or match.words("list").text(), match.words("when").text()
    if after and (day := grammar.whole("list_day", after)):
        when = day.words("when").text()
    elif after and not grammar.whole("no_list_name", after):
        if {"called", "named", "titled"}.intersection(match.line.keys):
            said = after.text()
        elif name_of(said) not in (SHOPPING, TO_DO):
            said = f"{after.text()} {said}"  # "a packing list for Lisbon"
    name = name_of(said)
    return None if name and is_another_skills(name) else (name, when)


def items_in(words: Line, name: str | None) -> tuple[str, ...]:
    """There are none in "an item" or "something"."""
    return () if grammar.whole("no_item", grammar.trim(words)) else parted(words, name)


def _is_no_item(words: Line) -> bool:
    """They are a person, or have run on over the name of a list."""
    return (len(words) == 1 and words.keys[0] in _PEOPLE) or grammar.contains("list_overrun", words)


def _repaired(request: _Request, match: Match) -> _Request | None:
    """With "rope, no, twine" as twine, and a closing "I mean twine" worked in."""
    words = match.words("items")
    for cut in range(1, len(words) - 1):
        end = max(grammar.rule("repair").advance(words, {cut: Path()}), default=len(words))
        marked = grammar.contains("plain_repair", words[cut:end]) or words.pauses(end)
        if end < len(words) and marked:
            before, after = (parted(part, request.list) for part in (words[:cut], words[end:]))
            request = replace(
                request, items=(*corrected(before, after[:1]), *after[1:]), repaired=True
            )
            break
    if not (right := grammar.trim(match.words("right"), "afterthought")):
        return request
    if (other := grammar.whole("list_elsewhere", right)) and (named := _named(other)):
        return replace(request, list=named[0], repaired=True)
    items = parted(right, request.list)
    repaired = replace(request, items=corrected(request.items, items), repaired=True)
    return repaired if may_be_items(items) else None


def add(match: Match, now: datetime) -> ListRequest | None:
    if match.has("new_list"):
        return _start(match)
    if not (named := _named(match)) or _is_no_item(words := match.words("items")):
        return None
    items = items_in(words, named[0])
    for lacking in match.each("lacking"):
        items += items_in(lacking, named[0])
    request = AddItems(named[0], items, named[1], match.has("unasked"))
    if more := grammar.trim(match.words("more"), "afterthought"):
        items = parted(more, named[0])
        is_an_order = grammar.opens_with("plain_request", more, polite=True)
        plain = may_be_items(items) and not (is_an_order or _is_no_item(more))
        return replace(request, items=(*request.items, *items)) if plain else None
    if goods := grammar.trim(match.words("more_goods")):
        items = parted(goods, named[0])
        return replace(request, items=(*request.items, *items)) if are_goods(items) else None
    if match.has("only_goods"):
        return (
            request
            if are_mostly_goods(request.items) and not (request.unasked and match.line.asked)
            else None
        )
    return _repaired(request, match)


def _start(match: Match) -> ListRequest | None:
    if not (named := _named(match)) or match.words("list_after").key(0) in ("all", "every"):
        return None  # "make a list of all the planets" is a question
    name, items = named[0], items_in(match.words("items"), named[0])
    return AddItems(name, items) if name and items else StartList(name, items)


def remove(match: Match, now: datetime) -> ListRequest | None:
    if match.has("whole_list"):
        return _clear(match)
    words = match.words("items")
    if not (named := _named(match)) or _is_no_item(words):
        return None
    if "check" in match.line.keys and "off" not in match.line.keys and match.has("list_ticking"):
        return None
    if named[0] in (None, TO_DO) and grammar.opens_with("did_that", match.line, polite=True):
        return None  # it is about whatever is at hand, which may be a reminder
    ticks = match.has("list_ticking") or match.has("finished_item")
    return _repaired(taking_off(words, named[0], ticks=ticks), match)


def taking_off(words: Line, name: str | None, *, ticks: bool) -> TakeOff:
    if placed := grammar.whole("item_place", words):
        return TakeOff(name, ticks=ticks, place=int(placed.number("place") or -1))
    return TakeOff(name, items_in(words, name), ticks=ticks)


def _clear(match: Match) -> ClearList | None:
    """The to-do list for one day is reminders with a time, which the agenda cancels."""
    named = _named(match)
    if not named or named[1]:
        return None
    return ClearList(named[0], deletes=match.has("list_deleting"))


def read(match: Match, now: datetime) -> ReadList | None:
    if not (named := _named(match)):
        return None
    name, when = named
    if _is_no_item(match.words("items")) or (
        name and match.line.key(0) == name and is_a_task(match.line)
    ):
        return None  # "print list"
    general = match.has("list_after") and not when and not match.has("mine")
    if general and name not in (SHOPPING, TO_DO):
        return None  # "the list of presidents"
    return ReadList(name, items_in(match.words("items"), name), match.has("every"), when)


def fill(pending: ListRequest, said: Said, read: Read) -> Request | None:
    """It was asked for the list if that is None, and otherwise for the items."""
    own = read(said.line)
    if isinstance(own, ReadList) and own.list and pending.list is None and len(said.words) < 5:
        return replace(pending, list=own.list)
    if isinstance(own, AddItems) and own.items and isinstance(pending, AddItems):
        return replace(own, list=own.list or pending.list)
    if is_a_new_request(said, read) or isinstance(own, Teach | ListRequest) or not said.words:
        return None
    words = said.words[max(grammar.starts(said.words[:-1])) :]
    if isinstance(pending, TakeOff) and grammar.opens_with("list_put", words):
        return None
    if isinstance(pending, TakeOff):
        return taking_off(words, pending.list, ticks=pending.ticks)
    if isinstance(pending, AddItems) and not pending.items:
        found = grammar.whole("items_answer", words)
        items = items_in(found.words("items"), pending.list) if found else ()
        return replace(pending, items=items) if items else None
    found = grammar.whole("list_answer", words)
    name = name_of(found.words("list").text().removesuffix(" one")) if found else None
    return replace(pending, list=name) if name else None
