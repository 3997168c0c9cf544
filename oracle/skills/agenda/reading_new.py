"""Builds reminders, events and timers from their matches."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial

from oracle.common.grammar import Match
from oracle.common.grammar.matching import Path
from oracle.common.text.line import Line
from oracle.common.text.vocabulary import listed
from oracle.core.skill import Read
from oracle.language import repeats, times
from oracle.language.quantities import DAY, HOUR, UNITS
from oracle.language.repeats import Schedule
from oracle.recall.notes.wording import finite_verb, spelt_out
from oracle.skills.agenda import extents, grammar, scattered
from oracle.skills.agenda.requests import Remind, Timer

LONGEST_TIMER = 7 * DAY
_EDGE = 30  # words at each end of a task, in which its time is looked for


def remind(match: Match, now: datetime) -> Remind | None:
    if match.has("topic"):
        return _of_the_news(match, now)
    if match.has("plan"):
        return _as_it_was_told(match.words("plan"), now)
    task = grammar.trim(match.words("task"), "softener")
    if match.has("may_ask") and _asks_for_a_fact(task):
        return None
    if match.has("alarm") or grammar.opens_with("the_eve", task):  # ties.py finds its time
        return Remind(task.text(), None, alarm=match.has("alarm"))
    event = match.has("event")
    if noun := match.words("noun"):
        if grammar.opens_with("errand", task):  # something to book, not to note down
            return None
        alone = read_task(task, now, event=event).title or "with "
        if alone.casefold().startswith(("with ", "about ", "at ")):
            task = Line(f"{noun.text()} {task.text()}")  # "dinner" also says which eight is meant
    if hours := match.words("hours_held"):
        whole = f"{task.text()} {match.words('extent').text()} from {hours.text()}"
        return found if (found := read_task(Line(whole), now, event=True)).due else None
    if outer := match.words("extent"):
        task = Line(f"{task.text()} {outer.text()}")
    found = read_task(task, now, event=event, within=not times.spoken(match))
    if times.spoken(match):
        found = _with_outer_time(found, match, task, now)
    if match.has("needs_time") and found.due is None:
        return None
    if match.has("condition") and found.title:  # "when I get home" is no time to ring at
        end = match.line.words.index(match.words("condition").words[-1]) + 1
        condition = match.line[max(grammar.starts(match.line)) : end].text()
        return replace(found, title=f"{found.title} {condition[:1].lower()}{condition[1:]}")
    return found


def _of_the_news(match: Match, now: datetime) -> Remind | None:
    """In "the rent is due on Friday, nag me about it at ten", the day is that of the news."""
    topic, time = match.words("topic"), match.words("time")
    if not finite_verb(topic := Line(spelt_out(topic.text()))) or grammar.contains(
        "an_hour", topic
    ):
        return None
    if grammar.opens_with("plain_request", topic) or grammar.opens_with("never", topic):
        return None
    own = read_task(topic, now)
    if own.due and grammar.contains("its_day", time):
        return read_task(Line(f"{time.text()} that {topic.text()}"), now)
    if own.repeat and time.keys[-2:] == ("every", "week"):
        time = time[:-2]
    found = read_task(Line(f"{topic.text()} {time.text()}"), now)
    if not (found.title and found.due):
        return None
    return replace(found, title=re.sub(r" (?:is|are)$", "", found.title))


def _as_it_was_told(told: Line, now: datetime) -> Remind | None:
    """ "The fete is on Friday, starts at two and ends at four", without its verbs."""
    line = Line(spelt_out(told.text()))
    if stated := _has_planned(told, now):
        return stated
    had = grammar.whole("had_planned", line, polite=True) or grammar.whole("it_is_planned", line)
    line = had.words("task") if had else line
    kept, start, index = list[str](), 0, 1
    while index < len(line):
        for rule, instead in (("ends_at", "till"), ("stated_verb", "")):
            if end := max(grammar.rule(rule).advance(line, {index: Path()}), default=0):
                if line.key(index) != "about" or grammar.opens_with("time_of_day", line[end:]):
                    kept, start, index = [*kept, line[start:index].text(), instead], end, end - 1
                break
        index += 1
    task = Line(" ".join(filter(None, [*kept, line[start:].text()])))
    if grammar.opens_with("no_subject", task) or grammar.opens_with("plain_request", task):
        return None
    found = read_task(task, now, event=True)
    return found if found.title and found.due else None


def had_planned(line: Line, now: datetime) -> Remind | None:
    """ "I've got the vet on Friday at three" is an event, if it has both a day and an hour."""
    line = grammar.trim(line)
    if not line.asked and (stated := _is_planned(line, now) or _has_planned(line, now)):
        return stated
    match = grammar.whole("had_planned", line, polite=True)
    headline = not finite_verb(line) and grammar.contains("an_engagement", line[:4])
    task = match.words("task") if match else line if headline else line[:0]
    return None if line.asked else _as_an_event(task, now)


def _has_planned(line: Line, now: datetime) -> Remind | None:
    """And "Bo has the dentist on Friday at three", which is then Bo's."""
    match = grammar.whole("has_planned", line[max(grammar.starts(line)) :])
    task = match.words("task") if match else line[:0]
    if match is None or not any(grammar.contains(rule, task) for rule in ("its_day", "one_day")):
        return None
    who = Line(re.sub(r"['’]s$", "", match.words("who").text()))
    name = who[who.key(0) in ("my", "our") :]
    if len(name) != 1 or name.keys[0] in listed("function_words"):
        return None
    found = None if grammar.opens_with("no_subject", name) else _as_an_event(task, now)
    if not (found and found.due and found.due > now):
        return None
    return replace(found, title=f"{who.text()}'s {found.title}")


