"""What the wearer can ask of this skill. A slot that is None was left out."""

from dataclasses import dataclass
from datetime import datetime

from oracle.common.grammar import Match
from oracle.common.grammar.stances import stance
from oracle.common.text.line import Line
from oracle.common.text.vocabulary import listed
from oracle.core.own_requests import Ask
from oracle.core.requests import Ending, Request, Said, Teach
from oracle.recall.notes.wording import describes


@dataclass(frozen=True)
class Name(Teach):
    """What to call the wearer."""

    is_revocable = may_follow_a_reason = runs_on_into_a_remark = True

    def ending(self, line: Line) -> Ending:
        return (
            Ending.CLOSED
            if self.value and line.keys[-1] not in listed("abbreviations")
            else Ending.TRAILING
        )

    def answered_by(self, parsed: Request, filled: Request | None, said: Said) -> Request:
        return (isinstance(parsed, Ask) and filled) or parsed

    def ending_of(self, answer: Request | None) -> Ending | None:
        return Ending.CLOSED if isinstance(answer, Name) and answer.value else None


@dataclass(frozen=True)
class Preference(Teach):
    """A taste or habit, in the first person: "I prefer aisle seats"."""

    is_revocable = may_be_a_reason = runs_on_into_a_remark = True

    @property
    def interest(self) -> str:
        return self.value if self.value and stance(self.value).liked else ""


def read_name(match: Match, now: datetime) -> Name | None:
    if match.has("unless_asked") and match.line.asked:
        return None
    if proper := match.words("proper"):  # only its capital tells it from "I'm starving"
        is_one = proper.text().istitle() and not describes(
            Line(proper.text().lower()), of_a_label=False
        )
        return Name(match.value("proper")) if is_one else None
    return Name(match.value("name"))
