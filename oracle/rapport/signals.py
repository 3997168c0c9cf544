"""What one exchange shows of how the reply before it landed."""

from enum import StrEnum, auto

from oracle.common.text.words import stem
from oracle.rapport.record import Record, Verdict

FAST_S = 120


class Signal(StrEnum):
    REPLIED = auto()
    REPLIED_FAST = auto()
    REPLIED_SUBSTANTIVELY = auto()
    POSITIVE_SENTIMENT = auto()
    NEGATIVE_SENTIMENT = auto()
    TOPIC_ENGAGED = auto()
    TOPIC_DROPPED = auto()
    INITIATED = auto()
    WENT_SILENT = auto()
    EXPLICIT_FEEDBACK = auto()


HALF_LIFE = {  # in days
    Signal.REPLIED: 7,
    Signal.REPLIED_FAST: 3,
    Signal.REPLIED_SUBSTANTIVELY: 7,
    Signal.POSITIVE_SENTIMENT: 14,
    Signal.NEGATIVE_SENTIMENT: 3,
    Signal.TOPIC_ENGAGED: 14,
    Signal.TOPIC_DROPPED: 3,
    Signal.INITIATED: 30,
    Signal.WENT_SILENT: 1,
    Signal.EXPLICIT_FEEDBACK: 60,
}
_ENGAGED = {Signal.POSITIVE_SENTIMENT, Signal.TOPIC_ENGAGED, Signal.REPLIED_SUBSTANTIVELY}


def signals_of(record: Record, before: Record | None) -> set[Signal]:
    """`before` is the exchange before it in the same conversation."""
    seen = record.observed
    shown = {
        Signal.POSITIVE_SENTIMENT: seen.sentiment == "positive",
        Signal.NEGATIVE_SENTIMENT: seen.sentiment == "negative",
        Signal.EXPLICIT_FEEDBACK: record.feedback,
        Signal.INITIATED: before is None and not record.feedback,
    }
    if before:
        was, now = ({stem(topic) for topic in each.observed.topics} for each in (before, record))
        stayed = bool(was & now) or record.exchange.answers is not None
        moved = bool(now) and not stayed and not record.prompted
        shown |= {
            Signal.REPLIED: True,
            Signal.REPLIED_FAST: record.stamp - before.stamp < FAST_S,
            Signal.REPLIED_SUBSTANTIVELY: seen.substantive,
            Signal.TOPIC_ENGAGED: stayed,
            Signal.TOPIC_DROPPED: (bool(was) and moved) or record.exchange.declined is not None,
            Signal.INITIATED: moved,
        }
    return {signal for signal, holds in shown.items() if holds}


def signals_in_thread(record: Record, before: Verdict | None) -> set[Signal]:
    """The Oracle spoke first, so each line is a reply. `before` is how the thread last stood."""
    if (verdict := record.verdict) is None:
        substantive = {Signal.REPLIED_SUBSTANTIVELY} if record.observed.substantive else set()
        return {Signal.REPLIED, Signal.TOPIC_ENGAGED} | substantive
    thumb = None if before and before.thumb == verdict.thumb else verdict.thumb
    shown = {
        Signal.EXPLICIT_FEEDBACK: thumb is not None,
        Signal.POSITIVE_SENTIMENT: thumb == "up",
        Signal.NEGATIVE_SENTIMENT: thumb == "down",
        Signal.TOPIC_DROPPED: verdict.ending == "dismissed",
        Signal.WENT_SILENT: verdict.ending == "ignored",
    }
    return {signal for signal, holds in shown.items() if holds}


def engagement(record: Record, signals: set[Signal]) -> tuple[float, float]:
    """Evidence for and against the reply before. Moving on is only weakly against it."""
    if Signal.NEGATIVE_SENTIMENT in signals or record.interrupted or record.exchange.declined:
        return 0, 1
    if Signal.TOPIC_ENGAGED in signals or (signals & _ENGAGED and Signal.INITIATED not in signals):
        return 1, 0
    return 0, 0 if record.order or record.prompted else 0.5
