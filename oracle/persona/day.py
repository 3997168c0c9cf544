"""What the Oracle says of the day. Every `now` here is in the wearer's zone."""

from collections.abc import Sequence
from datetime import date, datetime
from enum import StrEnum

from oracle.day.saga import Standing
from oracle.link.day import Delivery, Draft, Entry, Fate, SyncResult
from oracle.persona import counted, duration, listed, sentence

_MOST_SPOKEN = 3
_LONGEST_SPOKEN = 160  # characters of one item; the card has the rest


class DayLine(StrEnum):
    """Lines and openings that never vary."""

    REWINDING = "Rewinding your day."
    SYNCING_CALENDAR = "Syncing your calendar."
    SYNCING_CONTACTS = "Syncing your contacts."
    SYNCING_REMINDERS = "Syncing your reminders."
    REMINDER_OPENING = "Reminder —"
    TIMER_OPENING = "Time's up —"
    CANCELLED_OPENING = "Cancelled —"
    DONE_OPENING = "Done —"
    NO_EVENTS = "You have no events today."
    NOTHING_DUE = "Nothing is due."
    NOTHING_MISSED = "You haven't missed anything."

    ASK_TIME = "For what time?"
    NO_TIME = "I found no time in that, so it won't ring."
    FOCUS_HOLDS = "It will wait until focus ends."
    TOO_MANY = "I'm keeping as many as I can. Finish or cancel some first."
    TOO_OFTEN = "I can only repeat in whole minutes, so I haven't set that."
    NOTHING_TO_SNOOZE = "Nothing has just rung."
    NO_SUCH_PLAN = "I found nothing like that, so nothing has changed."
    NOT_OURS = "That came from your calendar, so change it there."
    NOT_HEARD_LATELY = "I'm out of touch with the Brain, so there may be more."

    NO_MOMENTS = "I've kept nothing from today."
    OLDEST = "That's as far back as today goes."
    NEWEST = "That's the latest."

    NO_SYNC = "I can't sync."
    NO_SYNC_INCOGNITO = "You're incognito, so I'm not syncing."
    SYNC_UNREACHED = "I couldn't reach the Brain to sync, so I've kept what I had."

    NO_SENDING = "I can't send messages without a Brain, so nothing went out."
    NO_SENDING_INCOGNITO = "You're incognito, so I haven't kept or sent that."
    ASK_SEND = "Send it?"
    MESSAGE_WAITS = "I can't reach the Brain. Your message goes when it's back."
    APPROVED = "Okay. I'll tell you when it's gone."
    APPROVED_TEXT = "Okay. I'll pass it to your phone."
    DISCARDED = "Okay, I've dropped it."
    DRAFT_GONE = "That message is no longer waiting, so I've changed nothing."
    TOO_MANY_DRAFTS = "Too many messages are waiting, so I haven't kept that one."


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def clock(moment: datetime, now: datetime) -> str:
    local = moment.astimezone(now.tzinfo)
    minutes = f":{local.minute:02}" if local.minute else ""
    return f"{local.hour % 12 or 12}{minutes} {'AM' if local.hour < 12 else 'PM'}"


def day_name(day: date, now: datetime) -> str:
    ahead = (day - now.date()).days
    if -1 <= ahead <= 1:
        return ("today", "tomorrow", "yesterday")[ahead]
    if 0 < ahead < 7:
        return f"on {day:%A}"
    return f"on {day:%A, %B} {day.day}" + (f", {day.year}" if abs(ahead) > 300 else "")


def when(moment: datetime, now: datetime, understood: date | None = None) -> str:
    """The day is left out if it is the one `understood`."""
    day, at = moment.astimezone(now.tzinfo).date(), f"at {clock(moment, now)}"
    return at if day == understood else f"{day_name(day, now)} {at}"


def entry(item: Entry, now: datetime, understood: date | None) -> str:
    """With no day `understood`, the day goes without saying."""
    if item.start is None:
        return item.title
    if item.all_day:
        if item.kind == "event" and understood is None:
            return f"{item.title} all day"
        day = item.start.date()
        return item.title if day == understood else f"{item.title} {day_name(day, now)}"
    own = item.start.astimezone(now.tzinfo).date()
    return f"{item.title} {when(item.start, now, understood or own)}"


def entry_line(item: Entry, now: datetime, day: date) -> str:
    timed = item.start and not item.all_day
    time = when(item.start, now, day).removeprefix("at ") if item.start and timed else "all day"
    return " · ".join(filter(None, [capital(time), item.title, item.location]))


def some(items: Sequence[str]) -> str:
    more = len(items) - _MOST_SPOKEN
    spoken = [shortened(item) for item in items[:_MOST_SPOKEN]]
    return listed(spoken + ([f"{more} more"] if more > 0 else []))


def shortened(text: str) -> str:
    text = " ".join(text.split()).rstrip(".")
    return text if len(text) <= _LONGEST_SPOKEN else text[:_LONGEST_SPOKEN].rsplit(" ", 1)[0] + "…"


def read_back(due: datetime, now: datetime, repeat: str | None) -> str:
    if repeat:
        return f"{capital(repeat)}, starting {when(due, now)}."
    return f"{capital(when(due, now))}."


def left(due: datetime, now: datetime) -> str:
    seconds = max(round(due.timestamp() - now.timestamp()), 1)
    return duration(seconds if seconds < 600 else round(seconds / 60) * 60)


def minutes_until(start: datetime, now: datetime) -> str:
    return f"in {counted(max(round((start.timestamp() - now.timestamp()) / 60), 1), 'minute')}"


def which(choices: Sequence[str]) -> str:
    more = [f"one of {len(choices) - 4} more"] if len(choices) > 4 else []
    named = [shortened(choice) for choice in choices[:4]] + more
    return f"Which one: {', '.join(named[:-1])} or {named[-1]}?"


def standing(now: Standing) -> str:
    ahead = f" Level {now.level + 1} takes {now.next_at}." if now.next_at else ""
    return f"You're level {now.level}, {now.rank}, with {now.experience} experience.{ahead}"


def draft(message: Draft) -> str:
    how = "Email" if message.channel == "mail" else "Text"
    unknown = "" if message.contact else " They're not in my contacts, so you'd pick the number."
    return f"{how} to {message.to}: “{message.text}”.{unknown} {DayLine.ASK_SEND}"


def unreachable(name: str, channel: str | None) -> str:
    way = {"mail": "email", "text": "text"}.get(channel or "", "text or email")
    return f"I have no way to {way} {name}, so nothing went out."


def delivery(to: str, outcome: Delivery) -> str:
    why = f": {outcome.detail}" if outcome.detail else ""
    return {
        Fate.SENT: sentence("Sent to", to),
        Fate.FAILED: sentence(f"Your message to {to} didn't", f"go{why}"),
        Fate.UNKNOWN: f"I can't tell whether your message to {to} went, and I won't try again.",
        Fate.ON_PHONE: f"Your text to {to} is on your phone. Open it there to finish.",
    }.get(outcome.fate, "")


def synced(results: Sequence[SyncResult]) -> str:
    done = [result.what for result in results if result.sources and not result.failures]
    failed = [result.what for result in results if result.failures]
    absent = [result.what for result in results if not result.sources]
    sentences = [
        f"I've synced your {listed(done)}." if done else "",
        f"Syncing your {listed(failed)} failed, so I've kept what I had." if failed else "",
        f"The Brain has no source set up for your {listed(absent)}." if absent else "",
    ]
    return " ".join(filter(None, sentences))
