"""What a skill is given, and what it gives back."""

from dataclasses import dataclass
from datetime import datetime

from oracle.language.requests import Request
from oracle.privacy import PrivacyGate


@dataclass(frozen=True)
class Context:
    gate: PrivacyGate
    now: datetime  # with the local offset
    awaited: Request | None = None  # what the Oracle had just asked about
    taught: Request | None = None  # the last thing kept in this window


@dataclass(frozen=True)
class Outcome:
    reply: str
    awaits: Request | None = None  # the reply is a question about this
    kept: Request | None = None
    missed: bool = False
    closes: bool = False