def _as_an_event(task: Line, now: datetime) -> Remind | None:
    is_none = grammar.opens_with("no_plan", task) and not grammar.opens_with("of_two", task)
    if is_none or not grammar.contains("an_hour", task):
        return None
    found = read_task(task, now, event=True)
    return found if found.title and found.due and not found.dated else None


def _is_planned(line: Line, now: datetime) -> Remind | None:
    """So is "the recital is next Thursday at 5:30". What holds every week is a fact."""
    start = max(grammar.starts(line))
    match = grammar.whole("is_planned", Line(spelt_out(line[start:].text())))
    if match is None or grammar.opens_with("no_subject", title := match.words("title")):
        return None
    if "at" in title.keys and {"is", "are"}.isdisjoint(line.keys) and "is" in match.line.keys:
        return None  # the "'s" of "lunch at Bo's tomorrow" is no verb
    time, where = match.words("time"), match.words("where").text()
    if finite_verb(title) or not all(
        grammar.contains(rule, time) for rule in ("its_day", "an_hour")
    ):
        return None
    found = read_task(
        Line(" ".join(filter(None, [title.text(), where, time.text()]))), now, event=True
    )
    is_ahead = found.due and found.due > now
    return found if found.title and is_ahead and not (found.dated or found.repeat) else None


def _asks_for_a_fact(task: Line) -> bool:
    """Whether this is "remind me what he said", which wants an answer now."""
    timed = grammar.opens_with("when", task) or grammar.opens_with("lead_time", task)
    return grammar.opens_with("wanted_fact", task) and not timed


def _with_outer_time(found: Remind, match: Match, task: Line, now: datetime) -> Remind:
    """Adds a time that stood outside the task: "tomorrow, remind me to call at five"."""
    inner = grammar.whole("task_then_time", task) if found.due else None
    both = Match(match.line, (*match.captures, *(inner.captures if inner else ())))
    if times.conflicting(both):
        both, found = match, replace(found, title=_untimed(task))
    if (when := _schedule(both, now, found.event)) and not _left_unread(found.title, when):
        return replace(_timed(found.title, when, found.event), minutes=found.minutes)
    before, after = _around(match.words("task"), match.line)
    spoken = (
        before[start:end]
        for start in sorted(grammar.starts(before))
        for end in range(len(before), 0, -1)
    )
    unread = next((words for words in spoken if grammar.whole("when", words)), after)
    title = _untimed(task)
    return replace(
        found,
        title=title and f"{title} {unread.text()}".strip(),
        due=None,
        repeat=None,
        all_day=False,
    )


def _schedule(match: Match, now: datetime, event: bool) -> Schedule | None:
    """An event that lasts all of today can be added at any time of it."""
    when = repeats.schedule(match, now)
    if when is None and event and match.value("days_ahead") == "0" and not times.has_clock(match):
        return repeats.schedule(match, now.replace(hour=times.DEFAULT_HOUR - 1))
    return when


def _timed(title: str | None, when: Schedule | None, event: bool) -> Remind:
    """An event with a date and no hour lasts all day."""
    if when is None:
        return Remind(title, None, event)
    all_day = event and when.hourless and (when.repeat is None or when.repeat.unit == "YEARLY")
    found = Remind(title, when.due, event, when.repeat, rival=when.rival, all_day=all_day)
    return replace(found, dated=when.hourless)


def alarm(match: Match, now: datetime) -> Remind:
    timed = times.has_clock(match) or any(map(match.has, ("offset", "interval", "how_many")))
    title = match.words("label").text() or match.value("title")
    when = repeats.schedule(match, now, waking=True) if times.spoken(match) else None
    if when is None:
        return Remind(title, None, alarm=True)
    return Remind(
        title, when.due, repeat=when.repeat, alarm=True, hourless=not timed, rival=when.rival
    )


def read_task(task: Line, now: datetime, *, event: bool = False, within: bool = True) -> Remind:
    """Parts what is to be done from when. A time that cannot be stays in the title, unread."""
    if len(task) > 2 * _EDGE:  # its text still runs from its first word to its last
        task = Line(task.source, task.words[:_EDGE] + task.words[-_EDGE:])
    if event and grammar.whole("named_for_a_day", task) and grammar.contains("its_day", task[1:]):
        found = read_task(task[1:], now, event=True, within=within)  # "Sunday lunch tomorrow"
        return replace(found, title=f"{task.written(0)} {found.title}") if found.title else found
    read = partial(_read_task, now=now, event=event, within=within)
    return (extents.with_its_end(task, now, read) if event else None) or read(task)


