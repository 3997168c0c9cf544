"""Days and hours that are asked about: "this weekend", "tomorrow between two and four"."""

from datetime import date, datetime, timedelta

from oracle.common.day.times import Stretch, at
from oracle.common.grammar import Match
from oracle.common.text.line import Line
from oracle.language import grammar, times
from oracle.language.quantities import DAY

_PERIODS = {"morning": (0, 12), "afternoon": (12, 17), "evening": (17, 24), "night": (17, 24)}
_LONGEST = 62 * DAY


def named(match: Match) -> bool:
    return (
        times.has_day(match) or _names_hours(match) or match.has("stretch") or match.has("lasting")
    )


def read(match: Match, now: datetime) -> Stretch | None:
    """Today if the match names nothing, and None if what it names cannot be."""
    try:
        if lasting := match.number("lasting"):
            called = f"in the next {match.words('lasting').text()}"
            end = now + timedelta(seconds=lasting)
            return Stretch(now, end, called) if lasting <= _LONGEST else None
        if (name := match.value("stretch") or "today") != "today":
            first, last = _several(name, now.date())
            start, end = (at(day, timedelta(), now.tzinfo) for day in (first, last))
            return None if _names_hours(match) else Stretch(start, end, name)
        days = (
            times.days(match, now.date()) if match.has("tonight") else times.days_from(match, now)
        )
        day = next(days, None)
        found = _within(day, match, now) if day else None
        if day and found and found.end <= now and _is_the_coming_one(match):
            return _within(day + timedelta(1), match, now)
        return found
    except (ValueError, OverflowError):
        return None


def _is_the_coming_one(match: Match) -> bool:
    """With no day named, "in the morning" is tomorrow's once today's is over."""
    looks_back = not {"did", "was", "were", "had"}.isdisjoint(match.line.keys)
    return match.has("period") and not (times.has_day(match) or looks_back)


def _names_hours(match: Match) -> bool:
    return any(map(match.has, ("point", "opens", "closes", "period")))


def _several(name: str, today: date) -> tuple[date, date]:
    """The first day, and the one after the last."""
    monday, week = today - timedelta(today.weekday()), timedelta(7)
    month = today.replace(day=1)
    return {
        "this week": (today, monday + week),
        "next week": (monday + week, monday + 2 * week),
        "this weekend": (max(today, monday + timedelta(5)), monday + week),
        "next weekend": (monday + timedelta(12), monday + 2 * week),
        "this month": (today, times.months_on(month, 1)),
        "next month": (times.months_on(month, 1), times.months_on(month, 2)),
    }.get(name, (today, today + week))


def _within(day: date, match: Match, now: datetime) -> Stretch | None:
    period = match.value("period") or ("night" if match.has("tonight") else "")
    opens, closes = (timedelta(hours=hour) for hour in _PERIODS.get(period, (0, 24)))

    def moment(slot: str, default: timedelta, after: datetime) -> datetime | None:
        """A bare hour is in the period named, and is the one still to come if there is one."""
        if not match.has(slot):
            return at(day, default, now.tzinfo)
        clocks = times.clocks_in(match.words(slot), now)
        clocks = [clock for clock in clocks if opens <= clock <= closes] or clocks
        found = [at(day, clock, now.tzinfo) for clock in clocks]
        return next((each for each in found if each > after), found[0] if found else None)

    if match.has("point"):
        point = moment("point", opens, now)
        return Stretch(point, point) if point else None
    start = moment("opens", opens, now - timedelta(hours=6))
    end = start and moment("closes", closes, start)
    if not (start and end and start < end):
        return None
    return Stretch(start, end, "" if match.has("opens") or match.has("closes") else period)


def mentioned(text: str, now: datetime) -> tuple[str, Stretch] | None:
    """The rest of "tomorrow's standup", and its days."""
    match = grammar.whole("dated_mention", Line(text))
    if match is None or (stretch := read(match, now)) is None:
        return None
    if match.has("holiday") and "on" not in match.line.keys:  # "the Christmas lights"
        return None
    return " ".join(words.text() for words in match.each("name")), stretch
