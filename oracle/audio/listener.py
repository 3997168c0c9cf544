"""Frames in, utterances out: the wake cascade, and the decision that a turn has ended.

All timing counts frames, so a file and a microphone give the same result. Decoding starts as soon
as the voice stops; by the time the words are known, the silence has usually been long enough.
"""

from collections import deque
from collections.abc import Callable
from datetime import datetime

from oracle.audio.asr.transcriber import Transcriber, utterance
from oracle.audio.attribution import Attribution
from oracle.audio.background_level import STANDS_OUT_DB, BackgroundLevel
from oracle.audio.early_answers import MAY_GO_ON, Audibility, EarlyAnswers
from oracle.audio.overhearing import Overhearing
from oracle.audio.segment import Segment
from oracle.audio.settings import TurnSettings
from oracle.audio.sound import FRAME_S, Samples, level_db
from oracle.audio.speakers.matching import Matcher
from oracle.audio.spoken_line import FADE, Heard, SpokenLine
from oracle.audio.vad import VoiceActivity
from oracle.audio.wake.spotter import WakeSpotter
from oracle.common.text.words import words
from oracle.core.events import Overheard, Utterance, WakePause
from oracle.core.listening import NoRequest, Revoking, Understanding
from oracle.core.requests import Ending

_PRE_ROLL = round(0.3 / FRAME_S)
_DECODE_AFTER_S = 0.06
_RECHECK_AFTER_S = 0.3
_LINE_GAP_S = 0.4  # a pause this long separates two lines that are not for the Oracle
_WAKE_WATCH_S = 2.5  # room for "um, okay DreamLayer"
_WAKE_WATCH = round(_WAKE_WATCH_S / FRAME_S)


