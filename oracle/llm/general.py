"""General knowledge from a model at home."""

import asyncio
import time
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing
from pathlib import Path

from oracle.assets.store import ModelStore
from oracle.errors import OracleError
from oracle.language.words import tidy
from oracle.llm.call import Call
from oracle.llm.chat import PERSONA, ChatModel, Prompt
from oracle.llm.local import LocalModel, require_llama
from oracle.llm.locate import locate
from oracle.llm.personal import is_personal
from oracle.llm.routing import in_order, is_live
from oracle.llm.settings import LlmSettings

_SENTENCES = 2
_LARGE_SHARE = 0.7  # of the deadline, so that a slow large model leaves the small one a turn


class GeneralKnowledge:
    def __init__(self, settings: LlmSettings, home: Path, store: ModelStore) -> None:
        """Fetches and loads the models, which can take minutes."""
        if not settings.models:
            raise OracleError("no language model is named under [llm]")
        self._served = settings.base_url is not None
        self._models = {name: _load(name, settings, home, store) for name in settings.models}

    def answer(self, query: str, deadline_s: float) -> Iterator[str]:
        """`sentences`, for a thread with no event loop."""
        sentences = self.sentences(query, deadline_s, [])

        async def step() -> str | None:
            return await anext(sentences, None)

        with asyncio.Runner() as runner:
            try:
                yield from iter(lambda: runner.run(step()), None)
            finally:
                runner.get_loop().run_until_complete(sentences.aclose())

    async def sentences(
        self, query: str, deadline_s: float, calls: list[Call]
    ) -> AsyncGenerator[str, None]:
        """None if no model knows. Each call that it makes is added to `calls`.

        The first comes within `deadline_s`, and the rest within as long again.
        """
        if is_personal(query, ()) or is_live(query):
            return
        deadline, small = time.monotonic() + deadline_s, next(iter(self._models))
        for name in in_order(list(self._models), query):
            if time.monotonic() >= deadline:
                return
            spare = (1 - _LARGE_SHARE) * deadline_s if name != small and not calls else 0
            calls.append(call := Call(name, Prompt(PERSONA, tidy(query))))
            reply = call.run(
                self._models[name],
                first_by=deadline - spare,
                rest_s=deadline_s,
                most=_SENTENCES,
                to_the_end=self._served,
            )
            try:
                async with aclosing(reply):
                    async for sentence in reply:
                        yield sentence
            finally:
                call.log(cost_usd=0)
            if call.said or (call.ignorant and name != small):
                return


def _load(name: str, settings: LlmSettings, home: Path, store: ModelStore) -> ChatModel:
    if settings.base_url:
        from oracle.llm.home_server import HomeServer

        return HomeServer(name, settings)
    require_llama()
    return LocalModel(locate(name, home, store), settings)
