"""When a plan comes round again."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta, tzinfo

from dateutil.rrule import rrulestr

from oracle.link.day import Plan

_ELAPSED = re.compile(r"FREQ=MINUTELY;INTERVAL=([1-9][0-9]{0,6})")
# The rules that the grammar writes. Any other might take for ever to expand.
_BY_CALENDAR = re.compile(
    r"FREQ=(DAILY|WEEKLY|MONTHLY|YEARLY)(;INTERVAL=[1-9][0-9]{0,3})?"
    r"(;BYDAY=(MO|TU|WE|TH|FR|SA|SU)(,(MO|TU|WE|TH|FR|SA|SU)){0,6}"
    r"|;BYMONTHDAY=28(,29(,30(,31)?)?)?;BYSETPOS=-1)?"
)


def after(plan: Plan, moment: datetime, zone: tzinfo) -> Iterator[datetime]:
    """Its times that are later than `moment`. "At eight" stays eight on the local clock."""
    if plan.rule is None or plan.first is None:
        return
    if elapsed := _ELAPSED.fullmatch(plan.rule):
        step, first = timedelta(minutes=int(elapsed[1])), plan.first.astimezone(UTC)
        due = first + step * max((moment - first) // step + 1, 0)
        while True:
            yield fixed(due, zone)
            due += step
    if _BY_CALENDAR.fullmatch(plan.rule):
        for wall in rrulestr(plan.rule, dtstart=plan.first.replace(tzinfo=None)):
            if (due := fixed(wall.replace(tzinfo=zone), zone)) > moment:
                yield due


def fixed(moment: datetime, zone: tzinfo) -> datetime:
    """With the zone's offset at that moment, so that differences are in real time."""
    return datetime.fromisoformat(moment.astimezone(UTC).astimezone(zone).isoformat())
