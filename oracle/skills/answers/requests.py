"""What the wearer can ask of this skill."""

from dataclasses import dataclass
from datetime import datetime

from oracle.common.grammar import Match
from oracle.core.requests import Intent
from oracle.skills.answers import grammar


@dataclass(frozen=True)
class Locate(Intent):
    is_revocable = True
    subject: str


@dataclass(frozen=True)
class Recall(Intent):
    is_revocable = True
    query: str


def read_locate(match: Match, now: datetime) -> Locate | None:
    subject = grammar.trim(match.words("subject"))
    if match.has("subject") and (not subject or grammar.contains("not_an_object", subject)):
        return None
    return Locate(subject.text() or match.value("object") or "")
