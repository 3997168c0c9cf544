"""Lines that are orders only because of which plans there are, or of the request before them."""

from dataclasses import replace

from oracle.common.protocol.day import Plan, key_of
from oracle.common.text.line import Line
from oracle.common.text.phrases import shortened
from oracle.common.text.words import key_words, words
from oracle.core.outcomes import Context
from oracle.core.requests import Option, Request
from oracle.skills.agenda import finding, grammar, plans
from oracle.skills.agenda.book import DayBook
from oracle.skills.agenda.finding import Mention
from oracle.skills.agenda.reading_changes import (
    as_news,
    by_title,
    move,
    of_a_named_timer,
    of_the_timer,
    pointed_at,
)
from oracle.skills.agenda.requests import SORTS, Done, Drop, Move, Remind
from oracle.skills.agenda.state import sort_of


def claim(context: Context) -> Request | None:
    readers = (
        _for_a_timer,
        _for_a_named_timer,
        _another_by_place,
        _by_its_place,
        _just_this_once,
        _pointed_at,
        _by_its_title,
        _as_news,
    )
    return next(filter(None, (read(context) for read in readers)), None)


def take_over(request: Request | None, context: Context) -> Request | None:
    """With the plan that "the second one" is, if some have just been read out."""
    if not (context.last and (told := context.last.outcome).read_out):
        return None
    if dropped := grammar.whole("dropped_by_place", grammar.trim(Line(context.said)), polite=True):
        request = Drop(dropped.value("by_place"), SORTS, "cancel")  # "the last one" is not "that"
    if not (isinstance(request, Done | Drop | Move) and request.what):
        return None
    heard = [each for each in told.read_out if shortened(each.label).lower() in told.reply.lower()]
    match = grammar.whole("by_place", Line(request.what)) if heard and not request.among else None
    if match is None or not 0 < (place := int(match.number("place") or len(heard))) <= len(heard):
        return None
    uid, title = heard[place - 1]
    if not isinstance(request, Move):
        request = replace(request, places=tuple(each.id for each in heard))
    among = _still_open(uid, context)
    return replace(request, what=None if among else title, among=among)


def _still_open(uid: str, context: Context) -> tuple[Option, ...]:
    return tuple(Option(p.id, "") for p in plans.open_plans(context) if p.id in (uid, key_of(uid)))


def goes_on_by_place(line: Line) -> bool:
    return grammar.whole("and_by_place", grammar.trim(line), polite=True) is not None


def _another_by_place(context: Context) -> Request | None:
    """For "and the second one". The places are still those in which they were read out."""
    last = context.last.request if context.last else None
    if not (isinstance(last, Done | Drop) and last.places):
        return None
    found = grammar.whole("and_by_place", line := grammar.trim(Line(context.said)), polite=True)
    if isinstance(last, Drop):
        found = found or grammar.whole("dropped_by_place", line, polite=True)
    match = found and grammar.whole("by_place", found.words("by_place"))
    place = int(match.number("place") or len(last.places)) if match else 0
    if not 0 < place <= len(last.places):
        return None
    among = _still_open(last.places[place - 1], context)
    return replace(last, what=None, among=among) if among else None


def _by_its_place(context: Context) -> Request | None:
    if not (context.last and context.last.outcome.read_out):
        return None
    said, now = context.said, context.local
    asked = (pointed_at(said, now), by_title(said, now), as_news(said, now))
    return next(filter(None, (take_over(each, context) for each in asked)), None)


def is_of_a_timer(done: Request | None) -> bool:
    return (isinstance(done, Remind) and done.timer) or (
        isinstance(done, Move) and bool(done.running)
    )


def _for_a_timer(context: Context) -> Move | None:
    """However long ago it was set, if nothing else has been asked for since."""
    if (request := of_the_timer(context.said)) is None:
        return None
    last = context.last.outcome.kept if context.last else None
    timers = {plan.id for plan in plans.open_plans(context) if sort_of(plan) == "timer"}
    changed = isinstance(last, Move) and timers.intersection(dict(last.among))
    asked = context.last is None or context.last.request.is_a_question
    meant = timers and (asked or changed or is_of_a_timer(last))
    return request if meant else None


def _for_a_named_timer(context: Context) -> Move | None:
    if (request := of_a_named_timer(context.said, context.local)) is None or not request.what:
        return None
    timers = [plan for plan in plans.open_plans(context) if sort_of(plan) == "timer"]
    return request if finding.fitting(Mention(request.what), timers, context.local) else None


def _just_this_once(context: Context) -> Move | None:
    """For "make it six just for tomorrow", of the alarm that was just set or asked about."""
    match = grammar.whole("just_this_once", grammar.trim(Line(context.said)), polite=True)
    meant = plans.just_set(context) if match else []
    request = move(match, context.local) if match and len(meant) == 1 else None
    return request and replace(
        request, sorts=(sort_of(meant[0]),), among=(Option(meant[0].id, ""),)
    )


def _pointed_at(context: Context) -> Drop | Move | None:
    if (request := pointed_at(context.said, context.local)) is None:
        return None
    if request.what is None:
        return request if plans.just_set(context) else None
    known = plans.open_plans(context)
    mention = finding.read(request.what, known, context.local)
    return request if finding.fitting(mention, known, context.local) else None


def _by_its_title(context: Context) -> Drop | Move | None:
    """For "cancel lunch with Ana", which is an order only if there is such a plan."""
    request = by_title(context.said, context.local)
    if request is None:
        return None
    known = plans.open_plans(context)
    mention = finding.read(request.what, known, context.local)
    named = Mention(mention.name)
    meant = [
        p for p in finding.fitting(named, known, context.local) if _is_meant(p, named, context)
    ]
    return request if named.name and (meant or plans.is_in_calendar(named, context)) else None


def _as_news(context: Context) -> Drop | Move | None:
    """Kept as a note, it would leave the event to ring at its old time."""
    if (request := as_news(context.said, context.local)) is None or not request.what:
        return None
    events = [plan for plan in context.gate[DayBook].plans if plan.kind == "event"]
    known = [plan for plan in plans.open_plans(context) if plan in events]
    mention = finding.read(request.what, known, context.local)
    found = key_words(mention.name) and finding.fitting(mention, known, context.local)
    return replace(request, sorts=("event",)) if found else None


def _is_meant(plan: Plan, named: Mention, context: Context) -> bool:
    """A reminder to book a flight, or to cancel one, is not what "cancel my flight" is about."""
    if plan.kind != "reminder":
        return True
    key, verb = key_words(named.name), words(plan.title)[:1]
    same_verb = verb and verb[0] in set(words(context.said)) - set(words(named.name))
    return not same_verb and (len(key) > 1 or key == key_words(plan.title))
