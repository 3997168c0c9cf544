"""Finds the devices that this machine has, and runs the daemon on them."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass

from hardware.protocols import DeviceError
from hardware.sound_card import SoundCardMicrophone, SoundCardSpeaker
from oracle.assets.store import ModelStore
from oracle.daemon import Daemon
from oracle.ears import Ears
from oracle.effects import Turn
from oracle.errors import OracleError
from oracle.home import Home
from oracle.language import parser
from oracle.orchestrator import Orchestrator
from oracle.persona.fixed import FIXED_LINES
from oracle.script import read_lines
from oracle.speech.hearing import Hearing
from oracle.speech.mouth import Mouth
from oracle.speech.phrasebook import Phrasebook
from oracle.tiers import Tiers

Announce = Callable[[str], None]

_EXAMPLE = '"hey oracle, call me Sam"'


@dataclass(frozen=True)
class Beside:
    """Where to serve a Brain on this machine."""

    port: int
    lan: bool


def run_live(
    home: Home,
    present: Callable[[Turn], None],
    announce: Announce,
    *,
    ephemeral: bool = False,
    brain: Beside | None = None,
) -> None:
    core, store = home.orchestrator(ephemeral=ephemeral), ModelStore()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that a Brain is not left behind
    with ExitStack() as parts:
        introduce = _start_brain(home, brain, ephemeral, parts, announce) if brain else None
        mouth = _find_mouth(home, store, parts, announce)
        ears = _find_ears(home, store, core, mouth, parts, announce)
        parser.load()
        if introduce:
            introduce()
        tiers = parts.enter_context(closing(Tiers(home, ephemeral=ephemeral, live=True)))
        daemon = Daemon(core, tiers, present, ears, mouth)
        ready = (
            f"Listening. Say {_EXAMPLE}."
            if ears
            else f"Listening for typed lines, like {_EXAMPLE}."
        )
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
    home: Home, store: ModelStore, parts: ExitStack, announce: Announce
) -> Mouth | None:
    audio = home.settings.audio
    try:
        speaker = parts.enter_context(closing(SoundCardSpeaker(audio.output)))
    except DeviceError as error:
        _refuse_if_named(audio.output, "output", error)
        announce(f"No speaker: {error}. Replies are shown and not spoken.")
        return None
    mouth = Mouth(speaker, Phrasebook(store, audio.voice, FIXED_LINES), audio.echo_tail_s)
    return parts.enter_context(closing(mouth))


def _find_ears(
    home: Home,
    store: ModelStore,
    core: Orchestrator,
    mouth: Mouth | None,
    parts: ExitStack,
    announce: Announce,
) -> Ears | None:
    try:
        microphone = SoundCardMicrophone(home.settings.audio.input)
        return parts.enter_context(closing(Ears(microphone, Hearing(home, store), core, mouth)))
    except DeviceError as error:
        _refuse_if_named(home.settings.audio.input, "input", error)
        announce(f"No microphone: {error}.")
        return None


def _start_brain(
    home: Home, where: Beside, ephemeral: bool, parts: ExitStack, announce: Announce
) -> Callable[[], None] | None:
    """Returns the step that pairs with it. The hub goes on whatever becomes of the Brain."""
    from oracle.link.local_brain import LocalBrain

    try:
        if ephemeral:
            raise OracleError("an ephemeral hub has none")
        brain = parts.enter_context(closing(LocalBrain(home.gate(), where.port, lan=where.lan)))
    except OracleError as error:
        announce(f"No Brain was started: {error}.")
        return None

    def introduce() -> None:
        try:
            brain.introduce(announce)
        except OracleError as error:
            announce(f"Going on without a Brain: {error}.")

    return introduce


def _refuse_if_named(name: int | str | None, key: str, error: DeviceError) -> None:
    if name is not None:
        raise OracleError(f"bad setting audio.{key}: {error}") from error
