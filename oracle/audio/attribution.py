"""Whose voice a line for the Oracle is in, given the voiceprints and the open window."""

from dataclasses import replace
from datetime import datetime

from oracle.audio.sound import RATE, Samples
from oracle.audio.speakers.likeness import UNSURE, joined
from oracle.audio.speakers.matching import Matcher, Voiced
from oracle.audio.spoken_line import SpokenLine
from oracle.core.events import Acoustics, Likeness, Utterance
from oracle.core.listening import Understanding
from oracle.core.own_requests import Toggle

_LEARNED_FROM_S = 6  # of speech, which takes about ten seconds to say


class Attribution:
    def __init__(self, matcher: Matcher, interpreter: Understanding) -> None:
        self._matcher, self._interpreter = matcher, interpreter
        self.learning: list[Samples] = []  # what the wearer has said since "learn my voice"

    def is_learning(self, at: datetime) -> bool:
        return self._interpreter.attention(at).enrolling

    def start(self, line: SpokenLine) -> None:
        """The voice is matched on another thread while the words are decoded."""
        if line.match and line.matched_to == line.last_sounded:
            return
        if line.match:
            line.match.cancel()
        prints, sound = self._interpreter.voiceprints(), line.sound.part(0)
        line.match = self._matcher.start(sound, prints, woke=line.spotted, since=line.one_voice_to)
        line.matched_to = line.last_sounded

    def voiced(self, line: SpokenLine) -> Voiced:
        self.start(line)
        assert line.match is not None
        voiced = line.match.result()
        line.one_voice_to = voiced.takeover or line.matched_to - line.sound.first
        return voiced

    def attribute(self, line: SpokenLine, said: Utterance, seconds: float) -> Utterance:
        """A wake phrase opens a window for its own voice. The rest must be in that voice."""
        voiced, prints = self.voiced(line), self._interpreter.voiceprints()
        attention = self._interpreter.attention(said.at, seconds)
        match, voice, learned = voiced.match, voiced.sample, None
        if not (reading := self._interpreter.read(said)).woke:
            if attention.voice and (attention.enrolling or prints.wearer is None):
                match = voiced.after(attention.voice)
                if match.speaker and reading.request == Toggle("incognito", True):
                    match = UNSURE  # which is obeyed: one line is too little to refuse it on
            if attention.voice and voice:
                voice = joined(voice, attention.voice)
        if attention.enrolling and match.speaker is None and match.likeness is not Likeness.UNSURE:
            self.learning.append(line.sound.speech)
            if sum(map(len, self.learning)) >= _LEARNED_FROM_S * RATE:
                learned, self.learning = self._matcher.learn(self.learning, prints), []
        heard = Acoustics(
            seconds, line.spotted, match.likeness, voice, learned, in_place_of=line.answered
        )
        return replace(said, speaker=match.speaker, acoustics=heard)
