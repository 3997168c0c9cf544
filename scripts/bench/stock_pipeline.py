"""The usual offline pipeline, as the yardstick for the reply gap.

Silero waits for 500 ms of silence, faster-whisper decodes base.en, and Piper renders the reply.
It is given every advantage that is not the point of the comparison: our own sound card drivers,
int8 weights, greedy decoding, every core, and our core to choose the reply.
"""

import os
import queue
from collections import deque
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from hardware.gestures import Motion
from hardware.protocols import Block
from hardware.sound_card import SoundCardMicrophone, SoundCardSpeaker
from oracle.audio.sound import FRAME_S, Framer, Samples, resample
from oracle.audio.tts.voice import Voice
from oracle.audio.vad import VoiceActivity
from oracle.common.assets.runtime import usable_threads
from oracle.common.assets.store import ModelStore
from oracle.core.events import Gesture, Utterance
from oracle.home import Home
from scripts.bench.stock_whisper import stock_whisper

SILENCE_S = 0.5


def main() -> None:
    from faster_whisper import WhisperModel  # after oracle, which turns telemetry off

    store, home = ModelStore(), Home(Path(os.environ["ORACLE_HOME"]))
    core = home.orchestrator()
    threads = usable_threads(2)
    whisper = WhisperModel(str(stock_whisper(store)), compute_type="int8", cpu_threads=threads)
    vad, voice = VoiceActivity(store), Voice(store, home.settings.audio.voice, threads=2)
    microphone, speaker = SoundCardMicrophone(), SoundCardSpeaker(rests=False)
    blocks: queue.Queue[Block] = queue.Queue()
    framer = Framer(microphone.rate)
    microphone.open(blocks.put)
    print("Listening", flush=True)
    before: deque[Samples] = deque(maxlen=10)
    frames: list[Samples] = []
    silence = 0.0
    while True:
        for frame in framer.feed(blocks.get()):
            speech = vad.probability(frame) >= 0.5
            (frames if frames or speech else before).append(frame)
            silence = 0 if speech else silence + FRAME_S
            if frames and silence >= SILENCE_S:
                segments, _ = whisper.transcribe(np.concatenate([*before, *frames]), beam_size=1)
                text, frames = "".join(segment.text for segment in segments), []
                core.handle(Gesture(datetime.now(UTC), Motion.TAP))  # it has no wake stage
                reply = core.handle(Utterance(datetime.now(UTC), text)).reply or "Pardon?"
                for sentence in reply.split(". "):
                    speaker.play(resample(voice.render(sentence), voice.rate, speaker.rate))


if __name__ == "__main__":
    main()
