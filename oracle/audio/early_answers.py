"""Lets a reply start before its turn has surely ended, where the core could take it back.

The line stays open meanwhile. If the wearer goes on, it is given again, whole, in place of its
start, after the full wait. So what is finally done is what that wait would have done.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum

from oracle.audio.asr.transcriber import Transcriber, utterance
from oracle.audio.attribution import Attribution
from oracle.audio.sound import FRAME_S
from oracle.audio.spoken_line import SpokenLine
from oracle.core.events import Utterance
from oracle.core.listening import NoRequest, Revoking, Understanding
from oracle.core.requests import Ending

MAY_GO_ON = (Ending.OPEN, Ending.UNKNOWN)
_FINISHED = (Ending.CLOSED, Ending.FAMILIAR, *MAY_GO_ON)
# Frames of quiet: to decode in, to answer in once the detector agrees, and a stop within a word.
_FADED, _ENDED, _PAUSE = 0.5, 1.5, 3
_SHORT_S = 4.0  # a longer line is too dear to decode at each of those stops
_DRAFT_EVERY, _DRAFTED_S = 5, 8.0  # frames, and the longest line that is worth so much work


class Audibility(Enum):
    """How well more words would be heard under a reply, as the share of a turn's wait to keep."""

    CLEAR = 0.37  # as with an earpiece
    UNDER_ECHO = 0.7  # in whose first moments words are easily lost
    NONE = math.inf


@dataclass(frozen=True)
class _Weighed:
    """Whether a line may be answered early, as of one stop in its sound."""

    match: object  # the line's then, which is new at each stop
    text: str
    hurried: bool
    said: Utterance | None  # if it may

    def is_of(self, line: SpokenLine) -> bool:
        return self.match is line.match and (self.text, self.hurried) == (line.text, line.hurried)


class EarlyAnswers:
    def __init__(
        self,
        transcriber: Transcriber,
        voices: Attribution,
        interpreter: Understanding,
        core: Revoking,
        patience: Mapping[Ending | NoRequest, float],
    ) -> None:
        self._transcriber, self._voices, self._core = transcriber, voices, core
        self._interpreter = interpreter
        self._waits: dict[Ending | NoRequest, float] = {end: patience[end] for end in _FINISHED}
        self._weighed: _Weighed | None = None

    def steps(
        self, line: SpokenLine, position: int, at: datetime, under_a_reply: Audibility
    ) -> Iterator[Utterance | None]:
        """It pauses after each slow piece of work, since more sound may have come meanwhile."""
        quiet, transcriber = line.quiet(position), self._transcriber
        if line.answered:
            return
        if quiet < (_FADED if line.voiced_s < _SHORT_S else _PAUSE):
            if line.voiced_s < _DRAFTED_S and position - line.drafted_to >= _DRAFT_EVERY:
                transcriber.draft(line)
            return
        self._voices.start(line)
        if not transcriber.is_current(line, hurried=True):
            self._decode(line, at, hurried=True)
            yield None
        yield from self._weigh(line, at)
        misspelt = line.sure_of and line.verdict is NoRequest.NOT_OURS  # its wake phrase may be
        if (misspelt or line.verdict in self._waits) and not self._ready(line) and quiet >= _PAUSE:
            if not transcriber.is_current(line):
                self._decode(line, at, hurried=False)
                yield None
            yield from self._weigh(line, at)
        if not ((said := self._ready(line)) and said.acoustics):
            return
        least = _ENDED if position > line.last_voiced else _PAUSE  # the detector may hold on
        if quiet >= max(self._wait_s(line, said, under_a_reply) / FRAME_S - 0.5, least):
            line.answered, line.answered_to, line.settled = line.text, line.last_sounded, None
            transcriber.start()  # or its memory is held while the reply is rendered, at the peak
            line.fed = 0
            heard = replace(said.acoustics, seconds=line.seconds, is_early=True)
            yield replace(said, at=at, acoustics=heard)

    def _wait_s(self, line: SpokenLine, said: Utterance, under_a_reply: Audibility) -> float:
        """A question that is cut short loses nothing. An order would lose its "… thirty"."""
        ending, request = line.verdict, self._interpreter.read(said).request
        asks = request is not None and request.is_a_question
        if under_a_reply is Audibility.CLEAR:
            ending = Ending.FAMILIAR if asks and ending is Ending.OPEN else ending
        elif ending in MAY_GO_ON and not asks:
            return math.inf
        return self._waits[ending] * under_a_reply.value

    def _ready(self, line: SpokenLine) -> Utterance | None:
        return self._weighed.said if self._weighed and self._weighed.is_of(line) else None

    def _weigh(self, line: SpokenLine, at: datetime) -> Iterator[None]:
        if line.verdict in self._waits and not (self._weighed and self._weighed.is_of(line)):
            trusted = self._transcriber.is_current(line) or self._transcriber.is_plain(line, at)
            said = self._if_revocable(line, at) if trusted else None
            self._weighed = _Weighed(line.match, line.text, line.hurried, said)
            yield None

    def _decode(self, line: SpokenLine, at: datetime, *, hurried: bool) -> None:
        line.settled = line.settled or (line.opening, line.text, line.verdict)
        self._transcriber.decode(line, at, hurried=hurried)

    def _if_revocable(self, line: SpokenLine, at: datetime) -> Utterance | None:
        voices = self._voices
        if voices.is_learning(at) or voices.voiced(line).takeover:
            return None
        said = voices.attribute(line, utterance(line, line.text, at), line.seconds)
        familiar = line.verdict is Ending.FAMILIAR
        return said if self._core.is_revocable(said, familiar=familiar) else None
