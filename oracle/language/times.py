"""Turns the parts of a spoken time, as sentences/times.yaml captures them, into a moment."""

import calendar
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta

from oracle.language.grammar import Match
from oracle.language.quantities import DAY

_KINDS_OF_PART = (
    ("offset",),
    ("hour", "clock", "landmark"),
    ("days_ahead", "weekday", "month_day", "months_ahead"),
    ("period",),
    ("repeat",),
)
_PERIOD_HOURS = {"morning": 9, "afternoon": 15, "evening": 18, "night": 20}
_DEFAULT_HOUR = 9
_WAKING_HOURS = range(7, 24)
_FURTHEST = 3660 * DAY
_REPEAT_DAYS = {"weekday": range(5), "weekend": range(5, 7)}


def spoken(match: Match) -> bool:
    return match.has("tonight") or any(match.has(slot) for kind in _KINDS_OF_PART for slot in kind)


def conflicting(match: Match) -> bool:
    """Whether two parts answer the same question, as "tomorrow" and "on Friday" do."""
    slots = [capture.slot for capture in match.captures if capture.slot != "weekday"]
    if match.has("weekday") and match.value("days_ahead") == "7":  # "on Friday next week"
        slots.remove("days_ahead")
    if match.has("weekday") and not match.has("month_day"):
        slots += ["weekday"] * (1 if match.has("repeat") else len(match.values("weekday")))
    if ((match.number("offset") or 0) % DAY or _elapsed(match)) and (
        match.has("hour") or match.has("clock")
    ):
        return True
    return any(sum(slot in kind for slot in slots) > 1 for kind in _KINDS_OF_PART)


def resolve(match: Match, now: datetime, *, waking: bool = False) -> datetime | None:
    """The first future moment that fits, or None if there is none, as on 31 February.

    With `waking`, a bare hour is in the morning, as an alarm's is.
    """
    offset = match.number("offset") or match.number("interval") or 0
    if offset > _FURTHEST or (match.has("offset") and offset < 1) or conflicting(match):
        return None
    try:
        if offset % DAY or _elapsed(match):
            dated = any(match.has(slot) for slot in _KINDS_OF_PART[2])
            moment = now.astimezone(UTC) + timedelta(seconds=round(offset))
            return None if dated else moment.astimezone(now.tzinfo)
        clocks = _clocks(match, now, waking)
        for each in _days(match, now.date()):
            for since_midnight in clocks:
                wall = datetime.combine(each, time(), now.tzinfo) + since_midnight
                # By way of UTC, which moves an hour skipped by daylight saving to a real one.
                if (moment := wall.astimezone(UTC)) > now:
                    return moment.astimezone(now.tzinfo)
    except (ValueError, OverflowError):  # no such date, or beyond the calendar's last year
        return None
    return None


def _elapsed(match: Match) -> bool:
    """Whether an offset is "24 hours", which a change of clocks does not stretch as "a day"."""
    return not {"hours", "minutes"}.isdisjoint(match.words("offset").keys[-1:])


def day(match: Match, now: datetime) -> date | None:
    """The day named, if it is not today."""
    try:
        found = next(_days(match, now.date()), None)
    except OverflowError:
        return None
    return None if found == now.date() else found


def _clocks(match: Match, now: datetime, waking: bool) -> list[timedelta]:
    """The times of day that could be meant, likeliest first."""
    period = match.value("period") or ("night" if match.has("tonight") else None)
    hour, minute = match.number("hour"), match.number("minute") or 0
    written = match.value("clock") or ""
    if written:
        hour, minute = map(float, written.split(":"))
    shift = (match.number("past") or 0) - (match.number("before") or 0)
    if (landmark := match.number("landmark")) is not None:
        hours = [landmark]
    elif hour is not None:
        if hour > 24 or minute > 59 or abs(shift) > 59 or hour % 1 or minute % 1:
            return []
        hours = _hours(hour, match.value("meridiem"), period, waking, written.startswith("0"))
    elif period:
        hours = [_PERIOD_HOURS[period], *([23] if period == "night" and _today(match) else [])]
    elif match.has("offset"):
        return [timedelta(hours=now.hour, minutes=now.minute, seconds=now.second)]
    else:
        hours = [_DEFAULT_HOUR]
    if match.has("repeat"):
        hours = hours[:1]
    return [timedelta(hours=each, minutes=minute + shift) for each in hours]


def _today(match: Match) -> bool:
    return match.has("tonight") or match.number("days_ahead") == 0


def _hours(
    hour: float, meridiem: str | None, period: str | None, waking: bool, padded: bool
) -> list[float]:
    """Hours from 24 on are after the midnight that ends the day named."""
    if hour > 12 or hour == 0:
        return [] if meridiem == ("am" if hour else "pm") else [hour]
    early = hour % 12
    if period == "night" and early < 5 and meridiem != "pm":
        return [early + 24]
    if meridiem:
        return [early + 12 * (meridiem == "pm")]
    if period:
        return [early + 12 * (period != "morning")]
    if padded or (waking and hour > 3):
        return [hour]
    return [each for each in (early, early + 12) if each in _WAKING_HOURS]


def _days(match: Match, today: date) -> Iterator[date]:
    """The days that could be meant, soonest first."""
    weekdays = [int(day) for day in match.values("weekday")]
    ahead = match.number("days_ahead")
    if offset := match.number("offset"):
        ahead = offset // DAY
    if match.has("month_day"):
        dates = _dates(match, today)
        first = next(dates, None)
        if first and (not weekdays or first.weekday() in weekdays):
            yield first
            yield from () if weekdays else dates
    elif (months := match.number("months_ahead")) is not None:
        year, month = divmod(today.year * 12 + today.month - 1 + int(months), 12)
        if 0 < months <= 120 and months % 1 == 0:
            yield date(year, month + 1, min(today.day, calendar.monthrange(year, month + 1)[1]))
    elif weekdays and ahead == 7:
        yield today + timedelta(7 - today.weekday() + weekdays[0])
    elif ahead is not None and not weekdays:
        yield today + timedelta(ahead)
    elif match.has("tonight") and not weekdays:
        yield today
    else:
        allowed = weekdays or _REPEAT_DAYS.get(match.value("repeat") or "", range(7))
        skip = int(ahead or match.has("next"))
        days = (today + timedelta(count) for count in range(skip, skip + 8))
        yield from (day for day in days if day.weekday() in allowed)


def _dates(match: Match, today: date) -> Iterator[date]:
    day, month, year = (match.number(slot) for slot in ("month_day", "month", "year"))
    for count in range(12 * 9):  # far enough for the next 29 February
        in_year, index = divmod(today.year * 12 + today.month - 1 + count, 12)
        fits = month in (None, index + 1) and year in (None, in_year)
        if fits and day in range(1, calendar.monthrange(in_year, index + 1)[1] + 1):
            found = date(in_year, index + 1, int(day or 0))
            if found >= today:
                yield found
