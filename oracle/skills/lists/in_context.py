"""Lines that are about a list only because of what is on one, or of the request before them."""

from dataclasses import replace

from oracle.common.protocol.lists import SHOPPING, TO_DO
from oracle.common.text.line import Line
from oracle.common.text.vocabulary import listed
from oracle.common.text.words import key_words, stems, words
from oracle.core.outcomes import Context
from oracle.core.requests import Request, Said
from oracle.skills.agenda import plans
from oracle.skills.agenda.requests import Done
from oracle.skills.lists import changes, finding, grammar
from oracle.skills.lists.items import are_goods, has_goods, parted
from oracle.skills.lists.matching import corrected, fitting, is_reported, may_be_items
from oracle.skills.lists.naming import called, name_of
from oracle.skills.lists.reading import items_in, taking_off
from oracle.skills.lists.removing import candidates
from oracle.skills.lists.requests import AddItems, ListRequest, ReadList, TakeOff


def claim(context: Context) -> Request | None:
    line = grammar.trim(Line(context.said))
    readers = (_of_an_item, _named_before, _of_the_last_list, _by_name, _after_its_name)
    return next(filter(None, (read(line, context) for read in readers)), None)


def _of_an_item(line: Line, context: Context) -> Request | None:
    if grammar.whole("list_done_so_tick", line, polite=True):
        return _reported(line, context)
    lists = changes.every_list(context.gate)
    things = [item for name, items in lists.items() if name != TO_DO for item in items]
    if found := grammar.whole("list_wanted_again", line, polite=True):
        ticked = [item for items in lists.values() for item in items if item.ticked]
        if fits := fitting(found.words("items").text(), ticked):
            return AddItems(fits[-1].list, (fits[-1].text,))
    for rule in ("list_done", "list_not_wanted") if not line.asked or line.key(0) == "can" else ():
        if found := grammar.whole(rule, line, polite=True):
            request = taking_off(found.words("items"), None, ticks=rule == "list_done")
            if any(fitting(said, [i for i in things if not i.ticked]) for said in request.items):
                return request
    if things and (found := grammar.whole("list_needed", line, polite=True)):
        items = parted(found.words("items"), SHOPPING)
        return ReadList(SHOPPING, items) if are_goods(items) else None
    return _reported(line, context)


def _reported(line: Line, context: Context) -> Request | None:
    """ "I rang Bo" ticks a task off if there is one. With "tick it off" it is an order anyway."""
    order = grammar.whole("list_done_so_tick", line, polite=True)
    found = order or (None if line.asked else grammar.whole("list_report", line, polite=True))
    if found is None:
        return None
    deed = found.words("deed")
    if order and grammar.contains("not_yet", deed):
        return None
    if tasks := [each.text for each in candidates(TO_DO, context) if is_reported(deed, each.text)]:
        return TakeOff(TO_DO, (tasks[0],), ticks=True)
    if not order or deed.key(0) in listed("auxiliaries") - {"did"}:
        return None
    return taking_off(deed[1 + (deed.key(1) in ("up", "out")) :], None, ticks=True)


def _named_before(line: Line, context: Context) -> Request | None:
    """The "them" of "Bo got the eggs, take them off"."""
    found = grammar.whole("list_named_before", line, polite=True)
    if found is None or grammar.contains("not_yet", news := found.words("news")):
        return None
    name, said = name_of(found.value("list") or ""), stems(news.text())
    named = [each.text for each in candidates(name, context) if key_words(each.text) <= said]
    return TakeOff(name, tuple(named), ticks=grammar.contains("list_tick", line)) if named else None


def _of_the_last_list(line: Line, context: Context) -> Request | None:
    done = finding.just_done(context)
    if not (done and (found := grammar.whole("list_goes_on", line, polite=True))):
        return None
    if found.has("list_rereading"):
        return ReadList(done.list)
    if found.has("items"):
        items = items_in(found.words("items"), done.list)
        return AddItems(done.list, items) if not items or may_be_items(items) else None
    request = taking_off(found.words("off"), done.list, ticks=False)
    pool = candidates(done.list, context)
    is_there = any(fitting(said, pool) for said in request.items)
    return request if is_there or not request.items else None


