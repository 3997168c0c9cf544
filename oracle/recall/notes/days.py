"""Pins the day that a note speaks of, since "tomorrow" is another day tomorrow."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from dateutil.relativedelta import relativedelta

from oracle.common.grammar import Match
from oracle.common.grammar.matching import Path
from oracle.common.text.line import Line
from oracle.common.text.synonyms import roots
from oracle.language import stretches, times
from oracle.language.spans import take_span
from oracle.recall.notes import grammar
from oracle.recall.notes.wording import finite_verb, is_past, rooted, spelt_out

_LONGEST = 60  # words that are searched
_HABITS = frozenset(["every", "each", "always", "usually", "normally", "mondays"])
_ARRANGED = frozenset(["booked", "scheduled", "arranged", "reserved", "planned", "ordered"])


@dataclass(frozen=True)
class Pinned:
    first: date
    last: date
    relative: tuple[int, int] | None = (
        None  # where the words stand that depend on the day of saying
    )
    yearly: bool = False  # a birthday. The year is then the first, if `has_year`.
    has_year: bool = False

    def next_from(self, today: date) -> date:
        """When it next falls, or fell if it does not come round again."""
        if not self.yearly:
            return self.first
        days = (self.first + relativedelta(year=today.year + ahead) for ahead in (0, 1))
        return next(day for day in days if day >= today)

    def named(self, today: date, part: str = "") -> str:
        """With its date, which is right whenever it is read."""
        first, year = self.first, f", {self.first.year}" * (self.first.year != today.year)
        if first != self.last:
            return f"between {first:%B} {first.day} and {self.last:%B} {self.last.day}{year}"
        near = {0: "today,", 1: "tomorrow,", -1: "yesterday,"}.get((first - today).days, "on")
        weekday = f"{first:%A} {part}".strip()
        return f"{near} {weekday}, {first:%B} {first.day}{year}"

    def falls_in(self, first: date, last: date) -> bool:
        if self.yearly:
            return self.next_from(first) <= last
        return self.first <= last and first <= self.last


def pin(text: str, at: datetime) -> Pinned | None:
    """`at` has the offset of the wearer's clock. A habit ("bin day is Monday") has no day."""
    line = Line(text)[:_LONGEST]
    yearly = bool(rooted("birthday anniversary married") & set(roots(text)))
    yearly &= "party" not in line.keys
    plain = Line(spelt_out(text))
    verb = plain.keys[finite_verb(plain) :][:2]
    past = any(key in ("was", "were") or is_past(key) for key in verb) and "to" not in line.keys
    past &= not verb or verb[0] not in ("is", "are", "am")  # "is booked in"
    arranged = not _ARRANGED.isdisjoint(verb) and {"was", "were"}.isdisjoint(verb)
    for rule in ("fixed_day", "relative_day"):
        for start in range(len(line)):
            reached = grammar.rule(rule).advance(line, {start: Path()})
            if not reached or line.key(start - 1) in _HABITS:
                continue
            words = line[start : max(reached)]
            past &= not (arranged and line.key(start - 1) in ("for", "in"))
            match = Match(line, reached[max(reached)].captures)
            if rule == "fixed_day" and match.has("month"):
                near = line.keys if "born" in line.keys else [line.key(max(reached))]
                years = (key for key in near if key.isdecimal() and len(key) == 4)
                year = int(match.number("year") or next(years, 0))
                return _dated(match, year, at.date(), yearly=yearly, past=past)
            if not _is_a_habit(line, words) and (days := _days(words, at, past=past)):
                place = words.words[0].start, words.words[-1].end
                return Pinned(*days, place, yearly and days[0] == days[1])
    return None


def _is_a_habit(line: Line, day: Line) -> bool:
    """A bare weekday is one only in a sentence of the simple present."""
    if day.key(0) in ("this", "next", "last") or not grammar.contains("named_day", day):
        return not _HABITS.isdisjoint(line.keys) or "each month" in line.text()
    return grammar.contains("routine", line) or not _HABITS.isdisjoint(line.keys)


def _dated(match: Match, year: int, today: date, *, yearly: bool, past: bool) -> Pinned | None:
    month, day = (int(match.number(slot) or 0) for slot in ("month", "month_day"))
    has_year = 1800 < year < 2200
    step = -1 if past else 1
    for each in [year] if has_year else range(today.year, today.year + 9 * step, step):
        try:
            found = date(each, month, day)
        except ValueError:
            continue
        if has_year or (found <= today if past else found >= today):
            return Pinned(found, found, yearly=yearly, has_year=has_year)
    return None


def _days(words: Line, at: datetime, *, past: bool) -> tuple[date, date] | None:
    looks_back = past or not {"yesterday", "last", "ago"}.isdisjoint(words.keys)
    if looks_back and (span := take_span(words, at)[0]):
        return span.start.date(), (span.start if "night" in words.keys else span.end).date()
    if (match := grammar.whole("days", words)) and (found := stretches.read(match, at)):
        return found.start.date(), max(found.start, found.end - timedelta(seconds=1)).date()
    if (match := grammar.whole("when", words)) and (moment := times.resolve(match, at)):
        return moment.date(), moment.date()
    return None
