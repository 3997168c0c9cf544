"""What the wearer can ask of this skill. A slot that is None was left out."""

from dataclasses import dataclass
from enum import StrEnum, auto

from oracle.core.requests import Intent


class About(StrEnum):
    TIME = auto()
    DATE = auto()
    NAME = auto()
    PROFILE = auto()
    FOCUS = auto()
    INCOGNITO = auto()
    CAPTIONS = auto()
    PROACTIVE = auto()
    CLOUD = auto()
    LEDGER = auto()
    LEARNING = auto()


@dataclass(frozen=True)
class Status(Intent):
    is_revocable = interjects = True
    about: About

    @property
    def is_for_any_voice(self) -> bool:
        return self.about in (About.TIME, About.DATE)

    is_for_guests = is_for_any_voice