def _by_name(line: Line, context: Context) -> Request | None:
    """ "The list of birds" is the wearer's only if they have one."""
    found = grammar.whole("list_asked_for", line, polite=True)
    name = found and called(found.words("list_after").text(), finding.in_use(context.gate))
    return ReadList(name) if name else None


def _after_its_name(line: Line, context: Context) -> Request | None:
    """For "shopping list, quorn and sumac". Any other list must be one that is in use."""
    found = None if line.asked else grammar.whole("list_then_items", line, polite=True)
    if found is None or found.has("list_after"):
        return None
    words, name = found.words("items"), name_of(found.value("list") or "")
    if name not in (SHOPPING, TO_DO):
        name = name and called(name, finding.in_use(context.gate))
    if not name or grammar.opens_with("list_verb", words):
        return None
    items, start = items_in(words, name), line.words.index(words.words[0])
    marked = line.pauses(start) or len(items) > 1 or has_goods(words)
    return AddItems(name, items) if marked and may_be_items(items) else None


def take_over(request: Request, context: Context) -> Request | None:
    """ "Tick off the milk" is about a reminder only if it names that more exactly than an item."""
    if isinstance(request, TakeOff) and not (request.items or request.place):
        points = not {"it", "that", "them"}.isdisjoint(Line(context.said).keys)
        return _just_added(request, context) if points else None
    if not isinstance(request, Done) or request.among or "reminder" in words(context.said):
        return None
    if request.what is None:
        return _just_added(TakeOff(None, ticks=True), context)
    ours, pool = taking_off(Line(request.what), None, ticks=True), candidates(None, context)
    fits = [item for said in ours.items for item in fitting(said, pool)]
    on_a_list = any(item.list != TO_DO for item in fits) or (len(ours.items) > 1 < len(fits))
    return ours if on_a_list or (ours.place and finding.just_done(context)) else None


def _just_added(request: TakeOff, context: Context) -> TakeOff | None:
    """The "it" of "tick it off", unless something has rung since."""
    done = finding.just_done(context)
    if not (isinstance(done, AddItems) and done.items and context.last):
        return None
    if plans.rung(context, context.now - context.last.at):
        return None
    same = not request.list or called(request.list, [done.list or ""])
    return replace(request, list=done.list, items=done.items) if same else None


def amend(last: Request, request: Request, said: Said) -> Request | None:
    """In "add rice to the shopping list and the camping list", the second is not to be read."""
    if not (isinstance(last, AddItems) and last.items and isinstance(request, ReadList)):
        return None
    bare = grammar.whole("list_elsewhere", said.words, polite=True) and not said.line.asked
    other = request.list and not called(request.list, [last.list or ""])
    return replace(last, list=request.list) if bare and other and not said.woke else None


def reword(done: Request, said: Line, *, instead: bool, sure: bool) -> str | None:
    """For "and capers", and "no, I meant capers"."""
    if not isinstance(done, AddItems | TakeOff) or not (done.items and done.list):
        return None
    if found := grammar.whole("list_elsewhere", said):
        name = found.value("list") or found.words("list_after").text()
        return _in_full(replace(done, list=name), done.items) if name else None
    items = parted(said, done.list)
    if not (may_be_items(items) if sure else are_goods(items)):
        return None
    return _in_full(done, corrected(done.items, items) if instead else items)


def _in_full(done: ListRequest, items: tuple[str, ...]) -> str:
    named, things = f"my list called {done.list}", ", ".join(items)
    if isinstance(done, TakeOff):
        return f"{'tick' if done.ticks else 'take'} {things} off {named}"
    timed = isinstance(done, AddItems) and done.list == TO_DO and f"my to-do list {done.when}"
    return f"add {things} to {timed or named}"
