"""What `oracle run` costs while nobody addresses it, and how soon it listens after a start."""

import argparse
import itertools
import statistics
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import psutil

from harness.figures import Figure
from harness.processes import listening
from harness.scenes import scene
from harness.virtual_card import VirtualCard, virtual_card
from oracle.audio.sound import RATE, Samples
from scripts.bench.common import on_cores, print_table
from scripts.bench.recordings import unseen

_STARTS = 5
_SETTLE_S = 5
_HISS_RMS = 0.001
_PAUSE_S = 0.6  # between talkers, so that each starts a line for the wake models to hear


def main(argv: Sequence[str] | None = None) -> list[Figure]:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--cores", type=int, default=2)
    parser.add_argument("--seconds", type=int, default=60, help="of each room")
    options = parser.parse_args(argv)
    command = on_cores(options.cores, (sys.executable, "-m", "oracle", "run"))
    rng, length = np.random.default_rng(0), options.seconds * RATE
    hiss = rng.normal(0, _HISS_RMS, length).astype(np.float32)
    speech = unseen(options.data, "speech/*/*.opus")
    turns = ((speech[index], _PAUSE_S) for index in rng.permutation(len(speech)))
    talk = scene(*itertools.chain.from_iterable(turns))[:length] + hiss
    with virtual_card(taped=False) as card, tempfile.TemporaryDirectory() as home:
        env = card.env | {"ORACLE_HOME": home}
        with listening(command, env) as program:  # the first start, which may be a cold one
            time.sleep(_SETTLE_S)
            process = psutil.Process(program.process.pid)
            quiet, talkers = (_share_of_a_core(process, card, room) for room in (hiss, talk))
        start_s = statistics.median(_start_s(command, env) for _ in range(_STARTS))
    figures = [
        Figure("Share of a core, quiet room", quiet, "{:.1%}", at_most=0.02),
        Figure("Share of a core, among talkers", talkers, "{:.1%}", at_most=0.1),
        Figure("Warm start", start_s, "{:.1f} s", at_most=2),
    ]
    print_table(("Measure", "Result"), (figure.row()[:2] for figure in figures))
    return figures


def _share_of_a_core(process: psutil.Process, card: VirtualCard, sound: Samples) -> float:
    process.cpu_percent()
    card.say(sound)
    return process.cpu_percent() / 100


def _start_s(command: Sequence[str], env: dict[str, str]) -> float:
    launched = time.monotonic()
    with listening(command, env):
        return time.monotonic() - launched


if __name__ == "__main__":
    main()
