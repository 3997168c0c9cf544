"""`keep_days`: talk and sightings go once they are that old."""

from datetime import UTC, datetime, timedelta
from itertools import islice

from oracle.common.day.times import DAWN, Span
from oracle.privacy.forgetting import Forgetting, finish_removing, with_consequences
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.items import Role, Target

_AT_ONCE = 5_000  # items


class Retention:
    def __init__(self, keep_days: int | None) -> None:
        self._keep_days = keep_days
        self._done_up_to: datetime | None = None

    def expire(self, gate: PrivacyGate, now: datetime) -> None:
        """Whole days go at once, so that the index of words is edited no more than once a day."""
        if self._keep_days is None:
            return
        cutoff = gate.clock.believed(now).astimezone(UTC) - timedelta(days=self._keep_days)
        midnight = cutoff.replace(hour=0, minute=0, second=0, microsecond=0)
        if midnight == self._done_up_to:
            return
        while _expire_some(gate, Span(DAWN, midnight)):
            pass
        self._done_up_to = midnight


def _expire_some(gate: PrivacyGate, span: Span) -> bool:
    """Says whether there may be more. The hub goes on while they are read and removed."""
    found = (
        item
        for item in gate.select(Target(span=span))
        if item.role is Role.TALK or item.noun in ("sighting", "interest", "person")
    )
    old = list(islice(found, _AT_ONCE))
    is_more = len(old) == _AT_ONCE
    if old:
        selection = with_consequences(gate, old, None if is_more else span, (Role.DRAWN,))
        Forgetting(selection).carry_out(gate, gradually=True)
        finish_removing(gate)
    return is_more
