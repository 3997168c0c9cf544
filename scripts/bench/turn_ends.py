"""How often a real person's request is cut off: recorded coffee orders, each after a tap.

They are heard as by a live hub with an earpiece, which waits least.
"""

import argparse
import sys
import tempfile
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

from hardware.gestures import Motion
from harness.figures import Figure
from harness.replay import Rig
from harness.scenes import scene
from oracle.audio.sound import frames_of, read_audio
from oracle.core.events import Gesture
from oracle.home import Home
from scripts.bench.common import manifest, print_table


def main(argv: Sequence[str] | None = None) -> list[Figure]:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--data", type=Path, required=True)
    options.add_argument("--clips", type=int, default=400)
    arguments = options.parse_args(argv)
    folder, hearing = arguments.data / "commands", Rig().hearing
    rows, split, taken_back, unheard = manifest(folder)[: arguments.clips], 0, 0, 0
    with tempfile.TemporaryDirectory() as home:
        for row in rows:
            core, now = Home(Path(home)).orchestrator(ephemeral=True), datetime.now(UTC)
            core.handle(Gesture(now - timedelta(seconds=1), Motion.TAP))
            frames = frames_of([scene(read_audio(folder / row["file"]), 2.5)])
            lines = [h.utterance for h in hearing.replay(frames, core.interpreter, now, core)]
            resumed = sum(bool(line.acoustics and line.acoustics.in_place_of) for line in lines)
            taken_back += resumed
            split += len(lines) - resumed > 1
            unheard += not lines
            if len(lines) != 1:
                print(row["file"], [line.text for line in lines], file=sys.stderr)
    shares = (f"{count} ({count / len(rows):.1%})" for count in (split, taken_back, unheard))
    headings = ("Orders", "Heard as more than one line", "Answered too early", "Not heard")
    print_table(headings, [(len(rows), *shares)])
    early = (split + taken_back) / len(rows)
    return [Figure("Real orders ended early", early, "{:.1%}", at_most=0.02)]


if __name__ == "__main__":
    main()
