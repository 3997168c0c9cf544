"""Wakes on real speech that holds no wake phrase, with the clips used in training set apart."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from oracle.speech.sound import RATE, read_audio
from oracle.speech.wake.spotter import SHIPPED
from scripts.bench.common import Rig, manifest, print_table, scene


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--data", type=Path, required=True)
    data = options.parse_args().data
    trained = set((SHIPPED / "bank-clips.txt").read_text("utf-8").split())
    rig = Rig()
    clips, seconds, wakes = Counter[str](), Counter[str](), Counter[str]()
    for folder in ("speech", "wake", "commands"):
        for row in manifest(data / folder):
            path = f"{folder}/{row['file']}"
            group = f"{folder}, {'used in training' if path in trained else 'unseen'}"
            sound = read_audio(data / path)
            clips[group] += 1
            seconds[group] += round(len(sound) / RATE)
            for _, turn in rig.play(scene(sound, 0.5)):
                if turn.wake_source:
                    wakes[group] += 1
                    print(f"{path}: {turn.text}", file=sys.stderr)
    rows = [(g, clips[g], round(seconds[g] / 60), wakes[g]) for g in sorted(clips)]
    print_table(("Clips", "Count", "Minutes", "False wakes"), rows)


if __name__ == "__main__":
    main()
