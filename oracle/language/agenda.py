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
    if match.has("may_ask") and _asks_for_a_fact(task):
        return None
    found = read_task(task, now, event=match.has("event"))
    if times.spoken(match):
        found = _with_outer_time(found, match, task, now)
    if match.has("needs_time") and found.due is None:
        return None
    if match.has("condition") and found.title:  # "when I get home" is no time to ring at
        end = match.line.words.index(match.words("condition").words[-1]) + 1
        condition = match.line[max(grammar.starts(match.line)) : end].text()
        return replace(found, title=f"{found.title} {condition[:1].lower()}{condition[1:]}")
    if noun := match.words("noun").text():
        title = found.title or ""
        if grammar.opens_with("errand", task):  # something to book, not to note down
            return None
        if not title or title.casefold().startswith(("with ", "about ", "at ")):
            return replace(found, title=f"{noun} {title}".strip())
    return found


def _asks_for_a_fact(task: Line) -> bool:
    """Whether this is "remind me what he said", which wants an answer now."""
    return grammar.opens_with("wanted_fact", task) and not grammar.opens_with("when", task)


def _with_outer_time(found: Remind, match: Match, task: Line, now: datetime) -> Remind:
    """Adds a time that stood outside the task: "tomorrow, remind me to call at five"."""
    inner = grammar.whole("task_then_time", task) if found.due else None
    both = Match(match.line, (*match.captures, *(inner.captures if inner else ())))
    if times.conflicting(both):
        return replace(found, title=_untimed(task), due=times.resolve(match, now), repeat=None)
    if due := times.resolve(both, now):
        return replace(found, due=due, repeat=repeat_of(match) or found.repeat)
    before, after = _around(match.words("task"), match.line)
    spoken = (
        before[start:end]
        for start in sorted(grammar.starts(before))
        for end in range(len(before), 0, -1)
    )
    unread = next((words for words in spoken if grammar.whole("when", words)), after)
    title = _untimed(task)
    return replace(found, title=title and f"{title} {unread.text()}".strip(), due=None)


def alarm(match: Match, now: datetime) -> Remind:
    due = times.resolve(match, now, waking=True) if times.spoken(match) else None
    return Remind(match.value("title"), due, repeat=repeat_of(match), alarm=True)


def read_task(task: Line, now: datetime, *, event: bool = False) -> Remind:
    """Parts what is to be done from when. A time that cannot be stays in the title, unread."""
    for shape in ("time_alone", "event_then_time" if event else "task_then_time", "task_alone"):
        match = grammar.whole(shape, task)
        if match is None or times.conflicting(match):
            continue
        title = match.words("title")
        before, after = _around(title, task)
        if after and title.key(len(title) - 1) in listed("before_no_time"):
            continue  # "buy flowers for Friday"
        due = times.resolve(match, now) if times.spoken(match) else None
        if times.spoken(match) and due is None and title:
            parts = (title, grammar.trim(before, "link"), after)
            return Remind(" ".join(part.text() for part in parts if part), None, event)
        return Remind(_title(title), due, event, repeat_of(match) if due else None)
    return Remind(_untimed(task), None, event)


def _around(title: Line, task: Line) -> tuple[Line, Line]:
    start = task.words.index(title.words[0]) if title else 0
    return task[:start], task[start + len(title) :]


def _untimed(task: Line) -> str | None:
    match = grammar.whole("task_untimed", task)
    return _title(match.words("title")) if match else None


def _title(words: Line) -> str | None:
    return None if not words or grammar.whole("no_title", words) else words.text()


def repeat_of(match: Match) -> str | None:
    """The words from "every" to the end of the last part that says how often."""
    parts = [capture for capture in match.captures if capture.slot == "repeat"]
    if not parts:
        return None
    end = parts[0].end
    starts = range(max(end - 14, 0), end)
    start = next(at for at in starts if grammar.whole("repeat", match.line[at:end]))
    return match.line[start + (match.line.key(start) == "of") : end].text()


def timer(match: Match, now: datetime) -> Timer | None:
    seconds = match.number("duration")
    if seconds is None and times.spoken(match) and (due := times.resolve(match, now)):
        seconds = (due.astimezone(UTC) - now).total_seconds()
    label = grammar.trim(match.words("label"))
    if label and not listed("not_a_label").isdisjoint((label.keys[0], label.keys[-1])):
        return None
    unread = [key for words in (label, *match.each("filler")) for key in words.keys]
    if any(key in UNITS or key in listed("numbers") or not key.isalpha() for key in unread):
        return Timer(None)  # part of the length was not understood: ask rather than guess
    fits = seconds is not None and 1 <= seconds <= LONGEST_TIMER
    return Timer(round(seconds or 0) if fits else None, label.text() or None)
