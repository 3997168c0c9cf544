"""The cloud gate. Nothing reaches a cloud model but through `CloudGate`."""

import asyncio
import logging
import secrets
import threading
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager
from datetime import datetime
from functools import partial
from typing import Literal, NamedTuple

from brain.answers.asker import Asker, sentences_wanted
from brain.answers.cloud.egress import Admission, CloudAttempt, EgressLog
from brain.answers.cloud.policy import objection, objection_to_writing, prompt_for
from brain.answers.settings import CloudSettings
from oracle.common.errors import OracleError
from oracle.common.llm.call import ANSWER, CASUAL, Follow, ModelCall
from oracle.common.llm.chat import MOST_TRIES, ChatModel
from oracle.common.llm.routing import in_order
from oracle.common.protocol.addresses import host_of
from oracle.common.protocol.wire import Held, Question
from oracle.common.text.words import MAX_LINE_CHARS

log = logging.getLogger(__name__)

_SENTENCES = 4
_SHORT_QUESTION = Question(query="What is the capital of Peru, and how many people live there?")
_FRAMING_TOKENS = 32  # what a server adds around the two messages


class _Cleared(NamedTuple):
    """A call that is on record, and may leave."""

    attempt: CloudAttempt
    call: ModelCall
    model: ChatModel
    deadline: float  # for its first sentence


