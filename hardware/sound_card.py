"""A microphone and a speaker through PortAudio, at the rate and channels that each one offers."""

import contextlib
import ctypes
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Any, Literal

from hardware.protocols import Block, DeviceError

_BLOCK_S = 0.032
_LATENCY_S = 0.032
_MOST_CHANNELS = 2  # sound servers claim dozens, and mix down by themselves

# ALSA prints each buffer that it recovers from, in the middle of the cards.
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)


class _Device:
    def __init__(self, name: int | str | None, kind: Literal["input", "output"]) -> None:
        try:
            import sounddevice  # importing it loads PortAudio, which a machine may lack
        except OSError as error:
            raise DeviceError("the PortAudio library is not installed") from error
        with contextlib.suppress(OSError):  # there is no ALSA on macOS
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE)
        self._library, self._kind = sounddevice, kind
        try:
            self._info = sounddevice.query_devices(name, kind)
        except (sounddevice.PortAudioError, ValueError) as error:
            which = "default" if name is None else f"single {name!r}"
            raise DeviceError(f"there is no {which} {kind} device") from error
        self.rate = int(self._info["default_samplerate"])

    def _start(self, callback: Callable[..., None]) -> Any:
        library = self._library
        stream_type = library.InputStream if self._kind == "input" else library.OutputStream
        offered = self._info[f"max_{self._kind}_channels"]
        for channels in dict.fromkeys((min(offered, _MOST_CHANNELS), offered)):
            try:
                stream = stream_type(
                    device=self._info["index"],
                    samplerate=self.rate,
                    channels=channels,
                    dtype="float32",
                    blocksize=int(self.rate * _BLOCK_S),
                    latency=_LATENCY_S,
                    callback=callback,
                )
                stream.start()
            except library.PortAudioError as error:
                cause = error.args[0]
            else:
                return stream
        raise DeviceError(f"{self._info['name']} will not open: {cause}")


class SoundCardMicrophone(_Device):
    def __init__(self, name: int | str | None = None) -> None:
        super().__init__(name, "input")
        self._stream: Any = None

    @property
    def is_open(self) -> bool:
        return self._stream is not None

    def open(self, deliver: Callable[[Block], None]) -> None:
        self._stream = self._start(lambda block, *_: deliver(block.copy()))

    def close(self) -> None:
        if self._stream is not None:
            self._stream.close()
            self._stream = None


class SoundCardSpeaker(_Device):
    """The stream stays open, playing silence, so that a reply does not wait for it to start."""

    def __init__(self, name: int | str | None = None) -> None:
        super().__init__(name, "output")
        self._queued: deque[Block] = deque()
        self._lock = threading.Lock()
        self._stream = self._start(self._fill)

    def play(self, samples: Block) -> float:
        with self._lock:
            self._queued.append(samples)
            waiting = sum(map(len, self._queued))
        return time.monotonic() + waiting / self.rate + _BLOCK_S + float(self._stream.latency)

    def clear(self) -> None:
        with self._lock:
            self._queued.clear()

    def close(self) -> None:
        self._stream.close()

    def _fill(self, block: Block, *_: object) -> None:
        block.fill(0)
        with self._lock:
            while self._queued and len(block):
                samples = self._queued.popleft()
                count = min(len(samples), len(block))
                block[:count] = samples[:count, None]
                block = block[count:]
                if count < len(samples):
                    self._queued.appendleft(samples[count:])
