"""What this skill says. Every `now` here is in the wearer's zone."""

import re
from datetime import datetime
from enum import StrEnum

from oracle.common.text.phrases import counted, duration, sentence


class AgendaLine(StrEnum):
    NOTED_OPENING = "Noted —"
    ASK_REMINDER = "What should I remind you about?"
    ASK_EVENT = "What's the event?"
    ASK_DURATION = "For how long?"
    REMINDER_OPENING = "Reminder —"
    TIMER_OPENING = "Time's up —"
    CANCELLED_OPENING = "Cancelled —"
    DONE_OPENING = "Done —"
    SKIPPED_OPENING = "Skipped —"
    MOVED_OPENING = "Moved —"
    FOLLOWED_OPENING = "Moved with it —"
    UNDONE_OPENING = "Back as it was —"
    RESTORED_OPENING = "Restored —"
    CHANGED_OPENING = "Changed —"
    ASK_TIME = "For what time?"
    NO_TIME = "I found no time in that, so it won't ring."
    ASK_WHEN = "When should it be?"
    ASK_HOUR = "Or what time should it be?"
    FOCUS_HOLDS = "It will wait until focus ends."
    TOO_MANY = "I'm keeping as many as I can. Finish or cancel some first."
    TOO_OFTEN = "I can only repeat in whole minutes, so I haven't set that."
    NO_SUCH_REPEAT = "I can't repeat it in that way, so I haven't set it."
    BEFORE_NOTHING = "I found no event to set that ahead of, so I haven't set it."
    NO_NEW_TIME = "I can't move it to that time, so nothing has changed."
    JUST_ONCE = "The other times stay as they were."
    WHOLE_DAYS = "I can only skip a whole day of that, or its next time. Nothing has changed."
    HOW_TO_END = "To end it, say “cancel it for good”."
    SNOOZE_OFF = "Okay. It won't ring again."
    OTHERS_STAY = "What came from your calendar stays."
    KEPT_PLANS = "Okay. Nothing was cancelled."
    UNTIL_RESTART = "It's only in memory, so a restart would lose it."
    NOT_HERE = "It will ring at the hub, and not here."
    NOTHING_TO_SNOOZE = "Nothing has just rung."
    NO_SUCH_PLAN = "I found nothing like that, so nothing has changed."
    NOT_OURS = "That came from your calendar, so change it there."


def minutes_until(start: datetime, now: datetime) -> str:
    return f"in {counted(max(round((start.timestamp() - now.timestamp()) / 60), 1), 'minute')}"


def noted(title: str) -> str:
    return sentence(AgendaLine.NOTED_OPENING, title)


def or_the_other(due: datetime, rival: datetime) -> str:
    if due.time() == rival.time():
        return f"Or did you mean {rival:%A}?"
    half = "morning" if rival.hour < 12 else "afternoon" if rival.hour < 17 else "evening"
    named = {0: "around midnight", 12: "around noon"}.get(rival.hour, f"in the {half}")
    return f"Or did you mean {named}?"


def timer_title(seconds: int, label: str | None) -> str:
    return f"{f'the {label}' if label else 'a'} timer for {duration(seconds)}"


def left_on(title: str, left: str) -> str:
    name = timer_name(title) or title
    if name == "a timer":
        length = re.sub(r"s\b|,| and", "", title.removeprefix("a timer for "))
        name = f"the {length} timer"
    return f"{left} left on {name}"


def timer_name(title: str) -> str:
    """What stands before the length in a `timer_title`. A timer that was renamed has none."""
    found = re.fullmatch(r"(.+) for \d+ (?:day|hour|minute|second).*", title)
    return found[1] if found else ""
