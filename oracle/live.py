"""Finds the devices that this machine has, and runs the daemon on them."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing

from hardware.protocols import DeviceError
from hardware.sound_card import SoundCardMicrophone, SoundCardSpeaker
from oracle.assets.store import ModelStore
from oracle.daemon import Daemon
from oracle.ears import Ears
from oracle.effects import Turn
from oracle.errors import OracleError
from oracle.home import Home
from oracle.orchestrator import Orchestrator
from oracle.persona import Line
from oracle.script import read_lines
from oracle.speech.hearing import Hearing
from oracle.speech.mouth import Mouth
from oracle.speech.phrasebook import Phrasebook

Announce = Callable[[str], None]

_EXAMPLE = '"hey oracle, call me Sam"'


def run_live(
    home: Home, present: Callable[[Turn], None], announce: Announce, *, ephemeral: bool = False
) -> None:
    core, store = home.orchestrator(ephemeral=ephemeral), ModelStore()
    with ExitStack() as devices:
        mouth = _find_mouth(home, store, devices, announce)
        try:
            ears = devices.enter_context(closing(_find_ears(home, store, core, mouth)))
            daemon = Daemon(core, present, ears, mouth)
            ready = f"Listening. Say {_EXAMPLE}."
        except DeviceError as error:
            _refuse_if_named(home.settings.audio.input, "input", error)
            announce(f"No microphone: {error}.")
            daemon = Daemon(core, present, None, mouth)
            ready = f"Listening for typed lines. Type {_EXAMPLE}."
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: daemon.stop())
        # Reading a terminal from the background would suspend the process; now it only fails.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
        if core.veiled:
            ready = "The Veil is down, so nothing is heard. Listening resumes when it is lifted."
        announce(ready)
        # A descriptor of its own, since Python aborts at exit if a thread holds standard input.
        typed = os.fdopen(os.dup(sys.stdin.fileno()), "rb") if sys.stdin else None
        daemon.take_lines(read_lines(typed, "standard input") if typed else ())
        try:
            daemon.run()
        except DeviceError as error:
            raise OracleError(str(error)) from error


def _find_mouth(
    home: Home, store: ModelStore, devices: ExitStack, announce: Announce
) -> Mouth | None:
    audio = home.settings.audio
    try:
        speaker = devices.enter_context(closing(SoundCardSpeaker(audio.output)))
    except DeviceError as error:
        _refuse_if_named(audio.output, "output", error)
        announce(f"No speaker: {error}. Replies are shown and not spoken.")
        return None
    mouth = Mouth(speaker, Phrasebook(store, audio.voice, list(Line)), audio.echo_tail_s)
    return devices.enter_context(closing(mouth))


def _find_ears(home: Home, store: ModelStore, core: Orchestrator, mouth: Mouth | None) -> Ears:
    microphone = SoundCardMicrophone(home.settings.audio.input)
    return Ears(microphone, Hearing(home, store), core, mouth)


def _refuse_if_named(name: int | str | None, key: str, error: DeviceError) -> None:
    if name is not None:
        raise OracleError(f"bad setting audio.{key}: {error}") from error
