"""The requests that the core itself knows: yes, no, stop, a switch, and what no sentence fits."""

from dataclasses import dataclass, field, replace
from typing import Literal

from oracle.common.text.line import Line
from oracle.common.text.words import words
from oracle.core import grammar
from oracle.core.requests import INTERNAL, Command, Ending, Intent, Request

SpokenSwitch = Literal[
    "incognito", "captions", "proactive", "cloud", "ledger", "learning", "veil", "weather"
]
# "Cancel that" is about the last request. "Undo" is too, or else about the last cancellation.
Undoing = Literal["that", "undo", "cancellation"]


@dataclass(frozen=True)
class Toggle(Command):
    is_revocable = interjects = may_follow_a_reason = True
    switch: SpokenSwitch = field(metadata=INTERNAL)
    on: bool
    # The rest of the line asked for something to be kept or sent, and is dropped.
    cuts_short: bool = field(default=False, compare=False, metadata=INTERNAL)

    @property
    def kind(self) -> str:
        return self.switch

    def ending(self, line: Line) -> Ending:
        return Ending.OPEN if grammar.contains("until", line) else Ending.CLOSED

    @property
    def lessens_privacy(self) -> bool:
        """Whether it makes the Oracle keep or share more than it did."""
        if self.switch in ("incognito", "veil"):
            return not self.on
        return self.on and self.switch in ("cloud", "ledger", "learning", "weather")

    @property
    def tightens_privacy(self) -> bool:
        return replace(self, on=not self.on).lessens_privacy

    @property
    def stops_hearing(self) -> bool:
        return self.switch == "veil" and self.on

    # What shares a line with a request for privacy was meant to be private too.
    leaves_no_trace = is_for_any_voice = tightens_privacy


@dataclass(frozen=True)
class Stop(Command):
    """Closes the window: "stop", "never mind", "thanks"."""

    interjects = hushes = is_for_guests = True
    thanked: bool = field(default=False, metadata=INTERNAL)
    heard: bool = field(default=False, metadata=INTERNAL)  # "got it", which calls nothing off
    takes_back: bool = field(default=False, compare=False, metadata=INTERNAL)  # "never mind"

    def answers_an_alert(self, text: str) -> bool:
        return True

    @property
    def is_for_any_voice(self) -> bool:
        return not self.takes_back


@dataclass(frozen=True)
class Confirm(Command):
    """A yes."""

    interjects = is_for_guests = True

    def answers_an_alert(self, text: str) -> bool:
        return words(text) in (["ok"], ["okay"])


@dataclass(frozen=True)
class Cancel(Command):
    """A no."""

    interjects = hushes = is_for_guests = True
    later: bool = field(default=False, metadata=INTERNAL)  # "not now"
    undoes: Undoing | None = field(default=None, compare=False, metadata=INTERNAL)

    def answers_an_alert(self, text: str) -> bool:
        return self.later


@dataclass(frozen=True, kw_only=True)
class YesOrNo(Command):
    """Never said: it is what the Oracle awaits when it has asked before doing something."""

    to_forget: bool = False
    needs_wearer: bool = False  # a yes from a microphone must be in their voice, or have a tap

    @property
    def wants_yes_or_no(self) -> bool:
        return True


@dataclass(frozen=True)
class Ask(Intent):
    """Anything else. It is `directed` if it reads as a question or an order, not a statement."""

    query: str
    directed: bool = field(default=True, metadata=INTERNAL)
    guarded: bool = field(default=False, metadata=INTERNAL)  # about privacy or deleting
    sounds_personal: bool = field(default=False, compare=False, metadata=INTERNAL)
    refusal: str = field(default="", metadata=INTERNAL)  # if guarded, why nothing is done
    secret: bool = field(default=False, metadata=INTERNAL)  # it may give a PIN, password or code
    # What is left of it without the talk before and after, if it has any.
    gist: "Ask | None" = field(default=None, compare=False, metadata=INTERNAL)

    @property
    def leaves_no_trace(self) -> bool:
        return self.guarded or self.secret

    @property
    def is_for_guests(self) -> bool:
        """To be greeted, or told that it was not followed. No question is answered."""
        return True

    @property
    def interest(self) -> str:
        return self.query

    @property
    def wants_yes_or_no(self) -> bool:
        return True


def is_a_remark(request: Request) -> bool:
    return isinstance(request, Ask) and not request.directed


def is_refused(request: Request) -> bool:
    return isinstance(request, Ask) and bool(request.refusal)
