"""Where a question goes when the core cannot answer it: the device's model, then the Brain."""

from collections.abc import Iterator

from oracle.assets.store import ModelStore
from oracle.consult import Consult
from oracle.effects import Turn
from oracle.events import AnswerPart, Event
from oracle.home import Home
from oracle.link.tether import Tether
from oracle.link.wire import Answer, Sentence
from oracle.orchestrator import Orchestrator

_DEVICE_DEADLINE_S = 8


class Tiers:
    def __init__(self, home: Home, *, ephemeral: bool = False, live: bool = False) -> None:
        self._model = None
        if home.settings.llm.model:
            from oracle.llm.general import GeneralKnowledge

            self._model = GeneralKnowledge(home.settings.llm, home.path, ModelStore())
        self.tether = Tether(home, ephemeral=ephemeral, live=live)

    def consult(self, consult: Consult) -> Iterator[Sentence | Answer | None]:
        """Sentences as they come, and then the answer: None if no Brain gave one."""
        question, said = consult.question, []
        if self._model and not question.personal and not consult.again:
            for text in self._model.answer(question.query, _DEVICE_DEADLINE_S):
                said.append(text)
                yield Sentence(sentence=text, tier="device")
        if said:
            yield Answer(text=" ".join(said), tier="device")
            return
        for part in self.tether.ask(question) if consult.brain else ():
            yield part
            if isinstance(part, Answer):
                return
        yield None

    def settle(self, core: Orchestrator, event: Event) -> Turn:
        """The whole turn for an event, waiting for any answer that has to be looked up."""
        turn = self.tether.accompany(core, event)
        if consult := turn.consult:
            for part in self.consult(consult):
                turn = core.handle(AnswerPart(event.at, consult, part)).preceded_by(turn.effects)
        return turn

    def close(self) -> None:
        self.tether.close()
