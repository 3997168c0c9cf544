"""Prove the wake recipe on real voices.

Trains the recipe, unchanged, for phrases of which `--data` has real recordings, and reports how
often each head fires on those, on other phrases, on held-out speech, on babble and on noise.
The shipped heads are reported too. These are figures for the head alone, before the recogniser.
"""

import argparse
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from oracle.assets.store import ModelStore
from oracle.errors import OracleError
from oracle.speech.sound import FRAME, FRAME_S, RATE, Samples, read_audio
from oracle.speech.vad import VoiceActivity
from oracle.speech.wake.recipe import train
from oracle.speech.wake.scenes import unit
from oracle.speech.wake.spotter import SHIPPED, WakeSpotter, shipped_heads

_PRE_ROLL, _LONGEST, _AFTER = (round(seconds / FRAME_S) for seconds in (0.3, 2.5, 0.4))

Clip = list[Samples]  # the start of each utterance in one recording


def openings(sound: Samples, vad: VoiceActivity) -> Clip:
    """What the daemon would feed the spotter: a pre-roll, then the start of each utterance."""
    vad.reset()
    padded = np.pad(sound, (0, -len(sound) % FRAME + _AFTER * FRAME))
    found, onset, quiet = [], None, 0
    for index, frame in enumerate(padded.reshape(-1, FRAME)):
        speech = vad.probability(frame) >= (0.5 if onset is None else 0.35)
        quiet = 0 if speech else quiet + 1
        if onset is None:
            onset = index if speech else None
        elif quiet >= _AFTER or (index + 1) * FRAME == len(padded):
            stop = min(index + 1, onset + _LONGEST)
            found.append(padded[max(onset - _PRE_ROLL, 0) * FRAME : stop * FRAME])
            onset = None
    return found


class Material:
    """Recordings that the recipe never learned from."""

    def __init__(self, data: Path, store: ModelStore) -> None:
        self._data = data
        self._vad = VoiceActivity(store)
        self._banked = set((SHIPPED / "bank-clips.txt").read_text("utf-8").split())
        self._noises = self._read("noise/*.opus")

    def phrase(self, folder: str, snr_db: float | None = None) -> list[Clip]:
        sounds = self._read(f"wake/{folder}/*.opus")
        if snr_db is not None:
            sounds = list(self._in_noise(sounds, snr_db))
        return [openings(sound, self._vad) for sound in sounds]

    def others(self) -> dict[str, list[Clip]]:
        """Sound with no wake phrase, one utterance to a clip."""
        speech = self._read("speech/*/*.opus")
        rng = np.random.default_rng(0)
        long = [unit(sound) for sound in speech if len(sound) > 6 * RATE]
        crowds = [rng.choice(len(long), 6, replace=False) for _ in range(300)]
        length = (_PRE_ROLL + _LONGEST) * FRAME
        babble = [[_stretch(long[voice], length, rng) for voice in crowd] for crowd in crowds]
        return {
            "held-out speech": self._utterances(speech),
            "commands": self._utterances(self._read("commands/*/*.opus")),
            "babble": [[0.02 * np.sum(voices, axis=0)] for voices in babble],
            "noise": [[_stretch(noise, length, rng)] for noise in self._noises * 15],
        }

    def _utterances(self, sounds: Sequence[Samples]) -> list[Clip]:
        return [[opening] for sound in sounds for opening in openings(sound, self._vad)]

    def _in_noise(self, sounds: Sequence[Samples], snr_db: float) -> Iterator[Samples]:
        rng = np.random.default_rng(0)
        for index, sound in enumerate(sounds):
            noise = _stretch(self._noises[index % len(self._noises)], len(sound), rng)
            level = sound.std() / unit(sound).std()  # of the speech, without its silences
            yield np.clip(sound + noise * (level / noise.std() / 10 ** (snr_db / 20)), -1, 1)

    def _read(self, pattern: str) -> list[Samples]:
        sounds = []
        for path in sorted(self._data.glob(pattern)):
            if path.relative_to(self._data).as_posix() not in self._banked:
                try:
                    sounds.append(read_audio(path))
                except OracleError as error:
                    print(f"left out: {error}")
        if not sounds:
            raise SystemExit(f"{self._data} has no {pattern}")
        return sounds


def _stretch(sound: Samples, length: int, rng: np.random.Generator) -> Samples:
    return sound.take(np.arange(length) + rng.integers(max(len(sound) - length, 1)), mode="wrap")


def report(label: str, spotter: WakeSpotter, clips: Sequence[Clip]) -> None:
    def fires(opening: Samples) -> bool:
        spotter.start()
        return spotter.feed(opening)  # the same as frame by frame, only faster

    fired = sum(any(map(fires, clip)) for clip in clips)
    print(f"  {label:28} {fired:4}/{len(clips):<5} {fired / len(clips):6.1%}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--phrases", nargs="*", default=["jarvis", "smart mirror"])
    options = parser.parse_args()
    store = ModelStore()
    material = Material(options.data, store)
    folders = sorted(path.name for path in options.data.glob("wake/*") if path.is_dir())
    said = {folder: material.phrase(folder) for folder in folders}
    others = material.others()

    def report_false(spotter: WakeSpotter, own: str | None = None) -> None:
        near = [clip for folder in folders if folder != own for clip in said[folder]]
        for label, clips in {"other wake phrases": near, **others}.items():
            report(f"false: {label}", spotter, clips)

    for phrase in options.phrases:
        folder = phrase.replace(" ", "_")
        noisy = material.phrase(folder, snr_db=10)
        with tempfile.TemporaryDirectory() as work:
            began = time.monotonic()
            trained = train([phrase], Path(work) / "head.onnx", store)
            print(f"{phrase}: trained in {time.monotonic() - began:.0f} s; {trained}")
            spotter = WakeSpotter(store, [Path(work) / "head.onnx"])
        report("recall: clean", spotter, said[folder])
        report("recall: noise at 10 dB", spotter, noisy)
        report_false(spotter, folder)
    print("the shipped heads together:")
    report_false(WakeSpotter(store, shipped_heads()))


if __name__ == "__main__":
    main()
