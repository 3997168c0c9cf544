"""What no template fits goes to the learned reader, and what that is unsure of is asked.

A skill restates the guess in plain words, which the templates then read. So the exact readers
resolve every time and name, and a guess can do nothing that a sentence cannot.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime

from oracle.common.text.line import Line
from oracle.common.text.words import tidy
from oracle.core import grammar, guarding
from oracle.core.own_requests import Ask
from oracle.core.parser import Parser
from oracle.core.requests import INTERNAL, Intent, Request, Teach
from oracle.core.skill_set import Registry, SkillSet
from oracle.privacy.gate import PrivacyGate

_LIKELY = 0.45
_SURE, _SURE_TO_KEEP = 0.55, 0.65
_OPENING, _A_REMARK = 4, 3  # words
_PERSONAL = 0.7


@dataclass(frozen=True)
class Doubtful(Intent):
    """A guess that waits for a yes."""

    meant: Request = field(metadata=INTERNAL)
    plain: str = field(metadata=INTERNAL)

    @property
    def kind(self) -> str:
        return "ask"

    @property
    def args(self) -> dict[str, object]:
        return {"query": self.plain}

    @property
    def leaves_no_trace(self) -> bool:
        return self.meant.leaves_no_trace

    @property
    def is_for_guests(self) -> bool:
        return self.meant.is_for_guests


class Guessing:
    def __init__(self, gate: PrivacyGate) -> None:
        self._guesser, self._parser = gate[Registry].guesser, gate[Parser]
        self._skills = gate[SkillSet]
        self._restatements = {
            k: how for skill in self._skills for k, how in skill.restatements.items()
        }

    def read(
        self, ask: Ask, now: datetime, *, woke: bool = True, fits: Callable[[Request], bool] = bool
    ) -> Request:
        """After a wake, a statement that asks for nothing may be one to keep."""
        request, gist = self._whole(ask, now, woke, fits), ask.gist
        if not (isinstance(request, Ask) and gist and _is_much_shorter(gist, ask)):
            return request
        found = self._guess(gist, now, woke, fits)
        meant = found.meant if isinstance(found, Doubtful) else found
        lacks_its_subject = meant.keeps and not ask.query.startswith(gist.query)
        unsafe = meant.is_verbatim or meant.interjects or lacks_its_subject
        return request if isinstance(found, Ask) or unsafe else found

    def _whole(
        self, ask: Ask, now: datetime, woke: bool, fits: Callable[[Request], bool]
    ) -> Request:
        request = self._guess(ask, now, woke, fits)
        if not woke or ask.guarded:
            return request
        doubtful = isinstance(request, Doubtful) and (ask.directed or not request.meant.keeps)
        contested = not (doubtful or isinstance(request, Ask))
        stated = self._skills.first(lambda s: s.read_statement(ask, contested=contested, now=now))
        return stated or request

    def _guess(
        self, ask: Ask, now: datetime, woke: bool, fits: Callable[[Request], bool]
    ) -> Request:
        line = Line(ask.query)
        if ask.refusal or not (line and (guess := self._guesser(line))):
            return ask
        ask = replace(ask, sounds_personal=ask.sounds_personal or guess.personal >= _PERSONAL)
        restate = self._restatements.get(guess.kind)
        forms = map(tidy, restate(guess)) if restate and guess.confidence >= _LIKELY else ()
        read = ((form, self._parser.parse(form, now)) for form in forms)
        plain, request = next((each for each in read if not isinstance(each[1], Ask)), ("", ask))
        if (request.interjects and not request.may_be_guessed) or isinstance(request, Ask | Teach):
            return ask  # so a guess never forgets, teaches, says yes or moves a switch
        if _is_barred(line, ask, request) or _says_otherwise(line, ask, request):
            return ask
        if not fits(request := request.as_a_guess()):
            return ask
        sure = (
            woke and guess.confidence >= _SURE_TO_KEEP
            if request.keeps
            else guess.confidence >= _SURE
        )
        return request if sure else Doubtful(request, plain)


def _is_much_shorter(gist: Ask, ask: Ask) -> bool:
    """An "actually" more or less does not mislead the reader."""
    return len(gist.query.split()) + _A_REMARK <= len(ask.query.split())


def _is_barred(line: Line, ask: Ask, request: Request) -> bool:
    if not ask.guarded or request.leaves_no_trace:
        return False
    return request.is_a_question or not guarding.only_mentions_it(line)


def _says_otherwise(line: Line, ask: Ask, request: Request) -> bool:
    """The reader heeds a line's subject more than its "not", "did" or "she"."""
    if grammar.contains("order_after_all", line):
        return False
    if grammar.opens_with("never", line, polite=True) and line.key(0) != "i":
        return True
    if not ask.directed and grammar.contains("report", line):
        return True
    if request.keeps:
        return grammar.contains("no_order", line[: max(grammar.starts(line)) + _OPENING])
    return request.route == "intent" and line.key(0) == "i" and not ask.directed