def _read_task(task: Line, now: datetime, event: bool, within: bool) -> Remind:
    found = _at_the_edges(task, now, event)
    if not (within and found.title):
        return found
    if not listed("joints").isdisjoint(task.keys[2:]):
        found = _within(task, found, now) or found
    if found.due and not (found.dated and grammar.contains("an_hour", Line(found.title or ""))):
        return found
    match, title = scattered.gathered(task, event=event) or (None, None)
    when = _schedule(match, now, event) if match else None
    return _timed(title, when, event) if when and not _left_unread(title, when) else found


def _within(task: Line, found: Remind, now: datetime) -> Remind | None:
    """For "call Al tomorrow about the lease", unless a time opens the task."""
    if (
        found.repeat
        or grammar.contains("day_to_number", task)
        or grammar.opens_with("part", task[task.key(0) == "for" :])
    ):
        return None
    match = grammar.whole("time_within", task)
    if match is None or times.conflicting(match):
        return None
    title, (before, after) = match.words("title"), _around(match.words("rest"), task)
    if not listed("before_no_time").isdisjoint(
        (title.keys[-1], match.words("rest").keys[-1] if after else "")
    ):
        return None
    if found.due and not after:
        return None  # "at ten to five"
    text = f"{title.text()} {task[len(before) - 1 : len(task) - len(after)].text()}"
    when = _schedule(match, now, found.event)
    if when is None or _left_unread(text, when) or grammar.contains("lead_time", Line(text)):
        return None
    return _timed(text, when, found.event)


def _at_the_edges(task: Line, now: datetime, event: bool) -> Remind:
    usual = "event_then_time" if event else "task_then_time"
    for shape in ("time_alone", usual, "task_then_unbounded", "task_alone"):
        match = grammar.whole(shape, task)
        if match is None or times.conflicting(match):
            continue
        title = match.words("title")
        before, after = _around(title, task)
        if after and title.key(len(title) - 1) in listed("before_no_time"):
            continue  # "buy flowers for Friday"
        if title.keys[-1:] == ("to",) and grammar.opens_with("bare_number", after):
            continue  # "move the dentist to 3 pm"
        when = _schedule(match, now, event) if times.spoken(match) else None
        if when and title:
            when = None if _left_unread(title.text(), when) else _early(when, title, after, now)
        if times.spoken(match) and when is None and title:
            parts = (title, grammar.trim(before, "link"), after)
            return Remind(" ".join(part.text() for part in parts if part), None, event)
        return _timed(_title(title), when, event)
    return Remind(_untimed(task), None, event)


def _left_unread(title: str | None, when: Schedule) -> bool:
    """Whether the title holds more about how often, without which the plan would be wrong."""
    line = Line(title or "")
    bounded = when.repeat is not None and grammar.contains("unread_bound", line)
    elsewhere = grammar.opens_with("unread_zone", line) and line.written(0).istitle()
    goes_on = elsewhere or grammar.opens_with(
        "more_of_when", line
    )  # "tomorrow and Thursday to stretch"
    return bounded or goes_on or grammar.contains("unread_repeat", line)


def _early(when: Schedule, title: Line, after: Line, now: datetime) -> Schedule | None:
    """In "ten minutes before my meeting at three", the three is the meeting's."""
    if not (after or grammar.opens_with("lead_time", title)):
        return when
    if (lead := grammar.whole("before_event", title)) is None:
        return when
    seconds = lead.number("early") or 0
    if when.repeat or not after or seconds > times.FURTHEST:
        return None
    due = when.due - timedelta(seconds=seconds)
    return Schedule(due) if times.is_after(due, now) else None


def _around(title: Line, task: Line) -> tuple[Line, Line]:
    start = task.words.index(title.words[0]) if title else 0
    return task[:start], task[start + len(title) :]


def _untimed(task: Line) -> str | None:
    match = grammar.whole("task_untimed", task)
    return _title(match.words("title")) if match else None


def _title(words: Line) -> str | None:
    return None if not words or grammar.whole("no_title", words) else words.text()


def timer(match: Match, now: datetime) -> Timer | None:
    seconds = match.number("duration")
    if "alarm" in match.line.keys and (seconds or 0) >= 100 * HOUR and "hours" in match.line.keys:
        return None  # "an alarm for 0700 hours"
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


def fill_reminder(pending: Remind, words: Line, now: datetime, read: Read) -> Remind | None:
    again = read(words)
    if again and again.is_a_question and grammar.opens_with("question", words, polite=True):
        return None
    task = again if isinstance(again, Remind) else read_task(words, now, event=pending.event)
    if task.title is None:
        timed = task.due and pending.due is None  # "at five", with the task still to come
        return replace(task, event=pending.event) if timed else None
    if task.due:
        return replace(task, event=pending.event, repeat=task.repeat or pending.repeat, alarm=False)
    return replace(pending, title=task.title)