class Listener:
    def __init__(
        self,
        vad: VoiceActivity,
        spotter: WakeSpotter,
        transcriber: Transcriber,
        matcher: Matcher,
        overhearing: Overhearing,
        interpreter: Understanding,
        timing: TurnSettings,
        revoking: Revoking | None = None,
    ) -> None:
        """With a core that is `revoking`, a line may be given before its turn has ended."""
        self._vad, self._spotter, self._transcriber = vad, spotter, transcriber
        self._voices, self._overhearing = Attribution(matcher, interpreter), overhearing
        self._interpreter, self._longest_s = interpreter, timing.longest_s
        self._patience: dict[Ending | NoRequest, float] = {
            Ending.CLOSED: timing.closed_s,
            Ending.FAMILIAR: timing.familiar_s,
            Ending.OPEN: timing.open_s,
            Ending.UNKNOWN: timing.unknown_s,
            Ending.TRAILING: timing.trailing_s,
            NoRequest.BARE_WAKE: timing.after_wake_s,
            NoRequest.NOT_OURS: _LINE_GAP_S,
        }
        self._early = revoking and EarlyAnswers(
            transcriber, self._voices, interpreter, revoking, self._patience
        )
        self._ready: deque[Heard | WakePause] = deque()
        self._start_stream()

    def reset(self) -> None:
        """Drop all audio and all talk not yet delivered, and start a new stream."""
        self._overhearing.drop()
        self._ready.clear()
        self._voices.learning.clear()
        self._start_stream()

    def break_off(self, at: datetime) -> None:
        """Start a new stream. Talk is still written down; half a request is dropped."""
        line = self._line
        ours = line.sound.first if line and line.may_be_ours else None
        self._ready += self._overhearing.end(at, ours)
        self._start_stream()

    @property
    def hears_speech(self) -> bool:
        return self._line is not None

    @property
    def may_be_addressed(self) -> bool:
        return self._line is not None and self._line.may_be_ours

    @property
    def may_go_on(self) -> bool:
        """Whether a line has been answered early, and its turn has yet to end."""
        return self._line is not None and bool(self._line.answered)

    @property
    def has_gone_on(self) -> bool:
        return self._line is not None and self.may_go_on and not self._line.stands_answered

    @property
    def has_overheard(self) -> bool:
        return self._overhearing.has_written

    def overheard(self) -> list[Overheard]:
        """What a live listener has written down in the background since it was last asked."""
        return self._overhearing.take()

    def feed(self, frame: Samples, at: datetime) -> Heard | WakePause | None:
        self._position += 1
        self._recent.append(frame)
        voiced, level = self._vad.hears(frame), level_db(frame)
        self._background.add(level, voiced)
        self._overhearing.add(frame, voiced)
        if self._voices.learning and not self._line and not self._voices.is_learning(at):
            self._voices.learning.clear()
        if self._line and not (voiced and self._breaks_in(self._line, level)):
            self._extend(self._line, frame, level, voiced, at)
            self._decide(self._line, at)
        elif voiced:
            self._begin(at)
        line = self._line
        if line and line.may_be_ours:
            self._overhearing.give_way()
        elif not (line and self._watches(line)):
            self._ready += self._overhearing.finished(at)
        return self._ready.popleft() if self._ready else None

    def hurry(
        self,
        at: datetime,
        under_a_reply: Audibility = Audibility.CLEAR,
        is_idle: Callable[[], bool] = lambda: True,
    ) -> Heard | None:
        """Work towards an early answer for as long as no frame is waiting."""
        line, early = self._line, self._early
        if not (early and line and line.may_be_ours) or self._ready:
            return None
        for said in early.steps(line, self._position, at, under_a_reply):
            if said or not is_idle():
                return _heard(line, said) if said else None
        return None

    def finish(self, at: datetime) -> list[Heard]:
        """The stream has ended, and so has any line."""
        while self._line:
            self._end(self._line, at)
        self.break_off(at)
        ready, self._ready = self._ready, deque()
        return [event for event in ready if isinstance(event, Heard)]

    def _start_stream(self) -> None:
        self._vad.reset()
        self._transcriber.start()
        self._overhearing.start_stream()
        self._position = 0
        self._recent: deque[Samples] = deque(maxlen=_PRE_ROLL + 1)
        self._background = BackgroundLevel()
        self._line: SpokenLine | None = None

    def _begin(self, at: datetime, *, mid_speech: bool = False) -> None:
        may_wake = not mid_speech and self._interpreter.attention(at).wake_phrase
        audio, now = [] if mid_speech else list(self._recent), self._position
        sound = Segment(now - len(audio), audio, [n == 1 for n in range(len(audio), 0, -1)])
        self._open(SpokenLine(now, now, sound, self._background.peak(), may_wake))

    def _open(self, line: SpokenLine) -> None:
        self._line = line
        self._transcriber.start()
        if line.may_wake:
            self._spotter.start()
            line.spotted = any(map(self._spotter.feed, line.sound.frames[:_WAKE_WATCH]))

    def _breaks_in(self, line: SpokenLine, level: float) -> bool:
        """Whether a much nearer voice has started over talk that is not for the Oracle."""
        if line.last_near is not None or (line.spotted and line.may_wake):
            return False
        if self._position - line.first <= FADE:
            return False
        room = self._background.peak()
        return room is not None and level > room + STANDS_OUT_DB

    def _watches(self, line: SpokenLine) -> bool:
        return line.may_wake and self._since(line.first) <= _WAKE_WATCH_S

    def _extend(
        self, line: SpokenLine, frame: Samples, level: float, voiced: bool, at: datetime
    ) -> None:
        line.extend(frame, level, voiced)
        attention = self._interpreter.attention(at)
        line.in_window |= attention.window_open
        if not attention.overhearing:
            self._overhearing.drop()
        if self._watches(line) and self._spotter.feed(frame):
            line.sure_of = self._spotter.sure_of
            if not line.spotted:
                line.spotted = True
                self._transcriber.judge(line, at)

    def _decide(self, line: SpokenLine, at: datetime) -> None:
        silence, length = self._since(line.last_voiced), self._since(line.first)
        if silence >= _DECODE_AFTER_S:
            line.settled = None
        if line.may_be_ours and not line.stands_answered:
            self._transcriber.follow(line)
            if silence:
                self._voices.start(line)
            unconfirmed = line.spotted and line.may_wake and line.verdict is NoRequest.NOT_OURS
            if silence >= self._recheck_after_s(line) or (
                unconfirmed and length > 2 * _WAKE_WATCH_S
            ):
                self._transcriber.decode(line, at)
                if line.verdict is NoRequest.NOT_OURS and line.voiced_s > _WAKE_WATCH_S:
                    line.may_wake = False
            elif silence >= _DECODE_AFTER_S:
                self._transcriber.decode(line, at, hurried=True)
        paused = line.may_be_ours and silence >= _DECODE_AFTER_S
        taken_over = paused and self._voices.voiced(line).takeover
        if taken_over or silence >= self._patience[line.verdict]:
            self._end(line, at)
        elif length >= self._longest_s:
            self._end(line, at, cut=True)
            if not self._line:
                self._begin(at, mid_speech=True)
        elif line.verdict is NoRequest.BARE_WAKE and silence >= _LINE_GAP_S and not line.cued:
            line.cued = True
            if self._voices.voiced(line).match.speaker is None:
                self._ready.append(WakePause(at))

    def _recheck_after_s(self, line: SpokenLine) -> float:
        """If `hurry` will judge the need, a backlog of frames must not do it first."""
        hurried = self._early and not line.answered and line.verdict in MAY_GO_ON
        return self._patience[line.verdict] if hurried else _RECHECK_AFTER_S

    def _end(self, line: SpokenLine, at: datetime, *, cut: bool = False) -> None:
        """If a second voice ran on into it, what that voice said is the start of the next line."""
        rest, in_window = None, line.in_window
        if line.may_be_ours and not line.stands_answered:
            if takeover := self._voices.voiced(line).takeover:
                rest, cut = line.cut(takeover), False
                self._transcriber.start()
            self._transcriber.decode(line, at)
        self._line = None
        self._transcriber.start()
        ours = bool(line.text) and line.verdict is not NoRequest.NOT_OURS
        noise = in_window and not line.text
        self._ready += (
            self._overhearing.end(at, line.sound.first)
            if ours or noise or line.answered
            else self._overhearing.finished(at)
        )
        if ours and words(line.text) != words(line.answered):
            said = utterance(
                line, self._transcriber.first_request(line, at) if cut else line.text, at
            )
            said = self._voices.attribute(line, said, self._since(line.first))
            self._ready.append(_heard(line, said))
        if rest:
            start, stop = (rest.first + position for position in rest.span)
            may_wake = self._interpreter.attention(at).wake_phrase
            self._open(SpokenLine(start + 1, stop, rest, None, may_wake, in_window))

    def _since(self, position: int) -> float:
        return (self._position - position) * FRAME_S


def _heard(line: SpokenLine, said: Utterance) -> Heard:
    return Heard(said, (line.first - 1) * FRAME_S, line.last_voiced * FRAME_S)
