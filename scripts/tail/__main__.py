"""Rebuild models/tail. It needs PyTorch, which nothing else here does.

python -m scripts.tail --data DIR
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import torch

from oracle.audio.asr.tail import TAIL
from oracle.audio.settings import WHISPER
from oracle.common.assets.sources import download
from oracle.common.assets.store import ModelStore
from scripts.bench.common import print_table
from scripts.tail.clips import clips
from scripts.tail.fitting import Student
from scripts.tail.network import Whisper
from scripts.tail.teaching import Teacher

_HELD_OUT = 15  # one clip in so many


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="a folder that holds speech/")
    parser.add_argument("--clips", type=int, default=900)
    parser.add_argument("--steps", type=int, default=600)
    parser.add_argument("--out", type=Path, default=TAIL)
    options = parser.parse_args()
    torch.set_num_threads(1)
    store, rng = ModelStore(), np.random.default_rng(0)
    with tempfile.TemporaryDirectory() as folder:
        download(store.manifest[WHISPER].source, store.manifest[WHISPER].files, Path(folder))
        network = Whisper(Path(folder))
    teacher = Teacher(network, store.folder(WHISPER))
    sounds = clips(options.data, store, options.clips, rng)
    lessons = [teacher.lesson(sound, hinted=hinted) for sound, hinted in sounds]
    student, held = Student(network, teacher.hints), lessons[::_HELD_OUT]
    tail = student.fit(
        [each for n, each in enumerate(lessons) if n % _HELD_OUT], options.steps, rng
    )
    np.save(options.out, tail.half().numpy())
    strays = {
        "A window of 5 s": student.strays(held, window_s=5),
        "A window of 10 s": student.strays(held, window_s=10),
        "The tail": student.strays(held, tail),
    }
    heading = f"Divergence for each token, on {len(held)} clips"
    print_table(("", heading), ((name, f"{nats:.3f}") for name, nats in strays.items()))


if __name__ == "__main__":
    main()
