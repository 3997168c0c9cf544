"""The live microphone: open only while the Veil is up, and deaf to the Oracle's own voice."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from datetime import UTC, datetime

from hardware.protocols import Block, DeviceError, Microphone
from oracle.events import Utterance, WakePause
from oracle.orchestrator import Orchestrator
from oracle.speech.hearing import Hearing
from oracle.speech.listener import Heard
from oracle.speech.mouth import Mouth
from oracle.speech.sound import Framer

_MOST_BLOCKS = 1_000  # about half a minute; past it, a board that cannot keep up drops the oldest
_GONE_AFTER_S = 10


class Ears:
    def __init__(
        self, microphone: Microphone, hearing: Hearing, core: Orchestrator, mouth: Mouth | None
    ) -> None:
        self._microphone, self._hearing, self._core, self._mouth = microphone, hearing, core, mouth
        self._listener = hearing.listener(core.interpreter)
        self._blocks: deque[tuple[float, Block]] = deque(maxlen=_MOST_BLOCKS)
        self._framer = Framer(microphone.rate)
        self._keeping = core.keeping
        self._deaf = False
        self._silent_checks = 0
        self.on_audio: Callable[[], None] = lambda: None
        self.follow_switches()

    def follow_switches(self) -> None:
        """Open or close the microphone as the Veil says."""
        if self._core.veiled:
            self.close()
        elif not self._microphone.is_open:
            self._microphone.open(self._capture)
        if self._keeping != self._core.keeping:
            self._keeping = self._core.keeping
            self._drop_audio()  # a line begun in incognito must not be kept when it ends

    def check_up(self, interval_s: float) -> None:
        """Called at that interval: take up new wake phrases, and notice a dead microphone."""
        if self._hearing.outdated:
            self._listener = self._hearing.listener(self._core.interpreter)
        self._silent_checks = self._silent_checks + 1 if self._microphone.is_open else 0
        if self._silent_checks * interval_s > _GONE_AFTER_S:
            raise DeviceError("the microphone has stopped giving sound")

    @property
    def has_audio(self) -> bool:
        return bool(self._blocks)

    def hear(self) -> Iterator[Utterance | WakePause]:
        """Take in one block. Handle each event before asking for the next."""
        if self._blocks:
            captured, block = self._blocks.popleft()
            self._silent_checks = 0
            was_deaf, self._deaf = (
                self._deaf,
                bool(self._mouth and self._mouth.is_audible(captured)),
            )
            if self._deaf:
                if not was_deaf:
                    self._listener.reset()
                return
            for frame in self._framer.feed(block):
                event = self._listener.feed(frame, datetime.now(UTC))
                if isinstance(event, WakePause):
                    yield event
                elif event and not self._is_echo(event, captured):
                    yield event.utterance

    def close(self) -> None:
        if self._microphone.is_open:
            self._microphone.close()
            self._drop_audio()

    def _capture(self, block: Block) -> None:
        self._blocks.append((time.monotonic(), block))
        if self._listener.hears_speech:  # silence can wait for the next tick, and costs less so
            self.on_audio()

    def _is_echo(self, heard: Heard, captured: float) -> bool:
        line = heard.utterance
        began = captured - (line.acoustics.seconds if line.acoustics else 0)
        if not (self._mouth and self._mouth.may_echo(began)):
            return False
        reading = self._core.interpreter.read(line)
        return self._mouth.ended_with(line.text) or not (reading.woke or reading.request)

    def _drop_audio(self) -> None:
        self._blocks.clear()
        self._framer = Framer(self._microphone.rate)
        self._listener.reset()
