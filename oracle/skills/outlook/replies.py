"""What this skill says."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum

from oracle.common.day.phrases import clock
from oracle.common.protocol.day import SyncResult
from oracle.common.text.phrases import listed, some


class OutlookLine(StrEnum):
    # These six are put together elsewhere, and are listed only to be rendered ahead.
    OPENING = "You have"
    NONE_OPENING = "You have no events"
    SYNCING_CALENDAR = "Syncing your calendar."
    SYNCING_CONTACTS = "Syncing your contacts."
    SYNCING_REMINDERS = "Syncing your reminders."
    NO_EVENTS = "You have no events today."
    NO_SYNC = "I can't sync."
    NO_SYNC_INCOGNITO = "You're incognito, so I'm not syncing."
    SYNC_UNREACHED = "I couldn't reach the Brain to sync, so I've kept what I had."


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
