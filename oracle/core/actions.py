"""Slow work that leaves the core as an effect, and whose result comes back as an event."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from pydantic import JsonValue

from oracle.common.errors import OracleError
from oracle.common.protocol.switches import Switch
from oracle.common.protocol.wire import Answer, Message, Question
from oracle.privacy.gate import PrivacyGate
from oracle.recall.inquiry import Recollection


@dataclass(frozen=True, eq=False)
class Consult:
    """Put a question to the tiers: memory, the device's model, the Brain and its cloud."""

    question: Question
    brain: bool  # whether it may leave the device
    again: bool = False
    recollection: Recollection | None = None  # to try first
    secret: bool = False  # it is for memory alone, and no model


@dataclass(frozen=True)
class Consulted:
    consult: Consult
    answer: Answer | None  # None if no Brain gave one
    said: str  # what has been spoken of it already


@dataclass(frozen=True, eq=False)
class Fetch:
    """One HTTP request. It leaves the home network only while the cloud switch is on."""

    url: str
    method: str = "GET"
    params: Mapping[str, str] = field(default_factory=dict)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    json: JsonValue = None

    def __post_init__(self) -> None:
        if not re.match(r"https?://[^/?#]", self.url):
            raise OracleError("the url of a Fetch must start with http:// or https://")


@dataclass(frozen=True)
class Fetched:
    status: int
    text: str
    from_outside: bool = False  # the home network


class NotFetched(Enum):
    PRIVATE = auto()
    CLOUD_OFF = auto()
    NO_RESPONSE = auto()
    TOO_LARGE = auto()


@dataclass(frozen=True, eq=False)
class Relay:
    """One request to the Brain, if any `switch` is still on when it is to leave."""

    route: str
    body: Message
    switch: Switch | None
    reply: type[Message]


@dataclass(frozen=True)
class Relayed:
    reply: Message


@dataclass(frozen=True, eq=False)
class Errand:
    """Work for a server at home. A skill has a class for each sort, and the link a client."""


@dataclass(frozen=True)
class ErrandResult:
    value: object


@dataclass(frozen=True, eq=False)
class Toil:
    """Long work on the stores, with a gate of its own. It ends as an errand does, or in None."""

    work: Callable[[PrivacyGate], object]


Action = Consult | Fetch | Relay | Errand | Toil
Result = Answer | Fetched | NotFetched | Relayed | ErrandResult | None
