"""What the Oracle says of the day. Every `now` here is in the wearer's zone."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from enum import StrEnum

from oracle.day.saga import Standing
from oracle.language.recurrence import Recurrence
from oracle.language.requests import Stretch
from oracle.link.day import Delivery, Draft, Entry, Fate, Notice, Plan, SyncResult
from oracle.persona import counted, duration, listed, sentence
from oracle.persona.repeats import how_often, time_of_day

MOST_SPOKEN = 3
REMINDER = "Reminder"  # as the source of a notice
_A_DAY = timedelta(days=1)
_LONGEST_PLACE = 40  # a longer one is an address or a link, and is left to the card
_LONGEST_SPOKEN = 160  # characters of one item; the card has the rest


class DayLine(StrEnum):
    """Lines and openings that never vary."""

    REWINDING = "Rewinding your day."
    # These four are put together elsewhere, and are listed only to be rendered ahead.
    SYNCING_CALENDAR = "Syncing your calendar."
    SYNCING_CONTACTS = "Syncing your contacts."
    SYNCING_REMINDERS = "Syncing your reminders."
    NO_EVENTS = "You have no events today."

    REMINDER_OPENING = "Reminder —"
    TIMER_OPENING = "Time's up —"
    CANCELLED_OPENING = "Cancelled —"
    DONE_OPENING = "Done —"
    SKIPPED_OPENING = "Skipped —"
    MOVED_OPENING = "Moved —"
    UNDONE_OPENING = "Back as it was —"
    RESTORED_OPENING = "Restored —"
    CHANGED_OPENING = "Changed —"
    NOTHING_DUE = "Nothing is due."
    NOTHING_MISSED = "You haven't missed anything."

    ASK_TIME = "For what time?"
    NO_TIME = "I found no time in that, so it won't ring."
    FOCUS_HOLDS = "It will wait until focus ends."
    TOO_MANY = "I'm keeping as many as I can. Finish or cancel some first."
    TOO_OFTEN = "I can only repeat in whole minutes, so I haven't set that."
    NO_SUCH_REPEAT = "I can't repeat it in that way, so I haven't set it."
    NO_NEW_TIME = "I can't move it to that time, so nothing has changed."
    JUST_ONCE = "The other times stay as they were."
    WHOLE_DAYS = "I can only skip a whole day of that, or its next time. Nothing has changed."
    HOW_TO_END = "To end it, say “cancel it for good”."
    SNOOZE_OFF = "Okay. It won't ring again."
    OTHERS_STAY = "What came from your calendar stays."
    NO_PAUSING = "I can't pause a timer, so it's still running."
    NO_SCHEDULING = "I can't send a message later, so I haven't kept that."
    KEPT_PLANS = "Okay. Nothing was cancelled."
    UNTIL_RESTART = "It's only in memory, so a restart would lose it."
    YES_LAPSED = "A message couldn't go within the hour, so I'm asking again."
    NO_UNDOING = "There's nothing I can undo."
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
    DRAFT_WAITS = "Okay. It's not sent, and will wait for your yes."
    NO_DRAFT = "No message is waiting."
    ONE_AT_A_TIME = "I can only write to one person at a time."
    RECALLING = "I'll stop it if it hasn't gone yet, and tell you."
    RECALLING_INCOGNITO = "I can't tell the Brain while you're incognito, so it may still go."
    DRAFT_GONE = "That message is no longer waiting, so I've changed nothing."
    TOO_MANY_DRAFTS = "Too many messages are waiting, so I haven't kept that one."


_FATES = {
    Fate.SENT: "was sent",
    Fate.FAILED: "didn't go",
    Fate.UNKNOWN: "may have gone",
    Fate.ON_PHONE: "is on your phone, for you to finish",
    Fate.HANDED_OVER: "is with your messaging app",
    Fate.DISCARDED: "was dropped",
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def clock(moment: datetime, now: datetime) -> str:
    return time_of_day(moment.astimezone(now.tzinfo).time())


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


def only_day(stretch: Stretch) -> date | None:
    """None if it covers several."""
    day = stretch.start.date()
    return (
        day if stretch.end.replace(tzinfo=None) <= datetime.combine(day, time()) + _A_DAY else None
    )


def stretch_name(stretch: Stretch, now: datetime) -> str:
    start, end, called = stretch
    if " " in called:
        return called
    day = day_name(start.date(), now)
    if called:
        return {"today night": "tonight"}.get(f"{day} {called}", f"{day} {called}").replace(
            "today", "this"
        )
    if start == end:
        return when(start, now, now.date())
    opens, closes = start.time() != time(), end.time() != time()
    if opens and closes:
        return f"{day} between {clock(start, now)} and {clock(end, now)}"
    return day + f" after {clock(start, now)}" * opens + f" before {clock(end, now)}" * closes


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


def event(
    item: Entry, now: datetime, understood: date | None, times: int = 1, *, ends: bool = False
) -> str:
    told = entry(item, now, understood)
    if ends and item.start and item.end and item.start < item.end and not item.all_day:
        end = when(item.end, now, item.start.astimezone(now.tzinfo).date())
        before, _, start = told.rpartition(" at ")
        return f"{before} from {start} to {end.removeprefix('at ').removeprefix('on ')}"
    notes = [item.location if len(item.location) <= _LONGEST_PLACE else ""]
    notes += [f"the first of {times}"] if times > 1 else []
    return f"{told} ({', '.join(filter(None, notes))})" if any(notes) else told


def due(item: Entry, now: datetime, understood: date, times: int = 1) -> str:
    """A reminder, which says so if its time has passed, or if it is due several `times`."""
    if item.start and (item.start.date() < now.date() if item.all_day else item.start < now):
        since = (
            day_name(item.start.date(), now) if item.all_day else when(item.start, now, now.date())
        )
        return f"{item.title} (overdue since {since.removeprefix('on ').removeprefix('at ')})"
    return entry(item, now, understood) + (f" (the first of {times})" if times > 1 else "")


def gaps(
    free: Sequence[tuple[datetime, datetime]], opens: datetime, closes: datetime, now: datetime
) -> str:
    def told(start: datetime, end: datetime) -> str:
        if start == opens:
            return f"until {clock(end, now)}"
        return (
            f"after {clock(start, now)}"
            if end == closes
            else f"from {clock(start, now)} to {clock(end, now)}"
        )

    return f"You're free {some([told(*gap) for gap in free])}." if free else "That leaves no gap."


def own_notice(notice: Notice, now: datetime) -> str:
    text, time = shortened(notice.text), when(notice.at, now, now.date())
    if notice.source == "Event":
        return f"{capital(text)} {'starts' if notice.at > now else 'was'} {time}"
    return f"{notice.source} {time}: {text}" if notice.source else f"{capital(time)}, {text}"


def entry_line(item: Entry, now: datetime, day: date) -> str:
    timed = item.start and not item.all_day
    time = when(item.start, now, day).removeprefix("at ") if item.start and timed else "all day"
    return " · ".join(filter(None, [capital(time), item.title, item.location]))


def some(items: Sequence[str], most: int = MOST_SPOKEN) -> str:
    most += len(items) == most + 1  # "and 1 more" saves nothing
    more = len(items) - most
    spoken = [shortened(item) for item in items[:most]]
    return listed(spoken + ([f"{more} more"] if more > 0 else []))


def shortened(text: str) -> str:
    text = " ".join(text.split()).rstrip(".")
    return text if len(text) <= _LONGEST_SPOKEN else text[:_LONGEST_SPOKEN].rsplit(" ", 1)[0] + "…"


def read_back(due: datetime, repeat: Recurrence | None, now: datetime) -> str:
    if repeat is None:
        return f"{capital(when(due, now))}."
    told = f"{capital(how_often(repeat, due.astimezone(now.tzinfo)))}, starting {when(due, now)}"
    if repeat.until:
        day = day_name(repeat.until.date(), now)
        told += (
            f" and ending {day}"
            if repeat.until.second
            else f" and ending {day} at {time_of_day(repeat.until.time())}"
        )
    return f"{told}."


def repeating(plan: Plan) -> str:
    repeat = Recurrence.read(plan.rule)
    return f" ({how_often(repeat, plan.first)})" if repeat and plan.first else ""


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


def recall(to: str, outcome: Delivery) -> str:
    """What came of taking back a yes."""
    return {
        Fate.DISCARDED: f"I stopped your message to {to}.",
        Fate.SENT: f"I was too late: your message to {to} had gone.",
        Fate.HANDED_OVER: f"I was too late: your text to {to} is with your messaging app.",
    }.get(outcome.fate) or delivery(to, outcome)


def too_late(fate: Fate) -> str:
    stopped = fate in (Fate.DISCARDED, Fate.FAILED)
    opening = "There's nothing to stop" if stopped else "It's too late to stop it"
    return f"{opening}. It {_FATES[fate]}."


def the_last(fate: Fate) -> str:
    return f"The last one {_FATES[fate]}."


def under_way(message: Draft, outcome: Delivery | None) -> str:
    state = (
        "is being stopped"
        if message.recalled
        else "has your yes, and I haven't heard that it's gone"
    )
    state = _FATES[outcome.fate] if outcome else state
    return f"Your message to {message.to}, “{message.text}”, {state}."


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
