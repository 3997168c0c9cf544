"""PortAudio's streams, kept alive while their devices are unplugged and plugged in again."""

import contextlib
import ctypes
import json
import math
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Literal

from hardware.errors import DeviceError
from hardware.protocols import Report

# Sound to play waits for two blocks or more. Each block from a microphone costs CPU all day.
BLOCK_S = {"input": 0.032, "output": 0.016}

_LATENCY_S = 0.032
_WHOLE_BLOCKS_HZ = 125  # a microphone's block is whole at any multiple of this
_SPEECH_RATE = 16_000  # at 48 kHz, listening would cost a third more
_MOST_CHANNELS = 2  # sound servers claim dozens, and mix down by themselves
_CHECK_S, _STALLED_CHECKS, _LOOK_S = 1.0, 3, 2.0
_CARD_NUMBER = re.compile(r"(?<=\(hw:)\d+")  # ALSA may give a card another when it returns
_LIST_DEVICES = "import json, sounddevice; print(json.dumps(list(sounddevice.query_devices())))"
_HAS_DEFAULT = "import sounddevice; sounddevice.query_devices(kind={!r}); print(1)"

# ALSA prints each buffer that it recovers from, in the middle of the cards.
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)

Kind = Literal["input", "output"]
Info = dict[str, Any]

_lock = threading.RLock()
_wanted: list["Stream"] = []
_card_ids: dict[str, str] = {}  # since PortAudio last listed the devices


def port_audio() -> Any:
    try:
        import sounddevice  # importing it loads PortAudio, which a machine may lack
    except OSError as error:
        raise DeviceError("the PortAudio library is not installed") from error
    with contextlib.suppress(OSError):  # there is no ALSA on macOS
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE)
    return sounddevice


def same_device(first: Info, then: Sequence[Info], now: Sequence[Info], kind: Kind) -> Info | None:
    """Find the device again by name. Of two that are alike, only the one in its old place."""

    def alike(devices: Sequence[Info]) -> list[Info]:
        return [
            device
            for device in devices
            if device[f"max_{kind}_channels"]
            and device["hostapi"] == first["hostapi"]
            and _CARD_NUMBER.sub("", device["name"]) == _CARD_NUMBER.sub("", first["name"])
        ]

    found = alike(now)
    if len(found) > 1 or len(alike(then)) > 1:
        found = [device for device in found if device["name"] == first["name"]]
    return found[0] if found else None


