"""Silero voice activity."""

import numpy as np

from oracle.assets.store import ModelStore
from oracle.speech.runtime import open_session
from oracle.speech.sound import RATE, Samples

_CONTEXT = 64  # the model reads this many samples of the frame before


class VoiceActivity:
    def __init__(self, store: ModelStore) -> None:
        self._session = open_session(store.folder("silero-vad") / "silero_vad.onnx")
        self._rate = np.array(RATE, np.int64)
        self.reset()

    def reset(self) -> None:
        self._state = np.zeros((2, 1, 128), np.float32)
        self._context: Samples = np.zeros(_CONTEXT, np.float32)

    def probability(self, frame: Samples) -> float:
        """How likely it is that the next frame of the stream holds speech."""
        window = np.concatenate([self._context, frame])[np.newaxis]
        inputs = {"input": window, "state": self._state, "sr": self._rate}
        speech, self._state = self._session.run(None, inputs)
        self._context = frame[-_CONTEXT:]
        return float(speech[0, 0])
