"""Replies as sound, starting from pieces that were rendered ahead of time."""

import contextlib
import hashlib
import logging
import re
import tempfile
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import safetensors
from safetensors.numpy import load_file, save

from oracle.audio.sound import Samples
from oracle.audio.tts.pronunciation import pronounceable
from oracle.audio.tts.voice import STEADY, Voice
from oracle.common.assets.store import ModelStore
from oracle.common.text.sentences import sentence_ends

log = logging.getLogger(__name__)

_FORMAT = 2
_AT_START = 32  # the first of the fixed lines, which are the commonest; the rest wait for a use
_CLAUSE_END = re.compile(r"(?<=[,:]) ")
_SENTENCE_GAP_S = 0.22
_CLAUSE_GAP_S = 0.06
_HEAD_START_S = 1.0  # with this much to play, there is time to render a whole sentence
_LONG_SENTENCE = 40  # characters
_LONGEST_PIECE = 90  # Piper needs about a megabyte of scratch for each
_PAUSES = (  # the best first
    re.compile(r"(?<=[,;:—]) "),
    re.compile(r" (?=(?:and|but|or|so|if|because|that|which|when|while|with|for|to) )"),
    re.compile(" "),
)


class SpeechCache:
    """Only the fixed lines are cached on disk. Nothing that holds the wearer's words ever is.

    They are written in their own order, at start and at close, so the files do not show which of
    them were said, or when.
    """

    def __init__(self, store: ModelStore, voice: str, fixed: Sequence[str]) -> None:
        self._voice = Voice(store, voice, threads=2)
        self.rate = self._voice.rate
        self._folder, self._pin = store.root / f"lines-{_FORMAT}", store.manifest[voice].pin
        self._fixed = list(dict.fromkeys(part for line in fixed for part in _parts(str(line))))
        self._sounds: dict[str, Samples] = {}
        self._missing = deque(line for line in self._fixed if not self._file(line).exists())
        self._unsaved: list[str] = []
        if awaited := set(self._missing).intersection(self._fixed[:_AT_START]):
            log.info("Rendering the fixed lines")
            for _ in awaited:
                self.render_ahead()
            self._save()

    def speak(self, text: str, pace: float = 1) -> Iterator[Samples]:
        """Each piece is rendered only when asked for, so the one before can be playing."""
        spoken_s, text = 0.0, pronounceable(text)
        while text:
            sound, gap, text = self.first_piece(text, pace, hurried=spoken_s < _HEAD_START_S)
            yield sound
            spoken_s += len(sound) / self.rate
            if text:
                yield gap

    def first_piece(self, text: str, pace: float, *, hurried: bool) -> tuple[Samples, Samples, str]:
        """Of a pronounceable text: its sound, the silence after it, and the words that are left.

        The cache holds only the usual pace.
        """
        piece = max((f for f in self._fixed if _opens(f, text)), key=len, default="")
        if piece and pace == 1:
            sound = self._fixed_sound(piece)
        else:
            piece = piece or _first_piece(text, hurried=hurried)
            sound = self._render(piece, goes_on=piece != text, pace=pace)
        gap_s = _SENTENCE_GAP_S if len(piece) in sentence_ends(f"{piece} ") else _CLAUSE_GAP_S
        gap = np.zeros(int(gap_s * self.rate / pace), np.float32)
        return sound, gap, text[len(piece) :].lstrip()

    def render_ahead(self) -> bool:
        """Render the next fixed line that is not cached. False if there is none."""
        if not self._missing:
            return False
        self._unsaved.append(self._missing.popleft())
        self._fixed_sound(self._unsaved[-1])
        return True

    def close(self) -> None:
        self._save()

    def _fixed_sound(self, line: str) -> Samples:
        if line not in self._sounds:
            file = self._file(line)
            try:
                self._sounds[line] = load_file(file)["sound"]
            except (OSError, KeyError, safetensors.SafetensorError):
                self._sounds[line] = self._render(line, goes_on=True)
                if file.exists():
                    self._unsaved.append(line)  # it is damaged
        return self._sounds[line]

    def _render(self, piece: str, *, goes_on: bool, pace: float = 1) -> Samples:
        """A comma keeps the pitch of an unfinished piece from falling as at a full stop."""
        style = replace(STEADY, length_scale=self._voice.length_scale / pace)
        return self._voice.render(piece + "," * (goes_on and piece[-1].isalnum()), style)

    def _file(self, line: str) -> Path:
        key = hashlib.sha256(f"{self._pin}\n{line}".encode()).hexdigest()
        return self._folder / f"{key[:20]}.safetensors"

    def _save(self) -> None:
        """A cache that cannot be written costs only time."""
        with contextlib.suppress(OSError):
            self._folder.mkdir(exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self._folder) as work:
                for line in self._unsaved:
                    draft = Path(work, "draft")
                    draft.write_bytes(save({"sound": self._sounds[line]}))
                    draft.replace(self._file(line))
        self._unsaved.clear()


def _opens(line: str, text: str) -> bool:
    """As "Today" opens "Today at noon", and not "Today's plans"; and "12" does not open "12.5"."""
    return text.startswith(line + " " * line[-1].isalnum())


def _parts(line: str) -> Iterator[str]:
    """The line whole, unless it is too long to render at once."""
    while line:
        part = line if len(line) <= _LONGEST_PIECE else _first_piece(line, hurried=False)
        yield part
        line = line[len(part) :].lstrip()


def _first_piece(text: str, *, hurried: bool) -> str:
    """The first sentence, or part of it if it is very long or someone is waiting for it."""
    sentence = text[: next(sentence_ends(text), None)]
    if hurried and len(sentence) > _LONG_SENTENCE:
        sentence = _CLAUSE_END.split(sentence, maxsplit=1)[0]
    if len(sentence) <= _LONGEST_PIECE:
        return sentence
    for pause in _PAUSES:
        if places := list(pause.finditer(sentence, _LONGEST_PIECE // 3, _LONGEST_PIECE)):
            return sentence[: places[-1].start()]
    return sentence[:_LONGEST_PIECE]
