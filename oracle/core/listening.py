"""All that the audio path may ask of the core. It never reads a store itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import Protocol

from oracle.core.events import Utterance, VoiceSample
from oracle.core.outcomes import Clause
from oracle.core.requests import Ending, Request
from oracle.core.voiceprints import Voiceprints


@dataclass(frozen=True)
class Attention:
    """Which speech the microphone path may turn into text."""

    wake_phrase: bool = False
    window_open: bool = False
    overhearing: bool = False
    enrolling: bool = False  # the next line is a sample of the wearer's voice
    voice: VoiceSample | None = None  # the only one that the window obeys


class NoRequest(Enum):
    NOT_OURS = auto()  # and more words could not make it so
    BARE_WAKE = auto()


@dataclass(frozen=True)
class Reading:
    text: str
    in_window: bool
    woke: bool = False
    body: str | None = None  # the words after any wake phrase, if they might be for the Oracle
    clauses: tuple[Clause, ...] = ()

    @property
    def request(self) -> Request | None:
        """The first, if there are several."""
        return self.clauses[0].request if self.clauses else None


class Understanding(Protocol):
    """It changes nothing, so it may be asked about a line that is still under way."""

    def attention(self, at: datetime, spoken_for_s: float = 0) -> Attention: ...
    def read(self, line: Utterance) -> Reading: ...
    def preview(self, line: Utterance) -> Ending | NoRequest: ...
    def as_remembered(self, line: Utterance) -> str: ...
    def split_wake(self, text: str) -> tuple[str, str]: ...
    def words(self, kind: str) -> Sequence[str]:
        """Each "contact", "speaker" or short "command", or the texts "kept", for their names."""

    def voiceprints(self) -> Voiceprints: ...


class Revoking(Protocol):
    def is_revocable(self, line: Utterance, *, familiar: bool) -> bool: ...


class Core(Revoking, Protocol):
    """What a live microphone needs besides."""

    veiled: bool
    keeping: bool

    @property
    def interpreter(self) -> Understanding: ...
    def plausible(self, at: datetime) -> datetime: ...
    def still_speaking(self, at: datetime) -> None: ...
    def interrupted(self) -> None: ...
