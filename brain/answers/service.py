"""Takes a question through the tiers."""

from collections.abc import AsyncIterator, Callable
from pathlib import Path

from brain.answers.asker import Asker
from brain.answers.settings import AnswerSettings
from oracle.link.wire import Answer, Held, Question, Sentence

__all__ = ["AnswerService", "Asker"]


class AnswerService:
    def __init__(
        self, home: Path, settings: AnswerSettings, on_egress: Callable[[str], None]
    ) -> None:
        self._settings = settings

    async def start(self) -> None: ...

    async def close(self) -> None: ...

    async def ask(
        self, question: Question, asker: Callable[[], Asker]
    ) -> AsyncIterator[Sentence | Answer]:
        yield Answer(held=Held.INCOGNITO if asker().incognito else Held.NOT_CONFIGURED)

    async def egress(self, wearer: str, budget_usd: float | None) -> dict[str, object]:
        month = {"spent_usd": 0.0, "budget_usd": budget_usd, "unpriced_calls": 0}
        return {"items": [], "month": month}

    async def egress_count(self, wearer: str) -> int:
        return 0

    async def export(self, wearer: str) -> dict[str, object]:
        return {"egress": []}

    async def erase(self, wearer: str) -> None: ...
