"""Builds reminders, events and timers from their matches."""

from dataclasses import replace
from datetime import UTC, datetime

from oracle.language import grammar, times
from oracle.language.grammar import Match
from oracle.language.line import Line
from oracle.language.quantities import DAY, UNITS
from oracle.language.requests import Remind, Timer
from oracle.language.vocabulary import listed

LONGEST_TIMER = 7 * DAY


def remind(match: Match, now: datetime) -> Remind | None:
    task = grammar.trim(match.words("task"), "softener")
    if match.has("may_ask") and grammar.opens_with("wanted_fact", task):
        return None
    found = read_task(task, now, event=match.has("event"))
    if match.has("needs_time") and found.due is None and not times.spoken(match):
        return None
    if match.has("condition"):  # "when I get home, remind me to …" has no time to ring at
        end = match.line.words.index(match.words("condition").words[-1]) + 1
        condition = match.line[max(grammar.starts(match.line)) : end].text()
        found = replace(found, title=found.title and f"{found.title} {_uncapped(condition)}")
    if noun := match.words("noun").text():
        title = found.title or ""
        if grammar.opens_with("errand", task):  # something to book, not to note down
            return None
        joined = title.casefold().startswith(("with ", "about ", "at ")) or not title
        found = replace(found, title=f"{noun} {title}".strip() if joined else title)
    if times.spoken(match) and found.due is None:  # "tomorrow at five, remind me to …"
        return replace(found, due=times.resolve(match, now), repeat=_repeat(match))
    if times.spoken(match) and (inner := grammar.whole("task_then_time", task)):
        both = Match(match.line, (*match.captures, *inner.captures))
        return replace(found, due=times.resolve(both, now) or times.resolve(match, now))
    return found


def alarm(match: Match, now: datetime) -> Remind:
    due = times.resolve(match, now, waking=True)
    return Remind(match.value("title"), due, repeat=_repeat(match))


def read_task(task: Line, now: datetime, *, event: bool = False) -> Remind:
    """Parts what is to be done from when. A time that cannot be stays in the title, unread."""
    impossible = False
    for shape in ("time_alone", "event_then_time" if event else "task_then_time", "task_alone"):
        match = grammar.whole(shape, task)
        if match is None or times.conflicting(match):
            continue
        title = match.words("title")
        timed = times.spoken(match)
        cut_short = title and title.words[-1] != task.words[-1]
        if cut_short and title.keys[-1] in listed("before_no_time"):  # "buy flowers for Friday"
            continue
        due = times.resolve(match, now) if timed else None
        if timed and due is None and title:
            impossible = True
            break
        return Remind(_title(title), due, event, _repeat(match) if due else None)
    unread = grammar.whole("task_untimed", task)
    title = unread.words("title") if unread else task
    return Remind(title.text() if impossible else _title(title), None, event)


def _title(words: Line) -> str | None:
    return None if not words or grammar.whole("no_title", words) else words.text()


def _uncapped(text: str) -> str:
    return text[:1].lower() + text[1:]


def _repeat(match: Match) -> str | None:
    """The words from "every" to the end of the last part that says how often."""
    parts = [capture for capture in match.captures if capture.slot == "repeat"]
    if not parts:
        return None
    end = parts[0].end
    starts = range(max(end - 14, 0), end)
    start = next(at for at in starts if grammar.whole("repeat", match.line[at:end]))
    return match.line[start:end].text()


def timer(match: Match, now: datetime) -> Timer | None:
    seconds = match.number("duration")
    if seconds is None and times.spoken(match) and (due := times.resolve(match, now)):
        seconds = (due.astimezone(UTC) - now).total_seconds()
    label = grammar.trim(match.words("label"))
    if label and label.keys[0] in listed("not_a_label"):
        return None
    if any(key in UNITS or key in listed("numbers") or not key.isalpha() for key in label.keys):
        # Part of the length was not understood, so ask for it rather than guess.
        return Timer(None)
    fits = seconds is not None and 1 <= seconds <= LONGEST_TIMER
    return Timer(round(seconds or 0) if fits else None, label.text() or None)
