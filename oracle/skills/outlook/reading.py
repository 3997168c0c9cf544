"""Builds requests about what lies ahead from their matches."""

from datetime import datetime
from typing import get_args

from oracle.common.grammar import Match
from oracle.common.protocol.day import Syncable
from oracle.common.text.line import Line
from oracle.language import stretches, times
from oracle.language.guesses import Guess
from oracle.skills.agenda.reading_changes import sorts_in, what_in
from oracle.skills.agenda.requests import SORTS
from oracle.skills.agenda.restating import name_in, sort_in
from oracle.skills.outlook import grammar
from oracle.skills.outlook.requests import Brief, Listing, Sync


def sync(match: Match, now: datetime) -> Sync:
    known: tuple[Syncable, ...] = get_args(Syncable)
    named = dict.fromkeys(match.values("source"))
    return Sync(tuple(each for name in named for each in known if each == name) or known)


def listing(match: Match, now: datetime) -> Listing | None:
    line, soonest = match.line, match.has("soonest") or match.has("next") > times.has_day(match)
    sorts = sorts_in(match, "sort", "running", "named") or (SORTS if soonest else ("reminder",))
    if match.has("running") and sorts[0] not in ("timer", "alarm"):
        return None
    stated = any(line.keys[start : start + 2] == ("i", "have") for start in grammar.starts(line))
    if stated and not grammar.contains("is_it_so", line[-3:]):
        return None  # "I have a meeting tomorrow" asks nothing
    if (
        match.has("sort")
        and not soonest
        and grammar.whole("one_plan", grammar.trim(line), polite=True)
    ):
        return None  # nor does "the timer"
    dated = match.has("free") or stretches.named(match)
    stretch = stretches.read(match, now) if dated else None
    if dated and stretch is None:
        return None
    if (what := what_in(match)) and what.lower() in ("next", "first"):
        what, soonest = None, True
    return Listing(sorts, stretch, what, soonest, free=match.has("free"))


def brief(match: Match, now: datetime) -> Brief | None:
    if not stretches.named(match):
        return Brief()
    stretch = stretches.read(match, now)
    return Brief(stretch) if stretch else None


def asks_when(text: str) -> str | None:
    """What a question such as "when is my dentist appointment" is about."""
    line = grammar.trim(Line(text))
    if grammar.whole("after_its_time", line, polite=True):
        return "it"
    matches = (grammar.whole(rule, line, polite=True) for rule in ("when_is", "is_booked"))
    match = next(filter(None, matches), None)
    return match.words("what").text() if match else None


def of_a_named_timer(text: str) -> Listing | None:
    match = grammar.whole("how_it_goes", grammar.trim(Line(text)), polite=True)
    return Listing(("timer",), named=match.words("what").text()) if match else None


def restate(guess: Guess) -> list[str]:
    """If its time cannot be read, they are listed with their times."""
    sort, name, when = sort_in(guess), name_in(guess), guess.when("days_and_hours")
    listing = f"list my {sort}s"
    if not when and grammar.whole("is_booked", grammar.trim(guess.line), polite=True):
        return []  # nothing ahead has that name, and a note may
    if name and name.lower() not in ("meeting", "meetings"):
        listing += f" about {name}"
    elif when and sort == "event":
        return [f"what do I have {when}", listing]
    return (
        [f"{listing} {when}", listing] if grammar.whole("days_and_hours", Line(when)) else [listing]
    )
