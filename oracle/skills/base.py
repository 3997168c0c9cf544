"""What a skill is given, and what it gives back."""

from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo

from hardware.cards import Card
from oracle.consult import Consult
from oracle.language.requests import Request
from oracle.link.wire import Source
from oracle.privacy import PrivacyGate


@dataclass(frozen=True)
class Context:
    gate: PrivacyGate
    now: datetime  # with the local offset
    said: str  # the request in the wearer's words, without the wake phrase
    follows_wake: bool  # it is no aside: the wearer woke the Oracle to say this
    awaited: Request | None  # what the Oracle had just asked about
    taught: Request | None  # what the request before this one kept
    zone: tzinfo = UTC
    keeping: bool = True  # as the line was said, which "back on the record" then changes

    @property
    def local(self) -> datetime:
        """`now` in the zone itself, for naming other times on the wearer's clock."""
        return self.now.astimezone(self.zone)


@dataclass(frozen=True)
class Outcome:
    reply: str = ""
    consult: Consult | None = None  # in place of a reply, which comes with the answer
    sources: tuple[Source, ...] = ()
    awaits: Request | None = None  # the reply is a question about this
    kept: Request | None = None
    missed: bool = False
    closes: bool = False
    cards: tuple[Card, ...] = ()  # after the reply's own
    terse: str = ""  # the reply for a wearer who likes them short
    served: bool = True  # the feature did its job, and so counts as used


def declined(reply: str) -> Outcome:
    return Outcome(reply, served=False)
