"""Dates, times and zones as a query string gives them."""

import re
from datetime import datetime, tzinfo
from http import HTTPStatus
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from aiohttp import web
from dateutil.tz import tzlocal
from pydantic import AfterValidator, AwareDatetime

from brain.server.replies import RefusalError

FIRST_YEAR, LAST_YEAR = 2, 9_998  # the ends of the calendar leave no room for an offset

_UNESCAPED_PLUS = re.compile(r"(?<=\d)([T ][\d:.,]+) (?=\d\d(:?\d\d)?$)")


def within_range(time: datetime) -> datetime:
    if not FIRST_YEAR <= time.year <= LAST_YEAR:
        raise ValueError(f"the year must be from {FIRST_YEAR} to {LAST_YEAR}")
    return time


Time = Annotated[AwareDatetime, AfterValidator(within_range)]


def zone_of(request: web.Request) -> tzinfo:
    """The one that `zone` names, or else the Brain's own."""
    if not (name := request.query.get("zone")):
        return tzlocal()
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        problem = "zone: give a name such as Europe/London"
        raise RefusalError(HTTPStatus.BAD_REQUEST, problem) from error


def time_of(request: web.Request, key: str) -> datetime | None:
    """A date is its midnight. With no offset, it is in the request's zone."""
    if not (text := request.query.get(key, "").strip()):
        return None
    try:
        time = within_range(datetime.fromisoformat(_UNESCAPED_PLUS.sub(r"\1+", text[:64].upper())))
    except ValueError as error:
        problem = f"{key}: give a date or a time, such as 2027-03-02 or 2027-03-02T09:00:00Z"
        raise RefusalError(HTTPStatus.BAD_REQUEST, problem) from error
    return time if time.tzinfo else time.replace(tzinfo=zone_of(request))
