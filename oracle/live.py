"""Finds the devices that this machine has, and runs the daemon on them."""

import os
import signal
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing, nullcontext
from dataclasses import dataclass

from hardware.errors import DeviceError
from hardware.keyboard import KEYS, Keyboard, in_foreground
from hardware.protocols import Report
from oracle.assets.store import ModelStore
from oracle.daemon import Daemon
from oracle.devices.choice import GlassesChoice
from oracle.devices.edge import Edge
from oracle.devices.sound import connect_sound, refuse_if_named
from oracle.ears import Ears
from oracle.effects import Turn
from oracle.errors import OracleError
from oracle.home import Home
from oracle.language import parser
from oracle.orchestrator import Orchestrator
from oracle.persona.fixed import FIXED_LINES
from oracle.script import read_lines
from oracle.speech.hearing import loading
from oracle.speech.mouth import Mouth
from oracle.speech.phrasebook import Phrasebook
from oracle.tiers import Tiers

_EXAMPLE = '"hey oracle, call me Sam"'


@dataclass(frozen=True)
class BrainHere:
    """Where to serve a Brain on this machine."""

    port: int
    lan: bool


def run_live(
    home: Home,
    present: Callable[[Turn], None],
    announce: Report,
    *,
    ephemeral: bool = False,
    brain: BrainHere | None = None,
    glasses: GlassesChoice | None = None,
) -> None:
    core = home.orchestrator(ephemeral=ephemeral)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that a Brain is not left behind
    with ExitStack() as parts:
        introduce = _start_brain(home, brain, ephemeral, parts, announce) if brain else None
        edge = parts.enter_context(closing(Edge(core)))
        ears, mouth = _find_senses(home, core, glasses, edge, parts, announce)
        if introduce:
            introduce()
        tiers = parts.enter_context(closing(Tiers(home, ephemeral=ephemeral, live=True)))
        daemon = Daemon(core, tiers, present, ears, mouth, edge)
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
        typed = _typed_lines(edge, parts, announce)
        announce(ready)
        daemon.take_lines(typed)
        daemon.run()


def _find_senses(
    home: Home,
    core: Orchestrator,
    glasses: GlassesChoice | None,
    edge: Edge,
    parts: ExitStack,
    announce: Report,
) -> tuple[Ears | None, Mouth | None]:
    store, settings = ModelStore(), home.settings
    if settings.gpio.pins:
        edge.attach_pins(settings.gpio)
    microphone, speaker = connect_sound(
        settings, glasses, edge, parts, announce, veiled=core.veiled
    )
    ears = mouth = None
    with loading(home, store) if microphone else nullcontext() as hearing:
        parser.load()
        if speaker:
            phrasebook = Phrasebook(store, settings.audio.voice, FIXED_LINES)
            mouth = Mouth(speaker, phrasebook, settings.audio.echo_tail_s)
            parts.callback(mouth.close)
    if microphone and hearing:
        try:
            ears = parts.enter_context(closing(Ears(microphone, hearing.result(), core, mouth)))
        except DeviceError as error:
            refuse_if_named(settings.audio.input, "input", error)
            announce(f"No microphone: {error}.")
    return ears, mouth


def _typed_lines(edge: Edge, parts: ExitStack, announce: Report) -> Iterable[tuple[str, str]]:
    if not sys.stdin:
        return ()
    # A descriptor of its own, since Python aborts at exit if a thread holds standard input.
    descriptor = os.dup(sys.stdin.fileno())
    if not in_foreground(descriptor):
        return read_lines(os.fdopen(descriptor, "rb"), "standard input")
    keyboard = parts.enter_context(closing(Keyboard(descriptor, edge.sense)))
    signal.signal(signal.SIGCONT, lambda *_: keyboard.take_over())
    announce(KEYS)
    return (("the typed line", line.strip()) for line in keyboard.lines() if line.strip())


def _start_brain(
    home: Home, where: BrainHere, ephemeral: bool, parts: ExitStack, announce: Report
) -> Callable[[], None] | None:
    """Returns the step that pairs with it. The hub goes on whatever becomes of the Brain."""
    from oracle.link.local_brain import LocalBrain

    if ephemeral:
        announce("No Brain was started: an ephemeral hub has none.")
        return None
    try:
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
