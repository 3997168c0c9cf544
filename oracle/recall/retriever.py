"""Recall's slow half, which runs off the core's thread: the model, the vectors and the search."""

import logging
import threading
from collections.abc import Callable, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from oracle.common.assets.store import ModelStore
from oracle.common.errors import NotKeptError, OracleError, StorageError
from oracle.common.grammar.stances import stance
from oracle.common.judge.loading import JudgeLoader
from oracle.common.judge.verdicts import Judge
from oracle.common.protocol.wire import Answer, Source
from oracle.common.text.line import Line
from oracle.language.guesser import MODEL
from oracle.privacy.gate import PrivacyGate
from oracle.recall import grammar, judging, quotations
from oracle.recall.extracts import Extract, extract
from oracle.recall.index import Index
from oracle.recall.inquiry import Inquiry, Recollection
from oracle.recall.lately import company, latest_words
from oracle.recall.minutes import minutes
from oracle.recall.search import Hit, search
from oracle.recall.settings import MemorySettings
from oracle.recall.store import Vault
from oracle.recall.vault import Kind
from oracle.recall.wording import vocabulary

if TYPE_CHECKING:
    from oracle.recall.embedder import Embedder

log = logging.getLogger(__name__)

BATCH = 16
_LIKELIEST = 5
_OF_THAT_KIND = 0.35  # how close "jazz" must be to "music", besides closer than to "sport"
_THE_SAME_KIND = 0.7
MOST_TASTES = 3


