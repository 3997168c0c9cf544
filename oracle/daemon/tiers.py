"""Carries out the core's actions. A question goes to recall, the device's model, then the Brain."""

import logging
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import replace
from datetime import UTC, datetime
from itertools import chain
from typing import TYPE_CHECKING

from oracle.common.assets.store import ModelStore
from oracle.common.errors import OracleError, StorageError
from oracle.common.protocol.wire import Answer, Sentence
from oracle.core.actions import Action, Consult, Errand, ErrandResult, Fetch, Relay, Result, Toil
from oracle.core.effects import Turn
from oracle.core.events import ActionReport, Event, Gesture, Utterance
from oracle.core.orchestrator import Orchestrator
from oracle.daemon.upkeep import Upkeep
from oracle.home import Home
from oracle.link.brain_link import BrainLink
from oracle.privacy.forgetting import finish_removing
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.retention import Retention
from oracle.recall.inquiry import Recollection
from oracle.recall.retriever import BATCH, Retriever
from oracle.skills.rapport import reflection

if TYPE_CHECKING:
    from oracle.common.llm.call import ModelCall

log = logging.getLogger(__name__)

_LULL_S = 8  # before study, which would take the cores from the voice and the next line
_REPLAYED_BACKLOG = 1_000  # that a question embeds first, when nobody is waiting for it aloud


class Tiers:
    def __init__(self, home: Home, *, ephemeral: bool = False, live: bool = False) -> None:
        self._model, self._deadline_s = None, home.settings.llm.deadline_s
        if home.settings.llm.model:
            from oracle.common.llm.general import GeneralKnowledge

            self._model = GeneralKnowledge(
                home.settings.llm, home.path, ModelStore(), lull_s=_LULL_S if live else 0
            )
        home.gate(ephemeral=ephemeral).clock.observe(datetime.now(UTC))

        def open_gate() -> PrivacyGate:
            return home.for_another_thread().gate(ephemeral=ephemeral)

        self.link = BrainLink(open_gate, live=live)
        self._open_gate, self._is_served = open_gate, home.settings.llm.base_url is not None
        self._live, self._retention = live, Retention(home.settings.memory.keep_days)
        self._retriever = Retriever(open_gate, home.settings.memory)
        home.guesser.may_download = not live
        self._upkeep = (
            Upkeep(self._retriever, open_gate, self._retention, self._reflect) if live else None
        )
        if not live:  # a replay has no upkeep, and nobody waits for it to start
            self._toil(Toil(finish_removing))
        self.loaders = [*home.loaders, self._retriever.load]
        self._core: Orchestrator | None = None  # of a replay

    def carry_out(self, action: Action) -> Iterator[Sentence | Result]:
        """Any sentences of an answer as they come, and then the result."""
        if isinstance(action, Fetch):
            from oracle.link.fetching import fetch  # slow to import

            yield fetch(action, self._open_gate())
            return
        if isinstance(action, Errand):
            from oracle.link.home_assistant import run_errand  # slow to import

            yield ErrandResult(run_errand(action, self._open_gate()))
            return
        if isinstance(action, Toil):
            yield self._toil(action)
            return
        if isinstance(action, Relay):
            yield self.link.relay(action)
            return
        with self._model.undisturbed() if self._model else nullcontext():
            yield from self._look_up(action)

    def _toil(self, toil: Toil) -> ErrandResult | None:
        try:
            return ErrandResult(toil.work(self._open_gate()))
        except OracleError as error:
            log.error("%s", error)
            return None

    def _look_up(self, consult: Consult) -> Iterator[Sentence | Answer | None]:
        if consult.recollection and (recalled := self._recall(consult.recollection)):
            yield recalled
            return
        further = chain(self._from_device(consult), self._from_brain(consult))
        for part in () if consult.secret else further:
            yield part
            if isinstance(part, Answer):
                return
        yield None

    def _from_device(self, consult: Consult) -> Iterator[Sentence | Answer]:
        question, calls = consult.question, list["ModelCall"]()
        if self._model is None or consult.again or (question.personal and not question.casual):
            return
        if self._is_served and not self._open_gate().keeps:
            return  # a server is another machine, to which nothing goes in private
        for text in self._model.answer(
            question.query,
            self._deadline_s,
            calls=calls,
            sentences=question.sentences,
            background=question.background,
            casual=question.casual,
        ):
            yield Sentence(sentence=text, tier="device")
        if calls and (call := calls[-1]).said:
            yield Answer(text=" ".join(call.said), tier="device", complete=call.complete)

    def _from_brain(self, consult: Consult) -> Iterator[Sentence | Answer]:
        if consult.brain:
            yield from self.link.ask(consult.question)

    def _recall(self, recollection: Recollection) -> Answer | None:
        retriever, wait = self._retriever, not self._live
        try:
            with recollection.index.connected():
                if recollection.inquiry.terms and recollection.index.backlog():
                    retriever.catch_up(_REPLAYED_BACKLOG if wait else BATCH, wait=wait)
                return retriever.answer(recollection, wait=wait)
        except StorageError as error:
            log.error("%s", error)
            return None

    def settle(self, core: Orchestrator, event: Event) -> Turn:
        """The whole turn for an event, waiting for any answer that has to be looked up."""
        if isinstance(event, Utterance | Gesture):
            event = replace(event, at=core.plausible(event.at))
        now = (isinstance(event, Utterance) and event.now) or event.at
        core.gate.clock.observe(now)
        self._retention.expire(core.gate, now)
        turn = self.link.accompany(core, event)
        while action := turn.action:
            for part in self.carry_out(action):
                turn = core.handle(ActionReport(event.at, action, part)).preceded_by(turn.effects)
        core.reflect(event.at)
        self._core = core
        return turn

    def _reflect(self, gate: PrivacyGate) -> None:
        reflection.embed(gate, lambda: self._retriever.embedder(wait=False))
        if self._model:
            reflection.study(gate, self._model)

    def close(self) -> None:
        if self._core:
            self._core.reflect(None)
            if self._model:
                reflection.study(self._core.gate, self._model)
        if self._model:
            self._model.close()
        if self._upkeep:
            self._upkeep.close()
        self.link.close()
