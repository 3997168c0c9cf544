"""A listener put together from a home's settings."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from oracle.audio.asr import Recogniser
from oracle.audio.asr.captioner import Backlog, Captioner
from oracle.audio.asr.transcriber import Transcriber
from oracle.audio.listener import Listener
from oracle.audio.overhearing import Overhearing
from oracle.audio.settings import WHISPER, Setup
from oracle.audio.sound import FRAME_S, Samples
from oracle.audio.speakers.encoder import VoiceEncoder
from oracle.audio.speakers.matching import Matcher
from oracle.audio.spoken_line import Heard
from oracle.audio.vad import VAD_MODEL, VoiceActivity
from oracle.audio.wake.features import FEATURES_MODEL
from oracle.audio.wake.spotter import WakeSpotter, shipped_heads
from oracle.common.assets.runtime import usable_threads
from oracle.common.assets.store import ModelStore
from oracle.core.listening import Revoking, Understanding


class Hearing:
    """Holds the models, which are slow to load and serve one listener after another."""

    def __init__(self, home: Setup, store: ModelStore) -> None:
        self._home, self._store = home, store
        self._vad = VoiceActivity(store)
        self.recogniser = load_recogniser(home, store)
        self._matcher = Matcher(partial(VoiceEncoder, store))
        self._captioner = Captioner(self.recogniser, self._matcher)
        self._backlog = Backlog(self._captioner)
        self._own = home.own_wake_models()
        self._spotter = self._listen_for_own_phrases()

    @property
    def outdated(self) -> bool:
        """Whether the home's wake phrases have changed since they were last taken up."""
        return self._own != self._home.own_wake_models()

    def listener(
        self, interpreter: Understanding, revoking: Revoking | None = None, *, live: bool = False
    ) -> Listener:
        """A live one writes down other talk in the background, to be had from `overheard`."""
        settings = self._home.settings
        if self.outdated:
            self._own = self._home.own_wake_models()
            self._spotter = self._listen_for_own_phrases()
        self._matcher.prepare(interpreter.voiceprints())
        transcriber = Transcriber(self.recogniser, interpreter)
        talk = Overhearing(interpreter, self._captioner, self._backlog if live else None)
        parts = self._vad, self._spotter, transcriber, self._matcher, talk, interpreter
        return Listener(*parts, settings.turns, revoking if settings.turns.early else None)

    def close(self) -> None:
        """Drop the talk that live listeners have not yet delivered, and end its thread."""
        self._backlog.close()

    def replay(
        self,
        frames: Iterable[Samples],
        interpreter: Understanding,
        began: datetime,
        revoking: Revoking | None = None,
        after: datetime | None = None,
    ) -> Iterator[Heard]:
        """Recorded audio, as fast as it will go. Handle each line before asking for the next.

        Its clock waits at `after`, the last line of another recording, so as never to run back.
        Nobody waits for these replies, so `revoking` serves only to see what a live hub would do.
        """
        listener, own = self.listener(interpreter, revoking), began
        at = least = after or began
        for frame in frames:
            own += timedelta(seconds=FRAME_S)
            at = max(own, least)
            if isinstance(heard := listener.feed(frame, at) or listener.hurry(at), Heard):
                own = at
                yield heard
        yield from listener.finish(at)

    def _listen_for_own_phrases(self) -> WakeSpotter:
        heads = [*shipped_heads(), *(path for _, path in self._own)]
        spotter = WakeSpotter(self._store, heads, self._home.settings.wake.threshold)
        self.recogniser.expect([phrase for phrase, _ in self._own])
        return spotter


@contextmanager
def loading(home: Setup, store: ModelStore) -> Iterator[Future[Hearing]]:
    """Loads the models on another core, which must have `home` to itself.

    Downloads stay here, where Ctrl-C can stop them.
    """
    store.provide(VAD_MODEL)
    store.provide(FEATURES_MODEL)
    if home.settings.recogniser.engine == "whisper":
        store.provide(WHISPER)
    with ThreadPoolExecutor(1, "loading") as pool:
        yield pool.submit(Hearing, home, store)


def load_recogniser(home: Setup, store: ModelStore) -> Recogniser:
    """Only the chosen engine's library is imported."""
    settings = home.settings.recogniser
    if settings.engine == "vosk" and (name := settings.vosk_model):
        from oracle.audio.asr.vosk import VoskRecogniser, find_model

        return VoskRecogniser(find_model(name, home.resolve(Path(name))))
    from oracle.audio.asr.whisper import WhisperRecogniser

    # The voice is matched meanwhile, and a thread that is kept from its core holds up the others.
    return WhisperRecogniser(store.folder(WHISPER), usable_threads(settings.threads, spare=1))
