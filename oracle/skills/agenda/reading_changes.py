"""Builds requests about plans that are already set, and reads the answers that follow them."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import get_args

from oracle.common.grammar import Match
from oracle.common.text.line import Line
from oracle.core.requests import Request
from oracle.language import stretches, times
from oracle.language.clock_words import is_the_shop
from oracle.language.quantities import DAY, MINUTE
from oracle.language.repeats import Schedule
from oracle.recall.notes.wording import spelt_out
from oracle.skills.agenda import grammar, retiming
from oracle.skills.agenda.reading_new import LONGEST_TIMER, read_task
from oracle.skills.agenda.requests import SORTS, Done, Drop, Manner, Move, Remind, Snooze, Sort

_HALVES = {
    **dict.fromkeys(["am", "morning"], range(12)),
    **dict.fromkeys(["pm", "afternoon", "evening"], range(12, 24)),
    "night": (*range(5), *range(17, 24)),
}


def snooze(match: Match, now: datetime) -> Snooze | None:
    seconds = match.number("duration") or (match.number("minutes") or 0) * MINUTE
    if not seconds and times.spoken(match):
        due = times.resolve(match, now)
        if due is None:
            return None
        seconds = (due.astimezone(UTC) - now).total_seconds()
    return Snooze(round(seconds) or None, what_in(match)) if seconds <= 366 * DAY else None


def done(match: Match, now: datetime) -> Done | None:
    if match.line.asked and not grammar.opens_with("request", match.line):
        return None
    if match.line.key(min(grammar.starts(match.line))) == "is" or "event" in match.values("sort"):
        return None
    return Done(what_in(match), every=match.has("all"))


def drop(match: Match, now: datetime) -> Drop | None:
    sorts = sorts_in(match, "sort", "ringing")
    if match.has("ringing") and sorts == ("event",):
        return None
    what = what_in(match)
    if what and match.line.keys[:2] == ("never", "mind") and match.line.pauses(2):
        return None  # "never mind, set a timer"
    unnamed = what is None or (stretches.mentioned(what, now) or [what])[0] == ""
    plural = unnamed and any(f"{sort}s" in match.line.keys for sort in (*SORTS, "meeting"))
    said = "end" if match.has("for_good") else match.value("manner")
    manner: Manner = next(each for each in get_args(Manner) if each == said)
    return Drop(what, sorts or SORTS, manner, every=match.has("all") or plural)


def move(match: Match, now: datetime) -> Move | None:
    sorts = sorts_in(match, "sort", "running")
    if match.has("running") and sorts != ("timer",):
        return None
    by = (match.number("by") or 0) * (match.number("direction") or 1)
    by += (match.number("minutes") or 0) * MINUTE - (match.number("sooner") or 0)
    length = match.number("length") or 0
    if abs(by) > times.FURTHEST or length > LONGEST_TIMER:
        return None
    return Move(
        what_in(match),
        match.words("to").text() or None,
        sorts or SORTS,
        by=round(by),
        length=round(length),
        running=match.value("pausing"),
        every=match.has("pausing") and (match.has("all") or "timers" in match.line.keys),
        title=grammar.trim(match.words("title"), "softener").text() or None,
    )


def of_the_timer(text: str) -> Move | None:
    """For "pause it" and "knock five minutes off", which are orders only if a timer is meant."""
    line = grammar.trim(Line(text))
    if match := grammar.whole("pausing_it", Line(text), polite=True):
        return Move(None, None, ("timer",), running=match.value("pausing"))
    if match := grammar.whole("more_minutes", line, polite=True):
        by = round((match.number("minutes") or 0) * MINUTE)
        return Move(None, None, ("timer",), by=by) if 0 < by <= LONGEST_TIMER else None
    match = grammar.whole("by_a_length", line, polite=True)
    by = round((match.number("more") or 0) - (match.number("less") or 0)) if match else 0
    return Move(None, None, ("timer",), by=by) if 0 < abs(by) <= LONGEST_TIMER else None


def of_a_named_timer(text: str, now: datetime) -> Move | None:
    """For "give the rice another two minutes", which is an order only if there is such a timer."""
    match = grammar.whole("more_on_a_timer", grammar.trim(Line(text)), polite=True)
    found = move(match, now) if match else None
    return found and replace(found, sorts=("timer",))


def pointed_at(text: str, now: datetime) -> Drop | Move | None:
    """For "she's ill, take it off" and "move the bank one to three"."""
    line = grammar.trim(Line(text))
    if (match := grammar.whole("shifted", line, polite=True)) and _is_set_apart(match):
        return move(match, now)
    if match := grammar.whole("renamed", line, polite=True):
        return move(match, now)
    if match := grammar.whole("none_this_time", line, polite=True):
        return Drop(what_in(match), SORTS, "skip")
    match = grammar.whole("called_off", line, polite=True)
    if match is None or not _is_set_apart(match):
        return None
    if match.has("for_good"):
        return Drop(what_in(match), SORTS, "end")
    return Drop(what_in(match), SORTS, "skip" if match.value("manner") == "skip" else "cancel")


def by_title(text: str, now: datetime) -> Drop | Move | None:
    """Lines such as "cancel lunch with Ana", which are orders only if there is such a plan."""
    line = grammar.trim(Line(text))
    if match := grammar.whole("drop_by_title", line, polite=True):
        return drop(match, now)
    match = grammar.whole("move_by_title", line, polite=True)
    return move(match, now) if match else None


def as_news(text: str, now: datetime) -> Drop | Move | None:
    """For "the dentist has moved to four". That a plan is off is asked about first."""
    line = grammar.trim(Line(spelt_out(text)))
    if line.asked:
        return None

    def told(*rules: str) -> Match | None:
        found = filter(None, (grammar.whole(rule, line, polite=True) for rule in rules))
        return next((m for m in found if not grammar.contains("not_so", m.words("who"))), None)

    if match := told("news_of_a_move", "they_moved_it"):
        return move(match, now)
    match = told("news_of_its_end", "they_ended_it")
    return Drop(what_in(match), SORTS, "cancel", guessed=True) if match else None


def sorts_in(match: Match, *slots: str) -> tuple[Sort, ...]:
    named = {value for slot in slots for value in match.values(slot)}
    return tuple(sort for sort in SORTS if sort in named)


def what_in(match: Match) -> str | None:
    return " ".join(grammar.trim(words).text() for words in match.each("what")).strip() or None


def retimed(remind: Remind, text: str, now: datetime) -> Request | None:
    """A time that is given, or put right, just after a plan was set: "make it six"."""
    line = grammar.trim(Line(text))
    if remind.timer:
        match = grammar.whole("new_length", line, polite=True)
        seconds = round(match.number("duration") or 0) if match else 0
        return (
            Move(None, None, ("timer",), length=seconds) if 0 < seconds <= LONGEST_TIMER else None
        )
    if match := grammar.whole("a_little_off", line, polite=True):
        return move(match, now)
    if remind.event and remind.title:  # "Friday to Sunday"
        whole = read_task(Line(f"{remind.title} {line.text()}"), now, event=True)
        if whole.minutes and whole.title == remind.title:
            return replace(whole, plan=remind.plan)
    if (words := _new_time(line)) is None:
        return None
    old = Schedule(remind.due, remind.repeat) if remind.due else None
    words = retiming.with_its_hour(words, old, now)
    if new := retiming.rescheduled(words, old, now, waking=remind.alarm):
        all_day = new.hourless and (remind.all_day or (remind.event and not (old or new.repeat)))
        changed = replace(remind, due=new.due, repeat=new.repeat, hourless=False, all_day=all_day)
        return replace(changed, rival=new.rival, dated=False)
    return Move(None, words.text(), SORTS) if remind.plan else None  # which says why not


def settled(remind: Remind, text: str, now: datetime) -> Request | None:
    """The answer to "when should it be?", or to "or did you mean in the evening?"."""
    half = grammar.whole("which_half", grammar.trim(Line(text)), polite=True)
    if not (half and remind.due and remind.rival):
        return retimed(remind, text, now)
    named = half.value("meridiem") or half.value("period")
    hours = _HALVES[named or ""]
    fitting = [at for at in (remind.due, remind.rival) if at.astimezone(now.tzinfo).hour in hours]
    return replace(remind, due=fitting[0], rival=None) if fitting else None


def moved_again(move: Move, text: str) -> Move | None:
    """The answer to "for what time?", or a second thought about a move."""
    words = _new_time(grammar.trim(Line(text)))
    return Move(move.what, words.text(), move.sorts, among=move.among) if words else None


def _new_time(line: Line) -> Line | None:
    if both := grammar.whole("two_changes", line, polite=True):
        one, other = (each.text() for each in both.each("to"))
        joined = (Line(text) for text in (f"{one} at {other}", f"{other} at {one}"))
        return next((each for each in joined if grammar.whole("when", each)), None)
    match = grammar.whole("new_time", line, polite=True)
    asks = line.asked and not grammar.contains("proposing", line)
    if match is None or asks or grammar.whole("length_piece", match.words("to")):
        return None
    another = grammar.opens_with("one_more", words := match.words("to")) and words.key(1) == "for"
    return words if _is_set_apart(match) and not another else None


def _is_set_apart(match: Match) -> bool:
    """Whether any words before an order are its reason, and not its "should I"."""
    line, reason = match.line, match.words("reason")
    end = line.words.index(reason.words[-1]) + 1 if reason else 0
    return not reason or line.pauses(end) or line.key(end) == "so"


def holds_a_time(title: str) -> bool:
    """Whether it says when in words that give no time to ring at: "when I get home"."""
    line = Line(title)
    dated = any("/" in key and key != "7/11" for key in line.keys)
    edges = grammar.opens_with("opening_time", line) or grammar.whole("closing_time", line)
    return (
        dated or grammar.contains("unread_time", line) or bool(edges and not is_the_shop(line, 1))
    )


def holds_an_hour(title: str) -> bool:
    """Whether it says when in the day, as "after lunch" does."""
    line = Line(title)
    opens = grammar.opens_with("opening_time", line) and not is_the_shop(line, 1)
    return opens or grammar.contains("unread_hour", line)


def holds_a_repeat(title: str) -> bool:
    return grammar.contains("unread_repeat", Line(title))


def ahead_of(title: str) -> tuple[float, str, str] | None:
    """The seconds, the event and the task of "an hour before the dentist to floss"."""
    match = grammar.whole("before_event", Line(title))
    if match is None:
        return None
    task = match.words("task").text() if grammar.opens_with("lead_time", match.line) else ""
    bare = grammar.whole("lead_alone", match.line)
    return match.number("early") or 0, match.words("event").text(), task or ("" if bare else title)


def is_only_a_lead(title: str) -> bool:
    return grammar.whole("lead_alone", Line(title)) is not None


def is_on_the_eve(title: str) -> bool:
    return grammar.contains("the_eve", Line(title))


def means_the_next(what: str) -> tuple[str, bool]:
    """The name in "the next standup", and whether it was put so."""
    line = Line(what)
    if grammar.opens_with("of_next_week", line):
        return what, False
    for cut in (3, 2, 1):
        if cut <= len(line) and grammar.whole("the_next", line[:cut]):
            return line[cut:].text(), True
    return what, False
