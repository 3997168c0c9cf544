"""Frames in, utterances out: the wake cascade, and the decision that a turn has ended.

All timing counts frames, so a file and a microphone give the same result. Decoding starts as soon
as the voice stops; by the time the words are known, the silence has usually been long enough.
"""

from collections import deque
from dataclasses import dataclass
from datetime import datetime

from oracle.events import Acoustics, Utterance, WakePause
from oracle.interpreter import Attention, Interpreter, NoRequest
from oracle.language.requests import Ending
from oracle.language.words import SENTENCE_GAP
from oracle.settings import TurnSettings
from oracle.speech.background import STANDS_OUT_DB, Background
from oracle.speech.choosing import choose
from oracle.speech.recognisers import Recogniser
from oracle.speech.sound import FRAME_S, Samples, level_db
from oracle.speech.vad import VoiceActivity
from oracle.speech.wake.spotter import WakeSpotter

_VOICE_STARTS = 0.5
_VOICE_GOES_ON = 0.35
_PRE_ROLL = round(0.3 / FRAME_S)
_DECODE_AFTER_S = 0.06
_RECHECK_AFTER_S = 0.3
_LINE_GAP_S = 0.4  # a pause this long separates two lines that are not for the Oracle
_WAKE_WATCH_S = 2.5  # room for "um, okay DreamLayer"
_SHORTEST_S = 0.12
_FADE = round(0.2 / FRAME_S)  # a word's quiet end is still the wearer's, though the room is louder


@dataclass(frozen=True)
class Heard:
    utterance: Utterance
    start: float  # seconds into the stream
    end: float


@dataclass
class _Line:
    """Speech under way. Positions count frames from the start of the stream."""

    first: int
    last_voiced: int
    unfed: list[Samples]
    room_db: float | None  # the talk that was going on when it began
    may_wake: bool
    last_near: int | None = None  # its last frame above the room, once it has stood out
    spotted: bool = False
    cued: bool = False
    opening: str = ""  # the wake phrase, once a decoding has confirmed it
    text: str = ""
    decoded_to: int = -1
    hurried: bool = False
    verdict: Ending | NoRequest = NoRequest.NOT_OURS


