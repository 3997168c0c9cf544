"""A hub that hears recorded sound as fast as it can, with no sound card."""

import shutil
import tempfile
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from oracle.audio.hearing import Hearing
from oracle.audio.sound import Samples, frames_of
from oracle.audio.spoken_line import Heard
from oracle.common.assets.store import ModelStore
from oracle.common.protocol.switches import Switch
from oracle.core.effects import Turn
from oracle.core.voiceprints import Voiceprint
from oracle.daemon.tiers import Tiers
from oracle.home import Home
from oracle.skills.voices.store import Voices


class Rig:
    """Plays audio to a hub with a new home each time: a copy of `template`, or an empty one."""

    def __init__(self, template: Path | None = None, *, early: bool = False) -> None:
        """With `early`, it answers as a live hub does, and may take that back."""
        self._early = early
        self._empty = tempfile.TemporaryDirectory()
        self._template = template or Path(self._empty.name)
        self.hearing = Hearing(Home(self._template), ModelStore())

    def play(
        self,
        sound: Samples,
        switches: Iterable[Switch] = (),
        voices: Iterable[tuple[str | None, Voiceprint]] = (),
    ) -> list[tuple[Heard, Turn]]:
        with tempfile.TemporaryDirectory() as folder:
            home = Home(shutil.copytree(self._template, Path(folder, "home")))
            for name, voiceprint in voices:
                home.gate()[Voices].learn(name, voiceprint)
            for switch in switches:
                home.gate().set_switch(switch, True)
            core = home.orchestrator()
            frames, revoking = frames_of([sound]), core if self._early else None
            lines = self.hearing.replay(frames, core.interpreter, datetime.now(UTC), revoking)
            return [(heard, Tiers(home).settle(core, heard.utterance)) for heard in lines]

    def wakes(self, sound: Samples) -> list[str]:
        """The lines in the sound that woke the hub."""
        return [heard.utterance.text for heard, turn in self.play(sound) if turn.wake_source]
