"""A new time for something that has one. What is not said again stays as it was."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta

from oracle.common.day.times import at, on_clock
from oracle.common.grammar import Match
from oracle.common.text.line import Line
from oracle.language import repeats, times
from oracle.language.hours import WAKING_HOURS
from oracle.language.quantities import DAY
from oracle.language.repeats import Schedule
from oracle.skills.agenda import grammar

_NOON, _CLOSE = timedelta(hours=12), timedelta(hours=2)
_HOURS_OF = {
    "morning": range(6, 12),
    "afternoon": range(6),
    "evening": range(5, 11),
    "night": range(7, 12),
}
_OFFICE_HOURS, _EVENING = timedelta(hours=9), timedelta(hours=17)


def rescheduled(
    words: Line, old: Schedule | None, now: datetime, *, waking: bool = False
) -> Schedule | None:
    """None if the words give no time to come, or none that fits how it repeats."""
    match = grammar.whole("until_time", words)
    if match is None or times.conflicting(match):
        return None
    if old is None:
        return repeats.schedule(match, now, waking=waking)
    due = old.due.astimezone(now.tzinfo)
    usual = timedelta(hours=due.hour, minutes=due.minute)
    match = _at_the_old_hour(match, due, waking)
    if match.has("repeat"):
        named = any(map(match.has, (*times.DAY_SLOTS, "on_day", "interval")))
        eve = at(due.date(), timedelta(seconds=-1), now.tzinfo)  # "weekly" keeps its day
        return repeats.schedule(match, now if named else max(now, eve), waking=waking, usual=usual)
    try:
        found = _moment(match, due, usual, now, waking)
    except (ValueError, OverflowError):
        return None
    if found is None or old.repeat is None:
        hourless = not times.has_clock(match) and not times.is_elapsed(match)
        return Schedule(found, hourless=hourless) if found else None
    if match.has("zone"):
        return None
    series = _series(old, found, now, dated=times.has_day(match) or match.has("offset"))
    return series and series._replace(hourless=not times.has_clock(match))


def with_its_hour(words: Line, old: Schedule | None, now: datetime) -> Line:
    """ "Quarter past", after a quarter to seven, is a quarter past seven."""
    match = grammar.whole("of_the_hour", words)
    if match is None or old is None:
        return words
    due = old.due.astimezone(now.tzinfo)
    hour = due.hour + (due.minute > 30 or (due.minute == 30 and match.has("before_the_hour")))
    return Line(f"{words.text()} {hour % 12 or 12}")


def _at_the_old_hour(match: Match, due: datetime, waking: bool) -> Match:
    """After eight in the evening, "in the morning" is at eight too."""
    period = match.value("period") or ("night" if match.has("tonight") else "")
    if any(map(match.has, times.CLOCK_SLOTS)) or due.hour % 12 not in _HOURS_OF.get(period, ()):
        return match
    if period == "morning" and due.hour == 18 and not waking:  # the usual hour of "evening"
        return match
    hour = f"at {due.hour % 12 or 12}:{due.minute:02}"
    return grammar.whole("until_time", Line(f"{match.line.text()} {hour}")) or match


def shifted(old: Schedule, seconds: float, now: datetime) -> Schedule | None:
    due = (old.due.astimezone(UTC) + timedelta(seconds=seconds)).astimezone(now.tzinfo)
    if not times.is_after(due, now):
        return None
    dated = due.date() != old.due.astimezone(now.tzinfo).date()
    found = _series(old, due, now, dated=dated) if old.repeat else Schedule(due)
    return found and found._replace(hourless=seconds % DAY == 0)


def names_one_day(words: Line) -> bool:
    """Whether it is "tomorrow" or "in an hour", which no repeat can be moved to."""
    match = grammar.whole("until_time", words)
    once = match is not None and any(map(match.has, ("offset", "days_ahead", "tonight", "next")))
    return once and match is not None and not match.has("repeat")


def _moment(
    match: Match, due: datetime, usual: timedelta, now: datetime, waking: bool
) -> datetime | None:
    if match.has("offset"):
        return times.resolve(match, now, waking=waking)
    day = max(due.date(), now.date())
    days = times.days_from(match, now) if times.has_day(match) else iter(_two_days(day))
    clocks = times.clocks(match, now, waking) if times.has_clock(match) else [usual]
    if clocks and times.is_bare(match) and not match.has("zone"):
        clocks = _nearest(clocks[0] % _NOON, usual, waking)
    return times.first_after(now, days, clocks, times.zone_of(match))


def _two_days(day: date) -> list[date]:
    return [day, day + timedelta(days=1)]


def _nearest(early: timedelta, usual: timedelta, waking: bool) -> list[timedelta]:
    """After "five in the afternoon", "make it eight" is in the evening."""

    def asleep(clock: timedelta) -> bool:
        return not waking and clock // timedelta(hours=1) not in WAKING_HOURS

    if early + 2 * _NOON - usual <= _CLOSE:  # just past midnight
        return [early + 2 * _NOON]
    if usual < _EVENING and early >= _OFFICE_HOURS:  # "eleven", for what was at three
        return [early, early + _NOON]
    could = [
        each for each in (early, early + _NOON) if abs(each - usual) <= _CLOSE or not asleep(each)
    ]
    return sorted(
        could, key=lambda each: (abs(each - usual) > _CLOSE, each // _NOON != usual // _NOON)
    )


def _series(old: Schedule, moment: datetime, now: datetime, *, dated: bool) -> Schedule | None:
    assert old.repeat is not None
    if old.repeat.elapses or len(old.repeat.clocks) > 1:
        return None  # which of its times is meant?
    repeat = replace(old.repeat, clocks=())
    if dated and (repeat.nth or len(repeat.days) > 1):
        return None
    if dated:
        days = (moment.weekday(),) if repeat.days else ()
        repeat = repeats.anchored(replace(repeat, days=days, date=0), moment)
    else:  # from its own next day, even if that time has passed there
        day = old.due.astimezone(now.tzinfo).date()
        walls = repeat.walls(datetime.combine(day, time(moment.hour, moment.minute)))
        coming = (on_clock(wall, now.tzinfo) for wall in walls)
        if (first := next((each for each in coming if times.is_after(each, now)), None)) is None:
            return None
        moment = first
    return (
        None
        if repeat.until and moment.replace(tzinfo=None) > repeat.until
        else Schedule(moment, repeat)
    )
