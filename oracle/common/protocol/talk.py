"""What a hub and a Brain tell each other about conversations, and what was learned from them."""

from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, Field

from oracle.common.grammar.secrets import holds_a_secret
from oracle.common.protocol.wire import SECRET_KEPT, Id, Message, Tier
from oracle.common.sources import source_at
from oracle.common.text.words import MAX_LINE_CHARS

MAX_BATCH = 200
WITHHELD = "(Quoted from memory, which stays on the hub.)"

NOTE_KEPT = "(A note was kept. Its words stay on the hub.)"

Dial = Literal["off", "light", "active"]
Unknown = Literal["season", "change", "people", "routines"]  # what discovery asks about
Length = Literal["short", "medium", "long"]
Tone = Literal["plain", "warm"]
Text = Annotated[str, Field(max_length=4 * MAX_LINE_CHARS)]
_Amount = Annotated[float, Field(ge=0, le=1e9)]
_Key = Annotated[
    str, Field(pattern=r"^(length\.(short|medium|long)|tone\.(plain|warm)|hour\.(1?[0-9]|2[0-3]))$")
]
THREAD = "thread"  # the kind of an exchange in the feed


class Exchange(Message):
    """A line said to the Oracle, and its reply. Its id is never used again."""

    id: Id
    conversation: Id
    at: AwareDatetime  # with the wearer's offset
    said: Text
    reply: Text  # WITHHELD if it quoted memory, since the ledger never leaves the hub
    tier: Tier
    kind: Id  # the request's
    answers: Unknown | None = None  # the Oracle's question that `said` is an answer to
    declined: Unknown | None = None  # the one that it declines
    opener: Text | None = None  # what the Oracle began a thread with, on its first exchange
    source: Id = Field(default_factory=lambda known: source_at(known["at"]))

    def for_the_brain(self, *, secret: bool = False) -> Self:
        """Without the words of a note or a place, or any that hold a secret or kept a `secret`."""
        if self.kind == "note":
            return self.model_copy(update={"said": NOTE_KEPT})
        own = (self.said, self.reply) if self.tier == "device" and self.kind != THREAD else ()
        if secret or any(map(holds_a_secret, own)):
            return self.model_copy(update={"said": SECRET_KEPT, "reply": WITHHELD})
        return self


class HistoryPush(Message):
    """It may arrive twice. An exchange that was forgotten is never taken again."""

    exchanges: list[Exchange] = Field(default=[], max_length=MAX_BATCH)
    closed: list[Id] = Field(default=[], max_length=MAX_BATCH)  # conversations, now to be distilled
    forgotten: list[Id] = Field(default=[], max_length=10 * MAX_BATCH)  # exchanges


class Fact(Message):
    id: Id
    text: Text  # in the first person
    source: Text  # the wearer's line, word for word
    exchange: Id
    at: AwareDatetime
    by: Literal["rule", "model"]


class Belief(Message):
    id: Id | None = None  # if it can be forgotten by itself
    value: Text
    confidence: float = Field(ge=0, le=1)
    why: Text = ""


class Engagement(Message):
    engaged: _Amount = 0
    total: _Amount = 0


Totals = dict[
    _Key, Engagement
]  # by "length.short", "tone.warm" or "hour.17"; never a word or topic


class Prior(Message):
    """The totals of the other wearers in a cohort."""

    cohort: Text
    members: int
    totals: Totals


class Priors(Message):
    items: list[Prior] = []


class Trend(Message):
    day: int
    week: int
    month: int
    velocity: float  # a day: this week's rate less the month's


class CommunicationBrief(Message):
    """All that a generator sees of rapport."""

    at: AwareDatetime
    exchanges: int
    signals: dict[str, float]
    trends: dict[str, Trend]
    topics: list[Belief]
    rising: list[Belief]
    style: dict[str, Belief]  # length, tone, formality
    good_hours: list[Belief]
    bad_hours: list[Belief]
    works: list[Belief]
    does_not_work: list[Belief]
    observations: list[Belief]
    priors: list[Belief]
    drift: list[Belief]
    discovery: Dial


class Traits(Message):
    peak_hour: int | None = Field(default=None, ge=0, le=23)
    formality: Literal["low", "medium", "high"] | None = None


class Trait(Message):
    text: Text
    why: Text = ""
    thread: Id  # that it came from
    at: AwareDatetime


class Portrait(Message):
    """What the feed's threads show of the wearer. Newest first."""

    interests: list[Trait] = Field(default=[], max_length=50)
    ongoing: list[Trait] = Field(default=[], max_length=50)
    dislikes: list[Trait] = Field(default=[], max_length=50)
    context: list[Trait] = Field(default=[], max_length=50)
    less: list[Trait] = Field(default=[], max_length=50)  # to bring up less


class RapportMirror(Message):
    """The hub's push, which replaces its last one. The Brain answers it with `Priors`."""

    brief: CommunicationBrief
    facts: list[Fact] = Field(default=[], max_length=2_000)
    portrait: Portrait = Portrait()
    unlearned_at: AwareDatetime | None = None  # exchanges up to then teach nothing
    traits: Traits | None = None  # these two only while the `cohorts` switch is on
    totals: Totals | None = None


class Recollections(Message):
    """A page of a wearer's history, oldest first, for a new hub."""

    exchanges: list[Exchange]
    more: bool
