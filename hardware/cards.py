"""What a display can be asked to show."""

from dataclasses import asdict, dataclass
from typing import Literal


@dataclass(frozen=True)
class Card:
    def as_json(self) -> dict[str, object]:
        return {"type": type(self).__name__, **asdict(self)}


@dataclass(frozen=True)
class ListeningCard(Card):
    source: str


@dataclass(frozen=True)
class OracleReplyCard(Card):
    kind: Literal["action", "answer"]
    primary: str


@dataclass(frozen=True)
class CaptionCard(Card):
    speaker: str | None
    primary: str


@dataclass(frozen=True)
class AlertCard(Card):
    """Shown unasked."""

    kind: Literal["reminder", "timer", "event", "nudge", "notice"]
    primary: str
    detail: str = ""  # when, or from whom


@dataclass(frozen=True)
class ListCard(Card):
    """The whole of a brief, an agenda or a digest, after the reply that sums it up."""

    title: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class RewindCard(Card):
    position: int  # 1 is the newest
    total: int
    time: str
    speaker: str | None
    primary: str


@dataclass(frozen=True)
class SagaCard(Card):
    rank: str
    level: int
    experience: int
    progress: float  # toward the next level, from 0 to 1


@dataclass(frozen=True)
class PrivacyVeilCard(Card):
    on: bool