class Listener:
    def __init__(
        self,
        vad: VoiceActivity,
        spotter: WakeSpotter,
        recogniser: Recogniser,
        interpreter: Interpreter,
        timing: TurnSettings,
    ) -> None:
        self._vad, self._spotter, self._recogniser = vad, spotter, recogniser
        self._interpreter, self._longest_s = interpreter, timing.longest_s
        self._patience: dict[Ending | NoRequest, float] = {
            Ending.CLOSED: timing.closed_s,
            Ending.OPEN: timing.open_s,
            Ending.UNKNOWN: timing.unknown_s,
            Ending.TRAILING: timing.trailing_s,
            NoRequest.BARE_WAKE: timing.after_wake_s,
            NoRequest.NOT_OURS: _LINE_GAP_S,
        }
        self.reset()

    def reset(self) -> None:
        """Drop all audio, and start a new stream."""
        self._vad.reset()
        self._recogniser.start()
        self._position = 0
        self._recent: deque[Samples] = deque(maxlen=_PRE_ROLL + 1)
        self._background = Background()
        self._voiced = False
        self._line: _Line | None = None

    @property
    def hears_speech(self) -> bool:
        return self._line is not None

    def feed(self, frame: Samples, at: datetime) -> Heard | WakePause | None:
        self._position += 1
        self._recent.append(frame)
        threshold = _VOICE_GOES_ON if self._voiced else _VOICE_STARTS
        self._voiced = self._vad.probability(frame) >= threshold
        level = level_db(frame)
        self._background.add(level, self._voiced)
        line = self._line
        if line is None:
            if self._voiced:
                self._begin(at)
            return None
        if self._voiced and self._breaks_in(line, level):
            overheard = self._end(line, at) if self._interpreter.attention(at).overhearing else None
            self._begin(at)
            return overheard
        self._extend(line, frame, level, at)
        return self._decide(line, at)

    def finish(self, at: datetime) -> Heard | None:
        """The stream has ended, and so has any line."""
        return self._end(self._line, at) if self._line else None

    def _begin(self, at: datetime, *, mid_speech: bool = False) -> None:
        may_wake = not mid_speech and self._interpreter.attention(at).wake_phrase
        audio = [] if mid_speech else list(self._recent)
        self._line = _Line(self._position, self._position, audio, self._background.peak(), may_wake)
        self._recogniser.start()
        if may_wake:
            self._spotter.start()
            self._line.spotted = any(map(self._spotter.feed, audio))

    def _breaks_in(self, line: _Line, level: float) -> bool:
        """Whether a much nearer voice has started over talk that is not for the Oracle."""
        if line.last_near is not None or (line.spotted and line.may_wake):
            return False
        if self._position - line.first <= _FADE:
            return False
        room = self._background.peak()
        return room is not None and level > room + STANDS_OUT_DB

    def _extend(self, line: _Line, frame: Samples, level: float, at: datetime) -> None:
        line.unfed.append(frame)
        if line.room_db is not None:
            margin = STANDS_OUT_DB if line.last_near is None else 0
            if level > line.room_db + margin:
                line.last_near = self._position
        if self._voiced and (line.last_near is None or self._position - line.last_near <= _FADE):
            line.last_voiced = self._position
        watching = line.may_wake and self._since(line.first) <= _WAKE_WATCH_S
        if watching and not line.spotted and self._spotter.feed(frame):
            line.spotted = True
            line.verdict = self._interpreter.preview(self._utterance(line, line.text, at))

    def _decide(self, line: _Line, at: datetime) -> Heard | WakePause | None:
        silence, length = self._since(line.last_voiced), self._since(line.first)
        if self._may_be_ours(line, self._interpreter.attention(at)):
            self._feed_recogniser(line)
            unconfirmed = line.spotted and line.may_wake and line.verdict is NoRequest.NOT_OURS
            if silence >= _RECHECK_AFTER_S or (unconfirmed and length > 2 * _WAKE_WATCH_S):
                self._decode(line, at)
            elif silence >= _DECODE_AFTER_S:
                self._decode(line, at, hurried=True)
        if silence >= self._patience[line.verdict]:
            return self._end(line, at)
        if length >= self._longest_s:
            return self._cut(line, at)
        if line.verdict is NoRequest.BARE_WAKE and silence >= _LINE_GAP_S and not line.cued:
            line.cued = True
            return WakePause(at)
        return None

    @staticmethod
    def _may_be_ours(line: _Line, attention: Attention) -> bool:
        confirmed = line.verdict is not NoRequest.NOT_OURS
        return attention.window_open or confirmed or (line.spotted and line.may_wake)

    def _feed_recogniser(self, line: _Line) -> None:
        for frame in line.unfed:
            self._recogniser.feed(frame)
        line.unfed.clear()

    def _decode(self, line: _Line, at: datetime, *, hurried: bool = False) -> None:
        """Hurried words are trusted only if the grammar vouches for all of them."""
        voiced_s = (line.last_voiced - line.first + 1) * FRAME_S
        vouched = line.verdict in (Ending.CLOSED, NoRequest.BARE_WAKE)
        current = line.decoded_to == line.last_voiced and (hurried or vouched or not line.hurried)
        if current or voiced_s < _SHORTEST_S:
            return
        self._feed_recogniser(line)
        texts = self._recogniser.transcripts(line.opening, hurried=hurried)
        readings = [self._utterance(line, text, at) for text in texts]
        weigh = None if hurried else self._recogniser.could_be
        line.text = choose(readings, self._interpreter, weigh, line.text)
        line.decoded_to, line.hurried = line.last_voiced, hurried
        line.verdict = self._interpreter.preview(self._utterance(line, line.text, at))
        if line.spotted:
            line.opening = line.opening or self._interpreter.split_wake(line.text)[0]
        if line.verdict is NoRequest.NOT_OURS and voiced_s > _WAKE_WATCH_S and not hurried:
            line.may_wake = False

    def _end(self, line: _Line, at: datetime) -> Heard | None:
        attention = self._interpreter.attention(at)
        if attention.overhearing or self._may_be_ours(line, attention):
            self._decode(line, at)
        self._line = None
        self._recogniser.start()
        if not line.text or (line.verdict is NoRequest.NOT_OURS and not attention.overhearing):
            return None
        start, end = (line.first - 1) * FRAME_S, line.last_voiced * FRAME_S
        return Heard(self._utterance(line, line.text, at), start, end)

    def _cut(self, line: _Line, at: datetime) -> Heard | None:
        """End a line that has gone on too long. If it opens with a request, the rest is noise."""
        heard = self._end(line, at)
        self._begin(at, mid_speech=True)
        if heard is None or line.verdict is NoRequest.NOT_OURS:
            return heard
        for gap in SENTENCE_GAP.finditer(line.text):
            opening = self._utterance(line, line.text[: gap.start()], at)
            if self._interpreter.preview(opening) in (Ending.CLOSED, Ending.OPEN):
                return Heard(opening, heard.start, heard.end)
        return heard

    def _utterance(self, line: _Line, text: str, at: datetime) -> Utterance:
        return Utterance(at, text, acoustics=Acoustics(self._since(line.first), line.spotted))

    def _since(self, position: int) -> float:
        return (self._position - position) * FRAME_S
