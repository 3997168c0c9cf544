"""End of speech to first reply sound through a virtual sound card, beside the stock pipeline.

Both ends of the gap are read from recordings of the card, so all buffering is counted. A command
said in one breath gets no earcon, so the first sound is the reply's voice.
"""

import argparse
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import psutil

from scripts.bench.common import print_table, spoken
from scripts.bench.virtual_card import listening, virtual_card

COMMANDS = (
    "call me Sam",
    "focus mode",
    "turn off focus",
    "go incognito",
    "back on the record",
    "captions off",
    "keep watch",
    "cloud off",
    "what time is it",
    "sync my calendar",
    "set a timer for five minutes",
    "remind me to call the plumber",
)
ORACLE = (sys.executable, "-m", "oracle", "run")
STOCK = (sys.executable, "-m", "scripts.bench.stock_pipeline")


@dataclass
class Figures:
    start_s: float
    idle_share: float
    gaps_ms: list[float] = field(default_factory=list)
    peak_mb: float = 0


def measure(command: Sequence[str], voices: Sequence[str], idle_s: float) -> Figures:
    lines = [(text, spoken(f"Hey Oracle {text}.", voice)) for voice in voices for text in COMMANDS]
    hiss = np.random.default_rng(0).normal(0, 0.001, int(idle_s * 16_000)).astype(np.float32)
    with virtual_card() as card, tempfile.TemporaryDirectory() as home:
        launched = time.monotonic()
        with listening(command, card.env | {"ORACLE_HOME": home}) as program:
            start_s, process = time.monotonic() - launched, psutil.Process(program.process.pid)
            process.cpu_percent()
            card.say(hiss)
            figures = Figures(start_s, process.cpu_percent())
            for text, sound in lines:
                began = time.monotonic()
                card.say(sound)
                try:
                    time.sleep(0.1)  # for the recording to catch up
                    ended = card.room.audible(began)[-1]
                    card.speaker.next_sound(ended, limit_s=15)
                    gap = card.speaker.audible(ended)[0] - ended
                except TimeoutError:
                    gap = 15  # no reply counts against it
                print(f"{gap * 1000:6.0f} ms  {text}", file=sys.stderr)
                figures.gaps_ms.append(gap * 1000)
                figures.peak_mb = max(figures.peak_mb, process.memory_info().rss / 1e6)
    return figures


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--voices", nargs="+", default=["piper-norman", "piper-kristin"])
    options.add_argument("--idle", type=float, default=30, help="seconds of quiet room")
    arguments = options.parse_args()
    rows, medians = [], []
    for name, command in (("Oracle", ORACLE), ("Stock", STOCK)):
        figures = measure(command, arguments.voices, arguments.idle)
        median, slow = np.percentile(figures.gaps_ms, [50, 95])
        medians.append(median)
        timings = (f"{median:.0f} ms", f"{slow:.0f} ms", f"{figures.idle_share:.1f}%")
        rows.append((name, *timings, f"{figures.peak_mb:.0f} MB", f"{figures.start_s:.1f} s"))
    print_table(("", "Median gap", "95th percentile", "Quiet room", "Memory", "Start"), rows)
    print(f"\nRatio of medians: {medians[0] / medians[1]:.2f}")


if __name__ == "__main__":
    main()
