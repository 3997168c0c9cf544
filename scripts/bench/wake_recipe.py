"""Proves the wake recipe on real voices, with phrases of which `--data` has recordings.

Each phrase is trained by `oracle wake train`, from its text alone. A recording counts only if the
whole hub wakes for it: the head must fire and the recogniser must confirm. Tune only on the
first half of a phrase's recordings.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from harness.figures import Figure
from harness.replay import Rig
from harness.scenes import scene
from oracle.home import Home
from scripts.bench.common import print_table
from scripts.bench.recordings import in_noise, unseen

_PHRASES = ("smart mirror", "jarvis", "computer", "view glass")


def main(argv: Sequence[str] | None = None) -> list[Figure]:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--phrases", nargs="+", default=_PHRASES)
    parser.add_argument("--keep", type=Path, help="a folder that keeps the heads between runs")
    options = parser.parse_args(argv)
    noises, rows, figures = unseen(options.data, "noise/*.opus"), [], []
    with tempfile.TemporaryDirectory() as work:
        for phrase in options.phrases:
            name = phrase.replace(" ", "_")
            rig = Rig(_trained_home(phrase, (options.keep or Path(work)) / name))
            said = unseen(options.data, f"wake/{name}/*.opus")
            for kind, sounds, aim in (
                ("clean", said, 0.97),
                ("noise at 10 dB", in_noise(said, noises, 10), 0.92),
            ):
                woken = np.array([rig.wakes(scene(sound, 0.5)) != [] for sound in sounds])
                shares = [float(part.mean()) for part in (woken, *np.array_split(woken, 2))]
                rows.append((phrase, kind, len(said), *(f"{share:.1%}" for share in shares)))
                title = f'Real voices woken, "{phrase}", {kind}'
                figures.append(Figure(title, shares[0], "{:.1%}", at_least=aim))
    print_table(("Phrase", "Sound", "Recordings", "Woken", "First half", "Second half"), rows)
    return figures


def _trained_home(phrase: str, home: Path) -> Path:
    if not Home(home).own_wake_models():
        command = [sys.executable, "-m", "oracle", "wake", "train", "--home", str(home), phrase]
        subprocess.run(command, check=True, stdout=sys.stderr)
    return home


if __name__ == "__main__":
    main()
