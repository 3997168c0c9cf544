"""The emulator has no sound of its own, so it borrows another microphone and speaker."""

from typing import Any

import numpy as np
import soxr
from halo_emulator.stubs.microphone import MicrophoneStub

from hardware.glasses.audio import Decoder, Encoder
from hardware.glasses.wire import FRAME_SAMPLES, RATE
from hardware.protocols import Block, Microphone, Speaker


class Room:
    def __init__(self, microphone: Microphone | None = None, speaker: Speaker | None = None):
        self.microphone, self.speaker = microphone, speaker
        self._decoder = Decoder()
        self._to_speaker = _resampler(RATE, speaker.rate if speaker else RATE)

    def microphone_stub(self) -> MicrophoneStub:
        return _Borrowed(self)

    def play(self, packet: bytes) -> None:
        if self.speaker:
            self.speaker.play(self._to_speaker.resample_chunk(self._decoder.decode(packet)))

    def stop(self) -> None:
        if self.microphone and self.microphone.is_open:
            self.microphone.close()


class _Borrowed(MicrophoneStub):  # type: ignore[misc]
    """The room's microphone is open for exactly as long as the Lua app has this one started."""

    def __init__(self, room: Room) -> None:
        super().__init__()
        self._room = room

    def start(self, cfg: Any = None) -> None:
        super().start(cfg)
        if microphone := self._room.microphone:
            self._encoder, self._resampler = Encoder(), _resampler(microphone.rate, RATE)
            self._rest: Block = np.zeros(0, np.float32)
            microphone.open(self._hear)

    def stop(self) -> None:
        self._room.stop()
        super().stop()

    def _hear(self, block: Block) -> None:
        samples = np.concatenate([self._rest, self._resampler.resample_chunk(block.mean(axis=1))])
        whole = len(samples) - len(samples) % FRAME_SAMPLES
        self._rest = samples[whole:]
        self.inject_data(self._encoder.encode(samples[:whole]))


def _resampler(source: int, target: int) -> Any:
    return soxr.ResampleStream(source, target, 1, quality="LQ")
