"""What the wearer can ask for. A skill has a frozen type for each of its kinds of request.

The core knows such a request only by what it says of itself here.
"""

from dataclasses import dataclass, field, fields
from datetime import datetime
from enum import Enum, auto
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple, Self

from oracle.common.grammar import Match
from oracle.common.text.line import Line
from oracle.core import grammar
from oracle.core.events import Acoustics

Route = Literal["teach", "command", "intent"]
INTERNAL = {"internal": True}  # for a field that is no slot of the JSON interface


class Ending(Enum):
    """How finished a line sounds, which decides how long a silence ends the turn."""

    CLOSED = auto()  # a whole command with nothing likely to follow: "captions off"
    FAMILIAR = auto()  # a whole question about something in memory: "where is my bike"
    OPEN = auto()  # whole, but ends in free text that could go on: "remind me to call mom"
    UNKNOWN = auto()  # matches no sentence that we know
    TRAILING = auto()  # plainly unfinished: "remind me to", "what is the"


@dataclass(frozen=True)
class Said:
    """A line to the Oracle, without its wake phrase."""

    text: str
    now: datetime  # in the local zone
    woke: bool = False
    acoustics: Acoustics | None = None

    @cached_property
    def line(self) -> Line:
        return Line(self.text)

    @cached_property
    def words(self) -> Line:
        """Without a closing "please" or "thanks"."""
        return grammar.trim(self.line, "softener")


