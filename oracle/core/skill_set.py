"""The skills of one home, as the core and the parser ask them."""

import logging
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import tzinfo
from typing import TypeVar

from oracle.common.errors import NotKeptError, OracleError, StorageError, WearerOnlyError
from oracle.common.text.phrases import listed
from oracle.core.actions import Consult, Relay
from oracle.core.containment import checked, stores_of, with_its_things
from oracle.core.effects import Effect
from oracle.core.outcomes import Confirmation, Context, Deferred, Outcome, declined
from oracle.core.own_requests import Confirm, YesOrNo
from oracle.core.replies import CoreLine
from oracle.core.requests import Request
from oracle.core.skill import HelpTopic, Skill
from oracle.language.guesses import Guesser
from oracle.privacy.gate import PrivacyGate

log = logging.getLogger(__name__)
T = TypeVar("T")


@dataclass(frozen=True)
class Registry:
    built_in: Sequence[type[Skill]]  # in the order in which their sentences are tried
    installed: Mapping[str, type[Skill]]  # by their names in the settings
    zone: Callable[[], tzinfo]  # as it is now
    guesser: Guesser


class SkillSet:
    """An installed skill that fails costs only its own answer."""

    def __init__(self, gate: PrivacyGate) -> None:
        registry = gate[Registry]
        self._zone_now = registry.zone
        self.zone = self._zone_now()
        self.built_in = [kind(gate, self.zone) for kind in registry.built_in]
        self.installed = {kind(gate, self.zone): name for name, kind in registry.installed.items()}
        self._all = [*self.built_in, *self.installed]
        self._owners = {kind: skill for skill in reversed(self._all) for kind in skill.handlers}
        self._reported, self._is_guest = "", gate.is_guest

    def __iter__(self) -> Iterator[Skill]:
        return iter(self._all)

    def follow_zone(self) -> None:
        """The wearer may have travelled."""
        self.zone = self._zone_now()
        for skill in self._all:
            skill.zone = self.zone

    def owner(self, request: Request) -> Skill | None:
        return next(filter(None, map(self._owners.get, type(request).__mro__)), None)

    def call(self, skill: Skill | None, question: Callable[[Skill], T]) -> T | None:
        if skill is None or skill not in self.installed:
            return question(skill) if skill else None
        try:
            return question(skill)
        except NotKeptError:
            return None
        except Exception as error:  # noqa: BLE001
            self._report(skill, error)
            return None

    def _report(self, skill: Skill, error: Exception) -> None:
        """With the last line of its own that ran. Only our own messages surely hold no speech."""
        package = type(skill).__module__.partition(".")[0]
        places = [
            f" at {frame.f_code.co_filename}:{line}"
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_globals["__name__"].partition(".")[0] == package
        ]
        cause = str(error) if isinstance(error, OracleError) else type(error).__name__
        if (failure := cause + "".join(places[-1:])) != self._reported:  # a tick would repeat it
            self._reported = failure
            log.error("the skill %s failed: %s", self.installed[skill], failure)

    def each(self, question: Callable[[Skill], T | None]) -> list[T]:
        """The answers of those that have one."""
        return [answer for skill in self._all if (answer := self.call(skill, question))]

    def tell(self, news: Callable[[Skill], tuple[Effect, ...] | None]) -> tuple[Effect, ...]:
        """With the effects that they give. One's failure to write stops no other."""
        effects: tuple[Effect, ...] = ()
        for skill in self._all:
            with unconfirmed():
                given = self.call(skill, news)
                effects += given or ()
        return effects

    def first(self, question: Callable[[Skill], T | None]) -> T | None:
        return next(filter(None, (self.call(skill, question) for skill in self._all)), None)

    def words(self, kind: str) -> Sequence[str]:
        return [word for words in self.each(lambda skill: skill.words(kind)) for word in words]

    def help_topics(self) -> list[HelpTopic]:
        topics = [topic for each in self.each(lambda skill: skill.help_topics()) for topic in each]
        return [topic for topic in topics if topic.for_guests or not self._is_guest]

    def perform(self, request: Request, context: Context) -> Outcome:
        if self.owner(request) is None:
            log.error("no skill has %s in its `handlers`", type(request).__name__)
        return self.attempt(request, context, lambda s: s.handlers[type(request)](request, context))

    def attempt(
        self, request: Request, context: Context, work: Callable[[Skill], Outcome]
    ) -> Outcome:
        """A write that is refused or fails becomes the reply."""

        def storing(skill: Skill) -> Outcome:
            try:
                if skill in self.installed:
                    return self._contained(
                        skill, with_its_things(skill, work, context), request, context
                    )
                return work(skill)
            except NotKeptError:
                return declined(
                    CoreLine.NOT_KEPT if context.gate.is_guest else CoreLine.NOT_KEPT_YET
                )
            except WearerOnlyError:
                return self._not_for_guests()
            except StorageError as error:
                log.error("%s", error)
                unforgotten = forgets(request, context)
                return declined(CoreLine.NOT_FORGOTTEN if unforgotten else CoreLine.NOT_SAVED)

        if self._is_guest and not request.is_for_guests:
            return self._not_for_guests()
        outcome = self.call(self.owner(request), storing) or declined(CoreLine.SKILL_FAILED)
        return self._not_for_guests() if self._is_guest and _needs_wearer(outcome) else outcome

    def _not_for_guests(self) -> Outcome:
        names = [topic.name for topic in self.help_topics() if topic.ready]
        return declined(f"{CoreLine.NOT_FOR_GUESTS} I can help with {listed(names)}.")

    def _contained(
        self, skill: Skill, outcome: Outcome, request: Request, asked_in: Context
    ) -> Outcome:
        """What it leaves to be done at a yes, a result or an "undo" is still its own to fail."""

        def later(work: Deferred) -> Deferred:
            return lambda context: self.attempt(request, context, lambda _: work(context))

        if isinstance(asked := outcome.awaits, Confirmation):
            outcome = replace(
                outcome, awaits=replace(asked, on_yes=later(asked.on_yes), continues=True)
            )
        if then := outcome.then:
            erasures = [store.erasure for store in stores_of(skill)]

            def unless_erased(result: object) -> Outcome:
                if erasures != [store.erasure for store in stores_of(skill)]:
                    return Outcome(CoreLine.ERASED_MEANWHILE, unrecorded=True)
                return later(lambda _: then(result))(asked_in)

            outcome = replace(outcome, then=unless_erased)
        if undo := outcome.undo:
            undoing = later(lambda context: Outcome(checked(undo(context), str)))
            outcome = replace(outcome, undo=lambda context: undoing(context).reply)
        return outcome


def _needs_wearer(outcome: Outcome) -> bool:
    """It would go to their memory or their Brain, or waits for a yes that only they can give."""
    theirs = isinstance(outcome.awaits, YesOrNo) and outcome.awaits.needs_wearer
    return theirs or isinstance(outcome.action, Consult | Relay)


def forgets(request: Request, context: Context) -> bool:
    asked = isinstance(context.awaited, YesOrNo) and context.awaited.to_forget
    return request.forgets or (asked and isinstance(request, Confirm))


@contextmanager
def unconfirmed() -> Iterator[None]:
    """For a write that no reply vouches for: its failure is logged, and the turn goes on."""
    try:
        yield
    except StorageError as error:
        log.error("%s", error)
