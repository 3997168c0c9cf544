"""How often, as an iCalendar rule."""

from datetime import datetime

from oracle.language import grammar
from oracle.language.line import Line
from oracle.language.quantities import DAY, MINUTE

_DAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_DAYS_OF = {"weekday": _DAYS[:5], "weekend": _DAYS[5:]}
_UNITS = {"week": "WEEKLY", "month": "MONTHLY", "year": "YEARLY"}
_SHORTEST_MONTH = 28


def rule(spoken: str, first: datetime) -> str | None:
    """None if it would repeat more often than once a minute, or not in whole minutes."""
    line = Line(spoken)
    match = grammar.whole("repeat", line)
    if match is None:
        return None
    if seconds := match.number("interval"):
        unit, size = ("MINUTELY", MINUTE) if seconds % DAY else ("DAILY", DAY)
        return None if seconds % size else f"FREQ={unit};INTERVAL={int(seconds // size)}"
    interval = ";INTERVAL=2" if "other" in line.keys else ""
    named = [_DAYS[int(day)] for day in dict.fromkeys(match.values("weekday"))]
    if days := named or _DAYS_OF.get(match.value("repeat") or ""):
        return f"FREQ=WEEKLY{interval};BYDAY={','.join(days)}"
    unit = _UNITS.get(line.keys[-1].removesuffix("ly"), "DAILY")
    if unit == "MONTHLY" and first.day > _SHORTEST_MONTH:  # a short month has it on its last day
        late = ",".join(map(str, range(_SHORTEST_MONTH, first.day + 1)))
        return f"FREQ=MONTHLY{interval};BYMONTHDAY={late};BYSETPOS=-1"
    return f"FREQ={unit}{interval}"