class Stream:
    """Only its first start can fail. After that, it waits for a device that has gone."""

    def __init__(self, name: int | str | None, kind: Kind, report: Report) -> None:
        self._library, self._kind, self._report = port_audio(), kind, report
        with _lock:
            try:
                self._first = self._library.query_devices(name, kind)
            except (self._library.PortAudioError, ValueError) as error:
                which = "default" if name is None else f"single {name!r}"
                raise DeviceError(f"there is no {which} {kind} device") from error
            self._neighbours = list(self._library.query_devices())
            _card_ids.setdefault(self._first["name"], _card_id(self._first))
            self.name, self.rate = str(self._first["name"]), self._best_rate()
        self.latency_s = _LATENCY_S
        self._stream: Any = None
        self._stopped: threading.Event | None = None
        self._was_tried = self._reported_gone = False
        self._silent_checks = 0
        self._needed_until, self._resting = math.inf, False

    @property
    def is_wanted(self) -> bool:
        return self._stopped is not None

    @property
    def is_running(self) -> bool:
        return self._stream is not None

    def start(self, callback: Callable[[Any], None]) -> None:
        with _lock:
            self._callback = callback
            is_first, self._was_tried = not self._was_tried, True
            try:
                self._open()
            except DeviceError:
                if is_first:
                    raise
            self._stopped = threading.Event()
            _wanted.append(self)
        threading.Thread(target=self._watch, args=(self._stopped,), daemon=True).start()

    def stop(self) -> None:
        with _lock:
            if self._stopped:
                self._stopped.set()
                self._stopped = None
                _wanted.remove(self)
                self._shut()

    def rest_after(self, moment: float) -> None:
        """Run until this monotonic time. Then the device is kept, but its callbacks stop."""
        self._needed_until = moment
        if self._resting:
            self._rouse()

    def _rouse(self) -> None:
        """Opened afresh: a stream whose device went away meanwhile starts with no complaint."""
        with _lock:
            if self._resting:
                self._shut()
                try:
                    self._open()
                except DeviceError:
                    self._reopen_all()

    def _rest_if_idle(self) -> None:
        if self.is_running and self._stream.active:  # one that has failed is soon reported
            self._resting = True  # first, so that a `rest_after` at this moment waits and rouses it
            if time.monotonic() > self._needed_until:
                self._stream.abort()
            else:
                self._resting = False

    def _best_rate(self) -> int:
        """A block that is no whole number of samples comes from a sound server one block late."""
        library, usual = self._library, int(self._first["default_samplerate"])
        if self._kind == "input" and usual % _WHOLE_BLOCKS_HZ:
            with contextlib.suppress(library.PortAudioError):
                library.check_input_settings(self._first["index"], samplerate=_SPEECH_RATE)
                return _SPEECH_RATE
        return usual

    def _find(self, devices: Sequence[Info]) -> Info | None:
        return same_device(self._first, self._neighbours, devices, self._kind)

    def _open(self) -> None:
        library, info = self._library, self._find(self._library.query_devices())
        if info is None or _card_id(info) != _card_ids.setdefault(info["name"], _card_id(info)):
            raise DeviceError(f"{self.name} is not plugged in")
        stream_type = library.InputStream if self._kind == "input" else library.OutputStream
        offered = info[f"max_{self._kind}_channels"]
        for channels in dict.fromkeys((min(offered, _MOST_CHANNELS), offered)):
            try:
                stream = stream_type(
                    device=info["index"],
                    samplerate=self.rate,
                    channels=channels,
                    dtype="float32",
                    blocksize=int(self.rate * BLOCK_S[self._kind]),
                    latency=_LATENCY_S,
                    callback=self._on_block,
                )
                stream.start()
            except library.PortAudioError as error:
                cause = error.args[0]
            else:
                self._stream, self._silent_checks, self.latency_s = stream, 0, stream.latency
                return
        raise DeviceError(f"{self.name} will not open: {cause}")

    def _on_block(self, block: Any, *_: object) -> None:
        self._silent_checks = 0
        self._callback(block)

    def _shut(self) -> None:
        stream, self._stream, self._resting = self._stream, None, False
        if stream is not None:
            stream.close()

    def _watch(self, stopped: threading.Event) -> None:
        what = f"the {'microphone' if self._kind == 'input' else 'speaker'} {self.name}"
        while not stopped.wait(_CHECK_S if self.is_running else _LOOK_S):
            with _lock:
                self._silent_checks = 0 if self._resting else self._silent_checks + 1
                if self._silent_checks > _STALLED_CHECKS:
                    self._shut()
                self._rest_if_idle()
                gone = not (self.is_running or stopped.is_set())
            if gone and not self._reported_gone:
                self._reported_gone = True
                self._report(f"{what} has gone; it will be used again when it returns")
            if gone and self._find(_devices_now()):
                self._reopen_all()
            if self.is_running and self._reported_gone:
                self._reported_gone = False
                self._report(f"{what} is back")

    def _reopen_all(self) -> None:
        with _lock:
            if self.is_wanted and not self.is_running:
                _list_afresh()


def has_default(kind: Kind) -> bool:
    """Whether there is a default device now. If so, a `Stream` can be made for it."""
    library = port_audio()
    with _lock, contextlib.suppress(library.PortAudioError):
        return bool(library.query_devices(kind=kind))
    if not _printed_by(_HAS_DEFAULT.format(kind)):
        return False
    _list_afresh()
    return True


def _list_afresh() -> None:
    """PortAudio lists devices only as it starts, and restarting it closes every stream."""
    library = port_audio()
    with _lock:
        for stream in _wanted:
            stream._shut()
        _card_ids.clear()
        library._terminate()
        library._initialize()
        for stream in _wanted:
            with contextlib.suppress(DeviceError):
                stream._open()


def _card_id(device: Info) -> str:
    """PortAudio opens an ALSA card by its number, which another card may have taken since."""
    if number := _CARD_NUMBER.search(device["name"]):
        with contextlib.suppress(OSError):
            return Path(f"/proc/asound/card{number[0]}/id").read_text("utf-8")
    return ""


def _devices_now() -> list[Info]:
    try:
        return list(json.loads(_printed_by(_LIST_DEVICES)))
    except ValueError:
        return []


def _printed_by(code: str) -> bytes:
    """In another process, so that looking does not interrupt the streams that still work."""
    command = [sys.executable, "-P", "-c", code]
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
    except (OSError, subprocess.TimeoutExpired):
        return b""
    return done.stdout
