"""What the wearer can ask of this skill."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import NamedTuple

from oracle.common.text.line import Line
from oracle.core.requests import INTERNAL, Ending, Intent
from oracle.language.gazetteer import Locality

HERE = Locality("here", "")  # a place with any other name and no zone is one that was not found


class NamedDay(NamedTuple):
    date: date | None  # None if there is no such day
    name: str = ""  # if it is more than a date: "Easter", "6 weeks from today"
    note: str = ""  # what else must be said of it


@dataclass(frozen=True)
class ClockQuestion(Intent):
    is_revocable = is_indivisible = is_for_guests = True
    about: str
    places: tuple[Locality, ...] = field(default=(), metadata=INTERNAL)
    days: tuple[NamedDay, ...] = field(default=(), metadata=INTERNAL)
    at: datetime | None = field(default=None, metadata=INTERNAL)
    detail: str = field(default="", metadata=INTERNAL)  # a unit, a weekday or a part of the date

    @property
    def kind(self) -> str:
        return "status"

    def ending(self, line: Line) -> Ending:
        return Ending.OPEN  # a state may follow a town, and a year a date
