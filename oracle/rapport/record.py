"""An exchange as the hub keeps it. All of rapport is worked out from these."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pydantic import AwareDatetime

from oracle.common.facts.distilling import facts_in
from oracle.common.protocol.talk import Dial, Exchange, Fact, Length, Tone, Unknown
from oracle.common.protocol.wire import Ending, Message, Observed, Thumb


class Style(NamedTuple):
    length: Length = "medium"
    tone: Tone = "plain"

    @property
    def keys(self) -> tuple[str, str]:
        return f"length.{self.length}", f"tone.{self.tone}"


class Verdict(Message):
    """How a thread of the feed stands. A later one takes the place of an earlier."""

    topic: str
    thumb: Thumb | None = None
    ending: Ending | None = None
    turns: int = 0
    summary: str = ""
    interests: tuple[str, ...] = ()
    dislikes: tuple[str, ...] = ()
    ongoing: str = ""  # their own sentence


class Record(Message):
    exchange: Exchange

    # The wearer's line:
    observed: Observed = Observed()
    prompted: bool = False  # it answers the Oracle's question, so the Oracle led
    order: bool = False  # a device command or a teach, which says nothing of the reply before it
    feedback: bool = False
    interrupted: bool = False  # the reply before it was talked over
    pondering: bool = False  # they asked for help in thinking something through

    # The reply:
    style: Style | None = None  # None if its wording is fixed
    words: int = 0
    structure: Literal["fixed", "quotation", "list", "prose"] = "fixed"
    answer_by: AwareDatetime | None = None  # if it asked something: when no answer is silence
    asks: Unknown | None = None
    arm: Dial | None = None  # in the experiment on discovery
    closes: bool = False
    quotes: tuple[str, ...] = ()  # the keys and sources of what the reply or the opener quoted

    facts: tuple[Fact, ...] = ()
    muted: bool = False  # the wearer deleted a fact from it, so it gives no more
    verdict: Verdict | None = None  # in place of a line and a reply

    @property
    def is_routine(self) -> bool:
        """Such as a timer or the time of day, from which no vector or model could learn."""
        seen = self.observed
        tells = self.prompted or seen.substantive or seen.topics or seen.sentiment != "neutral"
        return self.style is None and (self.order or not tells)

    @property
    def found_facts(self) -> Sequence[str]:
        """What the rules would distil from it."""
        return () if self.order else facts_in(self.exchange.said, self.exchange.answers)

    @property
    def stamp(self) -> float:
        return self.exchange.at.timestamp()
