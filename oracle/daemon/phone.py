"""The running hub as the phone meets it: a line in, its turn and voice out, and alerts."""

import base64
import io
import logging
import secrets
import threading
import wave
from collections.abc import Iterator
from itertools import islice

import numpy as np

from hardware.cards import AlertCard
from oracle.audio.sound import FRAME_S, RATE, Samples, decode_frames
from oracle.audio.tts.output import amplified
from oracle.audio.tts.pronunciation import pronounceable
from oracle.common.errors import OracleError
from oracle.common.protocol.phone import PhoneAlert, Speech, Talked
from oracle.common.protocol.wire import MAX_SPOKEN_CHARS, GetReady, SendSpeech, Talk
from oracle.common.text.words import tidy
from oracle.core.effects import Speak, Turn, Voicing
from oracle.core.events import PHONE
from oracle.core.orchestrator import Orchestrator
from oracle.daemon.loop import Daemon
from oracle.daemon.remote import LONGEST_S, RemoteHub, SpeechModels
from oracle.link.brain_link import BrainLink

log = logging.getLogger(__name__)

_MARGIN = round(0.3 * RATE)
_VEILED = "The Veil is down, so nothing was heard."
_SILENCE = "No words were heard."
_DROPPED = "The hub moved on before its reply came."


class PhoneTalk:
    """Each method blocks, and is for any thread but the core's."""

    def __init__(self, hub: RemoteHub) -> None:
        self._hub = hub
        self._voicing = Voicing()  # as of the last turn
        self._loading = threading.Thread()

    def get_ready(self, _: GetReady) -> None:
        """Returns at once. A line that comes meanwhile waits for the model that it needs."""
        if not self._loading.is_alive():
            self._loading = threading.Thread(
                target=load_models, args=[self._hub.models], daemon=True
            )
            self._loading.start()

    def talk(self, line: Talk, recording: bytes | None) -> Talked:
        text = line.text
        if recording is not None:
            try:
                samples = _decoded(recording)
            except OracleError as error:
                return Talked(unusable=str(error))
            text = self._hub.recognise(samples, PHONE)
        turn = self._hub.handle(text, PHONE, by_voice=recording is not None) if text else Turn()
        if not turn.addressed:
            note = _VEILED if self._hub.is_veiled_now() else _DROPPED if tidy(text) else _SILENCE
            return Talked(turn=Turn().as_json(), note=note)
        self._voicing, spoken = turn.voicing, _spoken(turn)
        try:
            speech = self.speak(SendSpeech(text=spoken)) if line.aloud and spoken else None
        except OracleError as error:  # what was asked has been done, and the phone must hear so
            log.warning("%s", error)
            speech = None
        return Talked(turn=turn.as_json(), speech=speech)

    def speak(self, asked: SendSpeech) -> Speech:
        voice, voicing = self._hub.models.voice(), self._voicing
        text = asked.text if asked.goes_on else pronounceable(asked.text)
        if not text.strip():
            return Speech(wav="", rest="")
        sound, gap, rest = voice.first_piece(text.strip(), voicing.pace, hurried=not asked.goes_on)
        wav = _wav(amplified(np.concatenate([sound, gap]), voicing.gain), voice.rate)
        return Speech(wav=base64.b64encode(wav).decode(), rest=rest[:MAX_SPOKEN_CHARS])


def load_models(models: SpeechModels) -> None:
    try:
        models.load()
    except OracleError as error:
        log.warning("the phone can only type for now: %s", error)


def serve_phone(daemon: Daemon, core: Orchestrator, hub: RemoteHub, link: BrainLink) -> None:
    def pass_on(turn: Turn) -> None:
        for alert in _alerts_in(turn):
            link.pass_on(alert, private=not core.keeping)

    daemon.on_unasked.append(pass_on)
    link.phone = PhoneTalk(hub)


def _alerts_in(turn: Turn) -> Iterator[PhoneAlert]:
    """What is said aloud goes with the first of them."""
    spoken = _spoken(turn)
    cards = [effect for effect in turn.effects if isinstance(effect, AlertCard)]
    for card in cards or ([AlertCard("notice", spoken)] if spoken else []):
        primary, detail = card.primary[:MAX_SPOKEN_CHARS], card.detail[:MAX_SPOKEN_CHARS]
        name = secrets.token_hex(8)
        yield PhoneAlert(id=name, kind=card.kind, primary=primary, detail=detail, spoken=spoken)
        spoken = ""


def _spoken(turn: Turn) -> str:
    said = " ".join(effect.text for effect in turn.effects if isinstance(effect, Speak))
    return said[:MAX_SPOKEN_CHARS]


def _decoded(recording: bytes) -> Samples:
    """In memory, and no further than the limit, since a small file can hold hours."""
    most = int(LONGEST_S / FRAME_S)
    frames = list(islice(decode_frames(io.BytesIO(recording), "the recording"), most + 1))
    if len(frames) > most:
        raise OracleError(f"the recording is longer than {LONGEST_S} seconds")
    sound = np.concatenate([np.zeros(0, np.float32), *frames])
    # A button cuts close to the words, which are heard better with silence around them.
    return np.pad(sound, min(_MARGIN, (LONGEST_S * RATE - len(sound)) // 2))


def _wav(samples: Samples, rate: int) -> bytes:
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, rate, 0, "NONE", ""))
        sound.writeframes((np.clip(samples, -1, 1) * 32_767).astype("<i2").tobytes())
    return file.getvalue()
