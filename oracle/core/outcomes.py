"""What a handler is given, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Any

from hardware.cards import Card
from oracle.common.grammar.secrets import holds_a_secret, is_a_bare_value, supplies_a_secret
from oracle.common.protocol.wire import Source
from oracle.common.sources import new_source
from oracle.core.actions import Action
from oracle.core.events import Remote
from oracle.core.own_requests import Confirm, YesOrNo
from oracle.core.replies import CoreLine
from oracle.core.requests import Option, Request
from oracle.privacy.gate import PrivacyGate

Undo = Callable[["Context"], str]  # puts back what a request replaced, and says so
Deferred = Callable[["Context"], "Outcome"]

_JUST_NAMED = timedelta(minutes=2)


@dataclass(frozen=True)
class LastRequest:
    """What "scratch that", "no, I meant…" and "and Sunday?" are about."""

    source: str
    at: datetime
    again: Deferred  # does it once more
    outcome: "Outcome"
    request: Request
    said: str  # in full, with any answer or correction worked in
    taught: Request | None  # what "it" meant then
    beside: tuple["LastRequest", ...] = ()  # others that can still be corrected
    amends: "LastRequest | None" = None
    replaced: "LastRequest | None" = None  # by this correction of it
    is_direct: bool = True  # nothing has been said since, and its window is still open


@dataclass(frozen=True)
class Clause:
    """One request of a line, and the words that it was read from."""

    said: str
    request: Request
    reworded: bool = False  # they are not simply the line as it was heard
    replaces: LastRequest | None = None  # which is to be taken back first
    amends: LastRequest | None = None  # which its skill changes in place


@dataclass(frozen=True, kw_only=True)
class Confirmation(YesOrNo):
    on_yes: Deferred
    on_no: str
    continues: bool = False  # what a yes keeps comes from the request that asked

    def is_continued_by(self, answer: Request) -> bool:
        return self.continues and isinstance(answer, Confirm)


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
    source: str = field(default_factory=new_source)  # for all that this request keeps
    last: LastRequest | None = None
    after_tap: bool = False  # only the wearer can tap, or use their phone
    via: Remote | None = None
    by_voice: bool = False
    reworded: bool = False  # `said` was worked out, so what is kept of it should be read back

    @property
    def local(self) -> datetime:
        """`now` in the zone itself, for naming other times on the wearer's clock."""
        return self.now.astimezone(self.zone)

    @property
    def gives_a_secret(self) -> bool:
        """By itself, or as the value of one that the exchange before it named."""
        if holds_a_secret(self.said):
            return True
        if (last := self.last) is None or self.now - last.at > _JUST_NAMED:
            return False
        asked_with_one = last.request.is_a_question and holds_a_secret(last.said)
        if asked_with_one or last.outcome.reply == CoreLine.SECRET_STAYS:
            return self.reworded or is_a_bare_value(self.said)  # a rewording has the old words
        return supplies_a_secret(self.said, f"{last.said}. {last.outcome.reply}")


@dataclass(frozen=True)
class Outcome:
    reply: str = ""
    action: Action | None = None  # in place of a reply
    then: Callable[[Any], "Outcome"] | None = None  # given a Consulted, a Fetched or a reply
    sources: tuple[Source, ...] = ()
    awaits: Request | None = None  # the reply is a question about this
    kept: Request | None = None
    missed: bool = False
    closes: bool = False
    cards: tuple[Card, ...] = ()  # after the reply's own
    terse: str = ""  # the reply for a wearer who likes them short
    served: bool = True  # the feature did its job, and so counts as used
    undo: Undo | None = None
    redo: Deferred | None = None  # if this took a request back
    concerns: tuple[str, ...] = ()  # the keys of things that its exchange must not outlive
    read_out: tuple[Option, ...] = ()  # what the reply lists, in order, for "the second one"
    unrecorded: bool = False  # the reply names what is to leave no trace


def declined(reply: str) -> Outcome:
    return Outcome(reply, served=False)
