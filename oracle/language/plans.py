"""Builds requests about plans that are already set, and reads the answers that follow them."""

from dataclasses import replace
from datetime import UTC, datetime, time
from typing import TypeVar, get_args

from oracle.language import grammar, times
from oracle.language import requests as r
from oracle.language.agenda import repeat_of
from oracle.language.grammar import Match
from oracle.language.line import Line
from oracle.language.quantities import DAY, MINUTE, with_digits
from oracle.language.words import gist, stems

_Choosing = TypeVar("_Choosing", bound=r.Choosing)
_SORTS: tuple[r.Sort, ...] = get_args(r.Sort)
_POINTING = stems("the one that I mean meant it is to for at please")


def snooze(match: Match, now: datetime) -> r.Snooze | None:
    seconds = match.number("duration") or (match.number("minutes") or 0) * MINUTE
    if not seconds and times.spoken(match):
        due = times.resolve(match, now)
        if due is None:
            return None
        seconds = (due.astimezone(UTC) - now).total_seconds()
    return r.Snooze(round(seconds) or None) if seconds <= 366 * DAY else None


def done(match: Match, now: datetime) -> r.Done | None:
    return None if match.line.asked and not match.has("what") else r.Done(_what(match))


def drop(match: Match, now: datetime) -> r.Drop | None:
    sorts = _sorts(match, "sort", "ringing")
    if match.has("ringing") and sorts == ("event",):
        return None
    what = _what(match)
    plural = what is None and match.line.keys[-1] in {f"{sort}s" for sort in _SORTS}
    every = match.has("all") or plural
    return r.Drop(what, sorts or _SORTS, every, silences=match.has("ringing"))


def agenda(match: Match, now: datetime) -> r.Agenda | None:
    sorts = _sorts(match, "sort", "running") or (_SORTS if match.has("next") else ("reminder",))
    if match.has("running") and sorts[0] not in ("timer", "alarm"):
        return None
    dated = any(map(match.has, ("days_ahead", "weekday")))
    day = (times.day(match, now) or now.date()) if dated else None
    return r.Agenda(sorts, day, _what(match), soonest=match.has("next") and not dated)


def promise(match: Match, now: datetime) -> r.Note | None:
    line = match.line
    start = line.keys.index("i", min(grammar.starts(line)))
    words = grammar.trim(line[start:], "keep_that")
    return None if line.asked else r.Note("I" + words.text()[1:])


def _sorts(match: Match, *slots: str) -> tuple[r.Sort, ...]:
    named = {value for slot in slots for value in match.values(slot)}
    return tuple(sort for sort in _SORTS if sort in named)


def _what(match: Match) -> str | None:
    return " ".join(grammar.trim(words).text() for words in match.each("what")).strip() or None


def step(rewind: r.Rewind, words: Line) -> r.Rewind | None:
    for rule, by in (("older", 1), ("newer", -1)):
        if grammar.whole(rule, grammar.trim(words), polite=True):
            return replace(rewind, position=rewind.position + by)
    return None


def pick(pending: _Choosing, words: Line) -> _Choosing | None:
    """Narrowed to the options that the answer fits."""
    among = pending.among
    said = stems(with_digits(words.text())) - _POINTING
    fitting = tuple(option for option in among if said and said <= stems(option.label))
    if not fitting and (place := grammar.whole("picked", words, polite=True)):
        index = int(place.number("place") or len(among)) - 1
        fitting = among[index : index + 1]
    if not fitting and (said := gist(words.text())):
        fitting = tuple(option for option in among if said <= stems(option.label))
    return replace(pending, among=fitting) if fitting else None


def retimed(remind: r.Remind, text: str, now: datetime) -> r.Remind | None:
    """A time that is given, or put right, just after a reminder was set: "make it six"."""
    match = grammar.whole("new_time", grammar.trim(Line(text)), polite=True)
    if match is None or match.line.asked or remind.timer:
        return None
    since = now
    if remind.due and not any(map(match.has, ("offset", "days_ahead", "weekday", "month_day"))):
        since = max(now, datetime.combine(remind.due.date(), time(), now.tzinfo))
    due = times.resolve(match, since, waking=remind.alarm)
    repeat = repeat_of(match) or remind.repeat
    return replace(remind, due=due, repeat=repeat) if due else None


def holds_a_time(title: str) -> bool:
    """Whether it says when in words that give no time to ring at: "when I get home"."""
    return grammar.contains("unread_time", Line(title))


def asks_when(text: str) -> str | None:
    """What a question such as "when is my dentist appointment" is about."""
    match = grammar.whole("when_is", grammar.trim(Line(text)), polite=True)
    return match.words("what").text() if match else None


def is_promise(text: str) -> bool:
    """Whether it reports one: "I promised Marcus the lease"."""
    return grammar.contains("promise", Line(text))


def is_pledge(text: str) -> bool:
    """Whether it makes one to whoever is listening: "I'll send you the lease"."""
    line = Line(text)
    return "i" in line.keys and not line.asked and grammar.contains("pledge", line)
