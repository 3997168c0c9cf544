"""Puts a speaker to a line. The model is not loaded until someone is enrolled."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import groupby

from oracle.errors import OracleError
from oracle.speech.sound import RATE
from oracle.speech.speakers.changes import doubtful_parts, split_by_voice
from oracle.speech.speakers.encoder import VoiceEncoder
from oracle.speech.speakers.likeness import UNSURE, WEARER, Match, bears_out, usable, whose
from oracle.speech.stretch import Stretch
from oracle.voices import STALE, Voiceprint, Voiceprints

log = logging.getLogger(__name__)


class Matcher:
    """If it cannot match, it is unsure of everyone, and the wearer needs a tap."""

    def __init__(self, load: Callable[[], VoiceEncoder]) -> None:
        self._load, self._lock = load, threading.Lock()
        self._encoder: VoiceEncoder | None = None
        self._failed_for: Voiceprints | None = None
        self._beside = ThreadPoolExecutor(1, "voices")

    def prepare(self, prints: Voiceprints) -> VoiceEncoder | None:
        """The model, if there is a use for it. A failure is logged once, until `prints` change."""
        with self._lock:
            if not prints.anyone or prints == self._failed_for:
                return None
            try:
                if not usable(prints):
                    raise OracleError(STALE)
                self._encoder = self._encoder or self._load()
            except (OracleError, OSError) as error:
                log.error("no voice can be recognised: %s", error)
                self._failed_for = prints
                return None
            return self._encoder

    def start(self, line: Stretch, prints: Voiceprints, *, woke: bool) -> Future[Match] | None:
        """Match a line that may be for the Oracle, on another thread. None with no wearer."""
        if prints.wearer is None:
            return None
        return self._beside.submit(self._commander, line, prints, prints.wearer, woke)

    def turns(self, talk: Stretch, prints: Voiceprints) -> list[tuple[Stretch, Match]]:
        """The talk, cut where the speaker changes."""
        encoder = self.prepare(prints)
        if encoder is None:
            return [(talk, Match() if prints.wearer is None else UNSURE)]
        parts = split_by_voice(talk, encoder)
        sounds = [part.speech for part in parts]
        voices = zip(encoder.encode(sounds), sounds, strict=True)
        matches = [whose(voice, len(sound) / RATE, prints) for voice, sound in voices]
        turns, start = [], 0
        for match, run in groupby(zip(parts, matches, strict=True), lambda pair: pair[1]):
            stop = start + sum(len(part) for part, _ in run)
            turns.append((talk.part(start, stop), match))
            start = stop
        return turns

    def _commander(
        self, line: Stretch, prints: Voiceprints, wearer: Voiceprint, woke: bool
    ) -> Match:
        encoder = self.prepare(prints)
        if encoder is None or not line.speech_s:
            return UNSURE
        sounds = [part.speech for part in (line, *doubtful_parts(line, woke=woke))]
        seconds = [len(sound) / RATE for sound in sounds]
        whole, *parts = zip(encoder.encode(sounds), seconds, strict=True)
        match = whose(*whole, prints, commands=True)
        if match == WEARER and not all(bears_out(*part, wearer) for part in parts):
            return UNSURE
        return match