class CloudGate:
    def __init__(
        self,
        settings: CloudSettings,
        egress: EgressLog,
        on_egress: Callable[[str], None],
        clock: Callable[[], datetime],
    ) -> None:
        self._settings, self._egress = settings, egress
        self._on_egress, self._clock = on_egress, clock
        self._warming = False
        self._clients: dict[str, ChatModel] = {}

    def warm(self) -> None:
        """Starts to import the vendor's client, so that no question waits seconds for it."""
        if self._settings.configured and not self._warming:
            self._warming, load = True, partial(self._model, self._settings.models[0])
            threading.Thread(target=load, name="load-cloud", daemon=True).start()

    async def ask(
        self, question: Question, asker: Callable[[], Asker], latest: float, calls: list[ModelCall]
    ) -> AsyncGenerator[str | Held, None]:
        """Sentences, or why there are none, or nothing if the models do not know.

        `latest` is the monotonic time after which a first sentence is of no use. Each call that is
        made is added to `calls`. One that is tried again is cleared and recorded again.
        """
        for _ in range(MOST_TRIES):
            try:
                cleared = await self._clear(question, asker, latest)
            except TimeoutError:
                log.warning("Nothing went to the cloud, as its client was not loaded in time")
                cleared = Held.FAILED
            except OracleError as error:
                log.error("Nothing went to the cloud, as it could not be recorded: %s", error)
                cleared = Held.FAILED
            if isinstance(cleared, Held):
                yield cleared
                return
            calls.append(call := cleared.call)
            async with aclosing(self._send(question, cleared)) as sentences:
                async for sentence in sentences:
                    yield sentence
            if not call.adapted:
                break
        if not (call.said or call.ignorant or call.dropped):
            yield Held.FAILED

    async def write(
        self, call: ModelCall, asker: Callable[[], Asker], within_s: float, follow: Follow
    ) -> Held | None:
        """A call that draws on the profile. Gives the reason if it was not made."""

        def allowed(now: Asker) -> ModelCall | Held:
            return objection_to_writing(now, self._settings.configured) or call

        if isinstance(held := allowed(asker()), Held):
            return held
        model = await asyncio.to_thread(self._model, call.model)
        for _ in range(MOST_TRIES):
            call.renew()
            try:
                admitted = await self._admit(allowed, asker, time.monotonic() + within_s)
            except OracleError as error:
                log.error("Nothing went to the cloud, as it could not be recorded: %s", error)
                return Held.FAILED
            if isinstance(admitted, Held):
                return admitted
            async with self._accounted(*admitted):
                await call.whole(model, within_s, follow)
            if not call.adapted:
                break
        return None

    async def budget_allows(self, asker: Asker) -> Literal["all", "short", "none"]:
        """Which questions. One is refused if the most that it could cost is more than is left."""
        if asker.monthly_budget_usd is None or not self._settings.configured:
            return "all"
        if await self._affordable_model(Question(query="?" * MAX_LINE_CHARS), asker):
            return "all"
        return "short" if await self._affordable_model(_SHORT_QUESTION, asker) else "none"

    def _asking(self, question: Question, name: str, asker: Asker) -> ModelCall | Held:
        held = objection(question, asker, self._settings.configured)
        return held or _call(question, asker, name)

    async def _clear(
        self, question: Question, asker: Callable[[], Asker], latest: float
    ) -> _Cleared | Held:
        if held := objection(question, asker(), self._settings.configured):
            return held
        if (name := await self._affordable_model(question, asker())) is None:
            return Held.BUDGET
        if not question.consented:
            return Held.NEEDS_CONSENT
        async with asyncio.timeout(latest - time.monotonic()):
            model = await asyncio.to_thread(self._model, name)
        deadline = min(latest, time.monotonic() + self._settings.deadline_s)
        admitted = await self._admit(partial(self._asking, question, name), asker, deadline)
        return admitted if isinstance(admitted, Held) else _Cleared(*admitted, model, deadline)

    async def _affordable_model(self, question: Question, asker: Asker) -> str | None:
        for name in in_order(self._settings.models, question.query, casual=question.casual):
            attempt = self._attempt(asker, _call(question, asker, name))
            if await self._egress.affords(attempt, asker.monthly_budget_usd):
                return name
        return None

    async def _admit(
        self,
        allowed: Callable[[Asker], ModelCall | Held],
        asker: Callable[[], Asker],
        deadline: float,
    ) -> tuple[CloudAttempt, ModelCall] | Held:
        """Records the attempt, and keeps the record only if no switch changed meanwhile."""
        while time.monotonic() < deadline:
            before = asker()
            if isinstance(call := allowed(before), Held):
                return call
            attempt = self._attempt(before, call)

            def unchanged(before: Asker = before) -> bool:
                return asker() == before and time.monotonic() < deadline

            match await self._egress.admit(attempt, unchanged, before.monthly_budget_usd):
                case Admission.ADMITTED:
                    return attempt, call
                case Admission.OVER_BUDGET:
                    return Held.BUDGET
        return Held.FAILED

    async def _send(self, question: Question, cleared: _Cleared) -> AsyncGenerator[str, None]:
        attempt, call, model, deadline = cleared
        rest_s, most = self._settings.deadline_s, sentences_wanted(question) or _SENTENCES
        reply = call.run(model, first_by=deadline, rest_s=rest_s, most=most, to_the_end=True)
        if question.casual:
            reply = call.checked(reply, question.query, question.background)
        async with self._accounted(attempt, call), aclosing(reply):
            async for sentence in reply:
                yield sentence

    @asynccontextmanager
    async def _accounted(self, attempt: CloudAttempt, call: ModelCall) -> AsyncIterator[None]:
        async with self._egress.sending(attempt, self._on_egress) as end:
            try:
                yield
            finally:
                end.outcome, end.usage, end.free = call.outcome, call.usage, call.free
                end.cost_usd = self._cost(call)
                call.log(end.cost_usd)

    def _attempt(self, asker: Asker, call: ModelCall) -> CloudAttempt:
        settings, sent = self._settings, call.prompt.text
        price = settings.prices.get(call.model)
        most_tokens = len(sent.encode()) + _FRAMING_TOKENS  # no token is under a byte
        return CloudAttempt(
            id=secrets.token_hex(8),
            wearer=asker.wearer,
            at=self._clock(),
            provider=settings.provider,
            destination=host_of(settings.base_url or ""),
            model=call.model,
            purpose=call.purpose,
            sent=sent,
            most_usd=price.of(most_tokens, settings.max_tokens) if price else None,
        )

    def _cost(self, call: ModelCall) -> float | None:
        price, usage = self._settings.prices.get(call.model), call.usage
        if call.free:
            return 0.0
        if price is None or usage.input_tokens is None or usage.output_tokens is None:
            return None
        return price.of(usage.input_tokens, usage.output_tokens)

    def _model(self, name: str) -> ChatModel:
        return self._clients.get(name) or self._clients.setdefault(name, self._client(name))

    def _client(self, name: str) -> ChatModel:
        """The first call imports a vendor's client, which is slow and large."""
        if self._settings.provider == "anthropic":
            from brain.answers.cloud.anthropic_chat import AnthropicChat

            return AnthropicChat(name, self._settings, self._settings.max_tokens)
        from oracle.common.llm.openai_chat import OpenAiChat

        return OpenAiChat(name, self._settings, self._settings.max_tokens)


def _call(question: Question, asker: Asker, name: str) -> ModelCall:
    return ModelCall(name, prompt_for(question, asker), CASUAL if question.casual else ANSWER)