class Retriever:
    def __init__(self, open_gate: Callable[[], PrivacyGate], settings: MemorySettings) -> None:
        """`open_gate` gives a gate for the thread that calls it."""
        self._open_gate, self._by_meaning = open_gate, settings.by_meaning
        self._loading = threading.Lock()
        self._embedder: Embedder | None = None
        self._judges = JudgeLoader()

    def embedder(self, *, wait: bool = True) -> "Embedder | None":
        """Loaded at the first call. Only with `wait` is it downloaded."""
        if not self._by_meaning or self._embedder:
            return self._embedder
        store = ModelStore()
        if not (wait or store.is_cached(MODEL)):
            return None
        with self._loading:
            try:
                self._embedder = _load(store.folder(MODEL)) if self._by_meaning else None
            except (OracleError, OSError) as error:
                self._do_without(error)
        return self._embedder

    def load(self) -> None:
        """Those of its models that have been downloaded."""
        if self.embedder(wait=False):
            self._judges.judge(wait=False)

    def fetch_model(self) -> None:
        """Download recall's models if need be, without loading them."""
        try:
            if self._by_meaning:
                ModelStore().folder(MODEL)
                self._judges.fetch()
        except (OracleError, OSError) as error:
            self._do_without(error)

    def _do_without(self, error: Exception) -> None:
        log.warning("%s; recall goes by words alone", error)
        self._by_meaning = False

    def embed_some(self, *, wait: bool = True) -> int:
        """Give vectors to the latest few memories that lack them, and say how many."""
        gate = self._open_gate()
        waiting = gate[Vault].index.unembedded(BATCH) if gate.keeps else {}
        if not waiting or (embedder := self.embedder(wait=wait)) is None:
            return 0
        try:
            gate[Vault].keep_vectors(embedder.embed(waiting))
        except NotKeptError:
            return 0
        except StorageError as error:  # a full disk should not stop a search
            log.error("%s", error)
            return 0
        return len(waiting)

    def catch_up(self, most: int, *, wait: bool = True) -> int:
        """Embed the whole backlog unless it is longer than `most`, and say how long it is now."""
        index = self._open_gate()[Vault].index
        if 0 < (waiting := index.backlog()) <= most:
            while self.embed_some(wait=wait):
                pass
            waiting = index.backlog()
        return waiting if self._by_meaning else 0

    def search(self, index: Index, inquiry: Inquiry, limit: int) -> list[Hit]:
        with index.connected():
            return search(index, inquiry, self.embedder() if index.has_evidence() else None, limit)

    def answer(self, recollection: Recollection, *, wait: bool) -> Answer | None:
        inquiry, index = recollection.inquiry, recollection.index
        if recollection.by_synonym:
            return self._by_synonym(recollection, wait)
        if tastes := self._of_a_kind(recollection, wait):
            return Answer(text=quotations.told(tastes), tier="device", sources=tastes)
        with index.connected():
            found = self._find(index, inquiry, wait) if index.has_evidence() else Extract([])
        if not found.lines:
            return None
        if inquiry.of_company:
            reply = quotations.heard_from(found.lines, inquiry.now)
        else:
            reply = quotations.recalled(found.lines, inquiry.terms, inquiry.now, found.corrected)
        if found.left_out:
            reply += f" That leaves out {found.left_out} more."
        sources = [Source(at=each.at, speaker=each.speaker, text=each.text) for each in found.lines]
        return Answer(text=reply, tier="device", sources=sources)

    def _find(self, index: Index, inquiry: Inquiry, wait: bool) -> Extract:
        if inquiry.of_company:
            return Extract(company(index, inquiry))
        if inquiry.minutes:
            return minutes(index, inquiry)
        if not inquiry.terms:
            return Extract(latest_words(index, inquiry))
        hits = search(index, inquiry, self.embedder(wait=wait), judging.CONSIDERED)
        answers = judging.answer_among(
            hits, inquiry, lambda: self._judges.judge(wait=wait) if self._by_meaning else Judge()
        )
        return extract(answers, hits, index, inquiry)

    def _by_synonym(self, recollection: Recollection, wait: bool) -> Answer | None:
        inquiry, index = recollection.inquiry, recollection.index
        if not (inquiry.terms and (embedder := self.embedder(wait=wait))):
            return None
        with index.connected():
            hits = (
                search(index, inquiry, embedder, judging.CONSIDERED) if index.has_evidence() else []
            )
        others = [source.text for source in recollection.tastes]
        nearness = dict(zip(others, embedder.closeness(inquiry.topic, others), strict=True))
        texts = [hit.memory.text for hit in hits if hit.memory.kind is not Kind.LINE][:_LIKELIEST]
        texts += sorted(others, key=nearness.__getitem__)[::-1][:_LIKELIEST]
        fitting = [text for text in texts if embedder.has_synonyms(inquiry.terms, text)]
        return Answer(sources=[Source(text=text) for text in fitting])

    def _of_a_kind(self, recollection: Recollection, wait: bool) -> list[Source]:
        """For "what music do I like", the tastes that are in music."""
        question = Line(recollection.inquiry.text)
        match = grammar.whole("seeks_a_kind", question, polite=True)
        tastes = of_that_feeling(question, recollection.tastes) if match else []
        if not (match and tastes and (embedder := self.embedder(wait=wait))):
            return []
        kinds = [match.words("thing").text(), *sorted(vocabulary("kinds"))]
        asked, *rivals = (embedder.vector(kind) for kind in kinds)
        rivals = [rival for rival in rivals if rival @ asked < _THE_SAME_KIND]

        def is_of_the_kind(taste: Source) -> bool:
            held = stance(taste.text)
            thing = embedder.vector(" ".join(held.topic) or held.subject)
            nearest_rival = max(float(thing @ rival) for rival in rivals)
            return float(thing @ asked) > max(nearest_rival, _OF_THAT_KIND)

        return list(islice(filter(is_of_the_kind, tastes), MOST_TASTES))


@cache
def _load(folder: Path) -> "Embedder":
    from oracle.recall.embedder import Embedder  # numpy and ONNX Runtime are slow to import

    return Embedder(folder)


def of_that_feeling(question: Line, held: Sequence[Source]) -> list[Source]:
    """The likes for "what … do I like", and the dislikes for "what … do I hate"."""
    match = grammar.whole("seeks_a_kind", question, polite=True)
    liked = match is None or match.has("negation") == (match.value("feeling") == "dislike")
    stances = ((taste, stance(taste.text)) for taste in held)
    return [
        taste
        for taste, held in stances
        if held.liked == liked and held.manner in ("like", "prefer", "favorite")
    ]
