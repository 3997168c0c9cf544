"""Replies as sound, starting from pieces that were rendered ahead of time."""

import contextlib
import hashlib
import logging
import re
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import safetensors
from safetensors.numpy import load_file, save

from oracle.assets.store import ModelStore
from oracle.speech.sound import Samples
from oracle.speech.voice import Voice

log = logging.getLogger(__name__)

_FORMAT = 1
_SENTENCE_END = re.compile(r"(?<!\b[A-Z][a-z])(?<!\b[A-Z][a-z]{2})[.?!]”?(?=\s)")  # not "Dr."
_SENTENCE_GAP_S = 0.22
_CLAUSE_GAP_S = 0.06


class Phrasebook:
    """Only the fixed lines are cached on disk. Nothing that holds the wearer's words ever is."""

    def __init__(self, store: ModelStore, voice: str, fixed: Sequence[str]) -> None:
        self._voice = Voice(store, voice, threads=2)
        self.rate = self._voice.rate
        key = hashlib.sha256("\n".join([store.manifest[voice].pin, *fixed]).encode()).hexdigest()
        cache = store.root / f"lines-{_FORMAT}-{key[:12]}.safetensors"
        try:
            self._ahead: dict[str, Samples] = load_file(cache)
        except (OSError, safetensors.SafetensorError):
            log.info("Rendering the fixed lines")
            self._ahead = {str(line): self._voice.render(line) for line in fixed}
            _cache(cache, save(self._ahead))

    def speak(self, text: str) -> Iterator[Samples]:
        """Each piece is rendered only when asked for, so the one before can be playing."""
        while text:
            piece = max(filter(text.startswith, self._ahead), key=len, default="")
            if piece:
                yield self._ahead[piece]
            else:
                end = _SENTENCE_END.search(text)
                piece = text[: end.end()] if end else text
                yield self._voice.render(piece)
            if text := text[len(piece) :].lstrip():
                gap = _CLAUSE_GAP_S if piece.endswith((",", "—")) else _SENTENCE_GAP_S
                yield np.zeros(int(gap * self.rate), np.float32)


def _cache(path: Path, content: bytes) -> None:
    """A cache that cannot be written costs only time at the next start."""
    with contextlib.suppress(OSError), tempfile.TemporaryDirectory(dir=path.parent) as work:
        draft = Path(work, path.name)
        draft.write_bytes(content)
        draft.replace(path)
