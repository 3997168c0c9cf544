"""Wakes of the whole hub on ten hours of sound that holds no wake phrase and trained no model.

The wake models listen only where speech starts, so every kind of sound comes in short clips: each
is one more chance to go wrong.
"""

import argparse
import itertools
import random
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from harness.figures import Figure
from harness.replay import Rig
from harness.scenes import scene, synthesise
from oracle.audio.sound import RATE, Samples
from oracle.home import Home
from oracle.language.wake import WakeRule
from scripts.bench.common import print_table, table
from scripts.bench.recordings import in_noise, mixtures, unseen

_CLIP = 10 * RATE
_READERS = ("flite-kal16",) * 7 + ("flite-slt", "piper-norman", "piper-kristin")


def material(data: Path, rule: WakeRule) -> dict[str, Iterable[Samples]]:
    speech, noises = unseen(data, "speech/*/*.opus"), unseen(data, "noise/*.opus")
    phrases = sorted(folder.name for folder in (data / "wake").iterdir() if folder.is_dir())
    others = [f"wake/{name}" for name in phrases if rule.strip(name.replace("_", " ")) is None]
    real = speech + [s for part in (*others, "commands/*") for s in unseen(data, f"{part}/*.opus")]
    long = [sound for sound in speech if len(sound) > 6 * RATE]
    return {
        "Real speech, as recorded": real,
        "The same, in real noise at 10 dB": in_noise(real, noises, 10),
        "Babble of two to six of its voices": _lasting(120, mixtures(long, range(2, 7), _CLIP)),
        "Real noises, one or two at once": _lasting(60, mixtures(noises, range(1, 3), _CLIP)),
        "Synthetic small talk and requests": _lasting(130, _read_aloud(data / "text", rule)),
    }


def main(argv: Sequence[str] | None = None) -> list[Figure]:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--home", type=Path, help="a home whose trained phrases listen too")
    options = parser.parse_args(argv)
    rule = Home(options.home).wake_rule() if options.home else WakeRule()
    rig, hours, wakes = Rig(options.home), 0.0, 0
    print_table(("Sound", "Clips", "Minutes", "False wakes"), [])
    for kind, sounds in material(options.data, rule).items():
        lengths, woken = [], 0
        for sound in sounds:
            lengths.append(len(sound) / RATE)
            for text in rig.wakes(scene(sound, 0.5)):
                woken += 1
                print(f"{kind}, clip {len(lengths)}: {text}", file=sys.stderr)
        print(f"| {kind} | {len(lengths)} | {sum(lengths) / 60:.0f} | {woken} |", flush=True)
        hours, wakes = hours + sum(lengths) / 3600, wakes + woken
    return [Figure(f"False wakes in {hours:.1f} hours", wakes, "{:.0f}", at_most=0)]


def _read_aloud(folder: Path, rule: WakeRule) -> Iterator[Samples]:
    files = ("dialogue.tsv", "slurp.tsv", "clinc150.tsv")
    lines = [row["text"] for file in files for row in table(folder / file)]
    random.Random(0).shuffle(lines)
    innocent = (line for line in lines if rule.strip(line) is None)
    for line, voice in zip(innocent, itertools.cycle(_READERS)):
        yield synthesise(line, voice)


def _lasting(minutes: float, sounds: Iterator[Samples]) -> Iterator[Samples]:
    left = minutes * 60 * RATE
    while left > 0:
        yield (sound := next(sounds))
        left -= len(sound)


if __name__ == "__main__":
    main()
