"""A microphone and a speaker through PortAudio, at the rate and channels that each one offers."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable

from hardware.port_audio import BLOCK_S, Stream
from hardware.protocols import Block, Report

_REST_AFTER_S = 5.0


class SoundCardMicrophone:
    def __init__(self, name: int | str | None = None, report: Report = lambda _: None) -> None:
        self._stream = Stream(name, "input", report)
        self.name, self.rate = self._stream.name, self._stream.rate

    @property
    def is_open(self) -> bool:
        return self._stream.is_wanted

    def open(self, deliver: Callable[[Block], None]) -> None:
        self._stream.start(lambda block: deliver(block.copy()))

    def close(self) -> None:
        self._stream.stop()


class SoundCardSpeaker:
    """It plays silence for a while after each sound. Then, if it `rests`, it costs nothing."""

    def __init__(
        self, name: int | str | None = None, report: Report = lambda _: None, *, rests: bool = True
    ) -> None:
        self._awake_s = _REST_AFTER_S if rests else math.inf
        self._queued: deque[Block] = deque()
        self._lock = threading.Lock()

        def gone_or_back(news: str) -> None:
            self.clear()
            report(news)

        self._stream = Stream(name, "output", gone_or_back)
        self.name, self.rate = self._stream.name, self._stream.rate
        self._stream.start(self._fill)
        if rests:
            self._stream.rest_after(time.monotonic())

    def play(self, samples: Block) -> float:
        with self._lock:
            waiting = len(samples) + sum(map(len, self._queued))
        self._stream.rest_after(time.monotonic() + waiting / self.rate + self._awake_s)
        if not self._stream.is_running:
            return time.monotonic()
        with self._lock:
            self._queued.append(samples)
        return time.monotonic() + waiting / self.rate + BLOCK_S["output"] + self._stream.latency_s

    def clear(self) -> None:
        with self._lock:
            self._queued.clear()

    def close(self) -> None:
        self._stream.stop()

    def _fill(self, block: Block) -> None:
        block.fill(0)
        with self._lock:
            while self._queued and len(block):
                samples = self._queued.popleft()
                count = min(len(samples), len(block))
                block[:count] = samples[:count, None]
                block = block[count:]
                if count < len(samples):
                    self._queued.appendleft(samples[count:])
