"""What a skill is: sentences, handlers and stores, and the moments at which the core asks it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from datetime import datetime, tzinfo
from typing import Any, ClassVar

from pydantic import BaseModel

from hardware.cards import AlertCard
from oracle.common.grammar import Grammar, Match
from oracle.common.protocol.wire import Tier
from oracle.common.text.line import Line
from oracle.core import feedback, grammar
from oracle.core.actions import Action
from oracle.core.effects import Earcon, Effect, Speak, Turn
from oracle.core.events import Tick, Utterance
from oracle.core.outcomes import Context, LastRequest, Outcome
from oracle.core.own_requests import Ask, is_a_remark
from oracle.core.requests import Request, Said, Teach
from oracle.core.voiceprints import Voiceprints
from oracle.core.window import Window
from oracle.language.guesses import Guess
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.store import Store

Builder = Callable[[Match, datetime], Request | None]
"""Turns a match into a request, or gives None to let later templates try."""
Handler = Callable[[Any, Context], Outcome]


@dataclass(frozen=True)
class HeardLine:
    """A line that may be learned from. It was said to the Oracle if it has a `request`."""

    at: datetime
    text: str
    speaker: str | None  # None is the wearer
    request: Request | None
    source: str


@dataclass(frozen=True)
class Handled:
    request: Request
    context: Context
    outcome: Outcome
    at: datetime
    tier: Tier
    waited: bool  # for an action


@dataclass(frozen=True)
class Announcement:
    """Something that the Oracle tells unasked."""

    effects: tuple[Effect, ...]
    takes_an_answer: bool = False  # such as "snooze", with no wake phrase


@dataclass(frozen=True)
class HelpTopic:
    """One part of the answer to "what can you do"."""

    name: str  # as it is listed, and asked for in "help with lists"
    text: str  # a sentence or two, with something to try in “quotes”, or else how to set it up
    also: str = ""  # other words by which it is asked for, with spaces between
    ready: bool = True  # if it is not set up, it is told only when it is asked for
    for_guests: bool = False


class Skill:
    """Every method does nothing until it is overridden. Each is called under the home's lock."""

    grammar: ClassVar[Grammar]
    builders: ClassVar[Mapping[str, Builder]] = {}  # by the intent of a group of sentences
    handlers: ClassVar[Mapping[type[Request], Handler]] = {}
    # By the learned reader's kind: its guess in plain words, in forms of which the first read wins.
    restatements: ClassVar[Mapping[str, Callable[[Guess], list[str]]]] = {}
    stores: ClassVar[Sequence[type[Store]]] = ()
    settings: ClassVar[type[BaseModel] | None] = None  # an installed one's table in config.toml
    lines: ClassVar[Sequence[str]] = ()  # that never vary, and are rendered to sound ahead
    common_lines: ClassVar[int] = 0  # how many of those a first start waits for
    # What a first request would wait long for. A listening hub calls each at a quiet moment.
    loaders: ClassVar[Sequence[Callable[[], object]]] = ()
    always_ticks: ClassVar[bool] = False  # even under the Veil, in focus and with proactive off

    def __init__(self, gate: PrivacyGate, zone: tzinfo) -> None:
        self.gate, self.zone = gate, zone

    def lend(self) -> Mapping[type, object]:
        """What a guest's `gate[…]` is to give. Any other store is empty there, and is not saved."""
        return {}

    # Reading a line, which may still be under way. These must change nothing.

    def words(self, kind: str) -> Sequence[str]:
        """Those of that kind which are known only at run time, the likeliest first."""
        return ()

    def help_topics(self) -> Sequence[HelpTopic]:
        """What it can do, as this home is set up now."""
        return ()

    def voiceprints(self) -> Voiceprints | None:
        return None

    def read_unmatched(self, line: Line, ask: Ask) -> Request | None:
        """For a line that no sentence fits."""
        return None

    def read_statement(self, ask: Ask, *, contested: bool, now: datetime) -> Request | None:
        """For one that followed a wake. It is `contested` if the learned reader found a request."""
        return None

    def fill(self, pending: Request, said: Said, read: "Read") -> Request | None:
        """One of its requests with the open slot taken from an answer, if that is a fit one."""
        slot = next((name for name, value in pending.args.items() if value is None), None)
        if slot is None or not said.words or is_a_new_request(said, read):
            return None
        numeric = "float" in str({each.name: each.type for each in fields(pending)}[slot])
        found = grammar.whole("number_answer" if numeric else "text_answer", said.words)
        return replace(pending, **{slot: found.filling("it")}) if found else None

    def amend(self, last: Request, request: Request, said: Said) -> Request | None:
        """A line that means little alone may change what this skill has just done."""
        return None

    def reword(self, done: Request, words: Line, *, instead: bool, sure: bool) -> str | None:
        """In full, what it has just `done`, with these words `instead` or as well.

        For where the core could not tell which words they stand for. Unless they are `sure` to be
        meant so, they must fit closely.
        """
        return None

    def is_aside(self, request: Request, line: Utterance, window: Window) -> bool:
        """Whether one of its requests, with no wake phrase, was probably said to someone else."""
        gist = request.gist if isinstance(request, Ask) else None
        return is_a_remark(request) and not (gist and gist.directed)

    def is_familiar(self, request: Request, said: Said) -> bool:
        """Whether memory shows that one of its requests was heard whole."""
        return False

    def respell(self, request: Request, said: Said) -> str | None:
        """Words that sound the same, if memory knows only those."""
        return None

    # Carrying a request out, whichever skill's it is.

    def claim(self, ask: Ask, context: Context) -> Request | None:
        """A line that no sentence fits may still be a request, given what is stored."""
        return None

    def take_over(self, request: Request, context: Context) -> Request | None:
        """Another skill's request may be this one's, given what is stored. Built-in skills only."""
        return None

    def retract(self, last: LastRequest, context: Context) -> None:
        """Leave nothing of a request that is about to be done again, corrected."""

    def prepare(self, action: Action, request: Request, context: Context) -> Action:
        return action

    def after(self, handled: Handled) -> tuple[Effect, ...]:
        """What it gives follows the reply."""
        return ()

    def restyle(self, handled: Handled) -> Outcome:
        return handled.outcome

    def deliver(self, turn: Turn, at: datetime) -> Turn:
        """The turn as it is to sound, after any event. Built-in skills only."""
        return turn

    def reflect(self, now: datetime | None) -> None:
        """Once a reply is on its way, and as time passes. With no time, talk has ended."""

    def interrupted(self) -> None:
        """The wearer has talked over the Oracle."""

    # What is heard, and the passing of time.

    def heard(self, line: HeardLine) -> None:
        """Never called under the Veil, in incognito, or for a line that leaves no trace."""

    def met(self, speaker: str | None, at: datetime) -> tuple[Effect, ...]:
        """Someone has spoken, and not to the Oracle."""
        return ()

    def tick(self, tick: Tick) -> Announcement | None:
        """About once a second, and before each line."""
        return None

    def next_due(self, now: datetime) -> datetime | None:
        """A moment at which to tick, without waiting for the second."""
        return None

    def lull(self, now: datetime) -> tuple[Effect, ...]:
        """Nothing is being said, shown or awaited."""
        return ()

    def announce(self, text: str) -> Announcement:
        """For `tick` to give: a card, a chime and the words."""
        signals = feedback.signals(self.gate.switches, Earcon.ALERT)
        return Announcement((AlertCard("notice", text), *signals, Speak(text)))


Read = Callable[[Line], Request | None]
"""The request of the first sentence that fits, of any skill."""


def is_a_new_request(said: Said, read: Read) -> bool:
    """After "what should I forget?", "where is my bike" must not name what is to go."""
    line = said.line
    if line.asked or grammar.opens_with("plain_question", line, polite=True):
        return True
    request, ordered = read(line), grammar.opens_with("plain_order", line, polite=True)
    return ordered and request is not None and not isinstance(request, Teach)
