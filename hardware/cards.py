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
class PrivacyVeilCard(Card):
    on: bool