@dataclass(frozen=True)
class Request:
    route: ClassVar[Route]
    keeps: ClassVar[bool] = False  # its words are stored or sent
    is_verbatim: ClassVar[bool] = False  # its words are for someone else, "never mind" and all
    runs_on_into_a_remark: ClassVar[bool] = False  # "call me Sam and I like jazz" is two requests
    forgets: ClassVar[bool] = False
    interjects: ClassVar[bool] = False  # it means the same whatever the Oracle had just asked
    may_be_guessed: ClassVar[bool] = False  # by the learned reader, even though it interjects
    is_in_passing: ClassVar[bool] = False  # "undo" and "no, I meant…" are about the one before it
    may_follow_a_reason: ClassVar[bool] = False  # "it's loud in here, captions on"
    # Its reply may start before the turn has surely ended: it changes nothing, or only what
    # `Skill.retract` puts back, and nothing leaves the home for it.
    is_revocable: ClassVar[bool] = False
    may_be_a_reason: ClassVar[bool] = False  # "I hate being late, set a timer"
    hushes: ClassVar[bool] = (
        False  # it can end within the Oracle's echo, and is harmless if misheard
    )

    @classmethod
    def read(cls, match: Match, now: datetime) -> Self:
        """A builder that gives each field what filled the slot of its name, or else None."""
        return cls(**{name: match.filling(name) for name in cls._slots()})

    @classmethod
    def _slots(cls) -> list[str]:
        return [slot.name for slot in fields(cls) if not slot.metadata.get("internal")]

    @property
    def kind(self) -> str:
        return type(self).__name__.lower()

    @property
    def args(self) -> dict[str, object]:
        """The slots as the JSON interface shows them."""
        return {name: _plain(getattr(self, name)) for name in self._slots()}

    def ending(self, line: Line) -> Ending:
        """How finished the line that gave it is."""
        values = [getattr(self, name) for name in self._slots()]
        if None in values:
            return Ending.TRAILING
        return Ending.OPEN if any(type(value) is str for value in values) else Ending.CLOSED

    def ends_in_free_text(self, line: Line) -> bool:
        """Whether what follows in its line may be more of that."""
        return self.keeps and self.ending(line) is not Ending.CLOSED

    @property
    def is_indivisible(self) -> bool:
        """Whether a comma, an "and" or a "plus" within it joins no two requests."""
        return False

    @property
    def has_a_series(self) -> bool:
        """Whether a few words after a comma may be one more of its items, or of its people."""
        return False

    @property
    def is_repaired(self) -> bool:
        """Whether its own sentence has read an "I mean…" in the line."""
        return False

    def as_a_guess(self) -> "Request":
        """What it becomes if the learned reader, and no template, made it."""
        return self

    def following(self, remark: Line) -> "Request":
        """What it becomes after a remark in its line, which its "it" may stand for."""
        return self

    def followed_by(self, remark: Line) -> "Request":
        """And before one, which may be worth keeping with it."""
        return self

    def answers_an_alert(self, text: str) -> bool:
        """If so, it needs no wake phrase just after one."""
        return False

    @property
    def leaves_no_trace(self) -> bool:
        """Whether its line stays out of the ledger and of history."""
        return self.forgets

    @property
    def is_for_any_voice(self) -> bool:
        """Whether it is obeyed in a voice that may not be the wearer's."""
        return False

    @property
    def is_for_guests(self) -> bool:
        """Whether someone else may ask it, who then has only what its skill will `lend`."""
        return False

    @property
    def lessens_privacy(self) -> bool:
        return False

    @property
    def tightens_privacy(self) -> bool:
        return False

    @property
    def stops_hearing(self) -> bool:
        """If so, the rest of its line would never be heard."""
        return False

    @property
    def is_a_no(self) -> bool:
        """Whether it refuses, if it answers a question of yes or no."""
        return False

    @property
    def interest(self) -> str:
        """The words that show one. Those of a command or a dislike do not."""
        return ""

    @property
    def people(self) -> list[str]:
        """Those whom it shows to be in the wearer's life."""
        return []

    @property
    def is_a_question(self) -> bool:
        return self.route == "intent" and not (self.keeps or self.interjects)

    @property
    def topic(self) -> str:
        """What "it" stands for afterwards, if that is not simply the first thing in its line."""
        return ""

    @property
    def another(self) -> str:
        """The words that "another one" stands for afterwards, if there can be several."""
        return ""

    def gives_way_to(self, following: "Request | None") -> bool:
        """Whether what comes next in its line may be a request of its own."""
        return True

    # The rest is asked of a request that the Oracle has asked about, and awaits an answer to.

    expects_an_answer: ClassVar[bool] = True  # if not, it only offers more
    wants_a_voice_sample: ClassVar[bool] = False

    @property
    def wants_yes_or_no(self) -> bool:
        return False

    def answered_by(self, parsed: "Request", filled: "Request | None", said: Said) -> "Request":
        """The next line: as it is `parsed` alone, or as it `filled` this one's open slot."""
        return parsed if parsed.interjects else filled or parsed

    def ending_of(self, answer: "Request | None") -> Ending | None:
        """How finished the answer is, where the question tells."""
        return None

    def is_continued_by(self, answer: "Request") -> bool:
        """Whether the two are one request, to be forgotten or taken back together."""
        return isinstance(answer, type(self)) and self.keeps

    def on_a_tap(self) -> "Request | None":
        return None


class Option(NamedTuple):
    id: str
    label: str


def _plain(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat()
    return list(value) if isinstance(value, tuple) else value


@dataclass(frozen=True)
class Choosing(Request):
    """It may fit several things. The Oracle then asks which, and the answer narrows `among`."""

    among: tuple[Option, ...] = field(default=(), kw_only=True, metadata=INTERNAL)
    every: bool = field(default=False, kw_only=True, metadata=INTERNAL)  # all that it fits

    def ending_of(self, answer: Request | None) -> Ending | None:
        chosen = isinstance(answer, Choosing) and len(answer.among) == 1
        return Ending.CLOSED if self.among and chosen else None


@dataclass(frozen=True)
class Teach(Request):
    route = "teach"
    keeps = True
    value: str | None

    def is_continued_by(self, answer: Request) -> bool:
        return isinstance(answer, Teach)


@dataclass(frozen=True)
class Command(Request):
    route = "command"


@dataclass(frozen=True)
class Intent(Request):
    route = "intent"
