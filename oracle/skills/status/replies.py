"""What this skill says."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum

from oracle.common.text.phrases import counted, duration, hour_and_minute, listed
from oracle.skills.profile.replies import your_name


class StatusLine(StrEnum):
    OPENING = "It's"  # of a time or a date, and listed only to be rendered ahead
    NAME_UNKNOWN = "You haven't told me your name."
    PROFILE_EMPTY = "Nothing yet. Tell me your name, or something you like."


def time_now(now: datetime) -> str:
    return f"It's {hour_and_minute(now)}."


def date_now(now: datetime) -> str:
    return f"It's {now:%A, %B} {now.day}, {now.year}."


def switch_state(subject: str, on: bool) -> str:
    return f"{subject} {'on' if on else 'off'}."


def focus_state(minutes_left: int) -> str:
    if minutes_left:
        return f"Focus is on for another {duration(minutes_left * 60)}."
    return switch_state("Focus is", False)


def profile(
    name: str | None,
    preferences: Sequence[str],
    interests: Sequence[str],
    counts: dict[str, int],
) -> str:
    """`counts` holds how many there are of each other thing, by its singular noun."""
    recent = [f"“{preference}”" for preference in preferences[-3:]]
    more = [f"{len(preferences) - 3} more"] if len(preferences) > 3 else []
    others = [counted(number, noun) for noun, number in counts.items() if number]
    sentences = [
        your_name(name) if name else "",
        f"You've told me {listed(recent + more)}." if recent else "",
        f"You've talked about {listed(interests[:3])}." if interests else "",
        f"I'm keeping {listed(others)}." if others else "",
    ]
    return " ".join(filter(None, sentences)) or StatusLine.PROFILE_EMPTY


def profile_in_brief(name: str | None, preferences: int, whole: str) -> str:
    if not preferences:
        return whole
    known = f"I know {counted(preferences, 'preference')} of yours."
    return min(whole, f"{your_name(name)} {known}" if name else known, key=len)
