"""What a hub and a Brain tell each other about the feed, besides its reports."""

import hashlib
import secrets
from collections.abc import Collection, Iterable
from typing import Annotated, Self

from pydantic import AwareDatetime, Field

from oracle.common.text.words import words
from oracle.link.wire import Answer, Id, Message, Question

MAX_ERASURES = 200  # in one push

_Digest = Annotated[str, Field(pattern=r"^[0-9a-f]{12}$")]


class Musing(Question):
    """With no thread, it asks for the top opener. With one, the query is a reply in it."""

    thread: Id | None = None
    dismiss: bool = False


class Mused(Answer):
    thread: Id | None = None  # if it is open for an answer


class Erasure(Message):
    """What the hub has forgotten, for the Brain to find in the feed.

    It waits on the hub's disk until it is delivered, so its words are given as salted digests.
    """

    salt: Id
    mentions: list[Annotated[list[_Digest], Field(min_length=1)]] = []  # all the stems of any one
    name: _Digest | None = None  # narrows the mentions to those that use this word as a name
    sources: list[_Digest] = []  # entries of the profile, and facts
    threads: list[Id] = []
    span: tuple[AwareDatetime, AwareDatetime] | None = None  # it narrows the mentions, if any

    @classmethod
    def of(
        cls,
        mentions: Iterable[Collection[str]] = (),
        sources: Iterable[str] = (),
        threads: Iterable[str] = (),
        span: tuple[AwareDatetime, AwareDatetime] | None = None,
        name: str | None = None,
    ) -> Self:
        salted = cls(salt=secrets.token_hex(8))
        return cls(
            salt=salted.salt,
            mentions=[sorted(map(salted.digest, stems)) for stems in mentions if stems],
            name=salted.digest(name) if name else None,
            sources=sorted(set(map(salted.digest, sources))),
            threads=sorted(set(threads)),
            span=span,
        )

    @property
    def is_empty(self) -> bool:
        return not (self.mentions or self.sources or self.threads or self.span)

    def digest(self, text: str) -> str:
        return hashlib.sha256(" ".join([self.salt, *words(text)]).encode()).hexdigest()[:12]


class Erasures(Message):
    items: list[Erasure] = Field(max_length=MAX_ERASURES)


def thread_of(exchange: str) -> str | None:
    """An exchange in a thread is named after it."""
    thread, dot, _ = exchange.partition(".")
    return thread if dot else None
