"""Plays replies and earcons on a thread of its own, and knows when the room can hear them."""

import queue
import threading
import time
from difflib import SequenceMatcher

from hardware.protocols import Speaker
from oracle.effects import Earcon, Speak
from oracle.language.words import words
from oracle.speech.earcons import earcon_sound
from oracle.speech.phrasebook import Phrasebook
from oracle.speech.sound import resample

_LATE_ECHO_S = 0.35  # past the tail, and still sooner than a person repeats a line back
_ALIKE = 0.75


class Mouth:
    def __init__(self, speaker: Speaker, phrasebook: Phrasebook, echo_tail_s: float) -> None:
        self._speaker, self._phrasebook, self._tail_s = speaker, phrasebook, echo_tail_s
        self._jobs: queue.Queue[tuple[Speak | Earcon, threading.Event] | None] = queue.Queue()
        self._hushed = threading.Event()
        self._said = ""
        self._voice_ends = 0.0  # on the monotonic clock
        self._unrendered: list[Speak] = []
        self._thread = threading.Thread(target=self._work, name="mouth", daemon=True)
        self._thread.start()

    def play(self, sound: Speak | Earcon) -> None:
        if isinstance(sound, Speak):
            self._said = sound.text
            self._unrendered.append(sound)
        self._jobs.put((sound, self._hushed))

    def hush(self) -> None:
        """Drop all that is queued or playing."""
        self._hushed.set()
        self._hushed = threading.Event()
        self._speaker.clear()
        self._voice_ends = min(self._voice_ends, time.monotonic())

    def is_audible(self, at: float) -> bool:
        """Whether sound captured at this monotonic time may hold the Oracle's voice."""
        return bool(self._unrendered) or at < self._voice_ends + self._tail_s

    def may_echo(self, at: float) -> bool:
        """Whether the end of the last reply could arrive this late, through a slow speaker."""
        return at < self._voice_ends + self._tail_s + _LATE_ECHO_S

    def ended_with(self, text: str) -> bool:
        heard = words(text)
        ending = " ".join(words(self._said)[-len(heard) :])
        return SequenceMatcher(None, " ".join(heard), ending).ratio() >= _ALIKE

    def close(self) -> None:
        """Finish speaking first."""
        self._jobs.put(None)
        self._thread.join()
        time.sleep(max(self._voice_ends - time.monotonic(), 0))

    def _work(self) -> None:
        while job := self._jobs.get():
            sound, hushed = job
            if isinstance(sound, Earcon):
                self._speaker.play(earcon_sound(sound, self._speaker.rate))
                continue
            for piece in self._phrasebook.speak(sound.text):
                if hushed.is_set():
                    break
                samples = resample(piece, self._phrasebook.rate, self._speaker.rate)
                self._voice_ends = self._speaker.play(samples)
            self._unrendered.remove(sound)
