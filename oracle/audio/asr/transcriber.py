"""The words of a line that may be for the Oracle, decoded again as the line grows."""

from datetime import datetime

from oracle.audio.asr import Recogniser
from oracle.audio.asr.choosing import choose, with_its_hour
from oracle.audio.asr.hours import before_an_hour
from oracle.audio.asr.names import likely_names, likely_speakers, names_in
from oracle.audio.spoken_line import SpokenLine
from oracle.common.text.sentences import sentence_ends
from oracle.core.events import Acoustics, Utterance
from oracle.core.listening import NoRequest, Understanding
from oracle.core.requests import Ending

_SHORTEST_S = 0.12
_VOUCHED = (Ending.CLOSED, Ending.FAMILIAR, NoRequest.BARE_WAKE)
_DOUBTFUL, _PLAIN = 0.3, 1.0  # leads; past the second, a careful pass does no better
_WHOLE = (Ending.CLOSED, Ending.FAMILIAR, Ending.OPEN)


class Transcriber:
    """Every line is read as if it were the wearer's. Whose it is, is settled at its end."""

    def __init__(self, recogniser: Recogniser, interpreter: Understanding) -> None:
        self._recogniser, self._interpreter = recogniser, interpreter

    def start(self) -> None:
        self._recogniser.start()

    def follow(self, line: SpokenLine) -> None:
        for frame in line.sound.frames[line.fed :]:
            self._recogniser.feed(frame)
        line.fed = len(line.sound)

    def is_current(self, line: SpokenLine, *, hurried: bool = False) -> bool:
        """Hurried words are trusted only if the grammar, or memory, vouches for all of them."""
        vouched = line.verdict in _VOUCHED and line.lead > _DOUBTFUL
        return line.decoded_to == line.last_voiced and (hurried or vouched or not line.hurried)

    def is_plain(self, line: SpokenLine, at: datetime) -> bool:
        """Whether hurried words leave a careful pass nothing to mend: no doubt, hour or name.

        A line that fits no sentence may be a command misheard: "turned off focus".
        """
        if line.verdict is Ending.UNKNOWN or line.lead < _PLAIN or before_an_hour(line.text):
            return False
        return all(name in line.text for name in self._names(line, at))

    def draft(self, line: SpokenLine) -> None:
        self.follow(line)
        self._recogniser.draft(line.opening)
        line.drafted_to = line.last_voiced

    def decode(self, line: SpokenLine, at: datetime, *, hurried: bool = False) -> None:
        if self.is_current(line, hurried=hurried) or line.voiced_s < _SHORTEST_S:
            return
        self.follow(line)
        names = [] if hurried else self._names(line, at)
        texts = self._recogniser.transcripts(line.opening, hurried=hurried, names=names)
        if line.sure_of and not (hurried or self._interpreter.split_wake(texts[0])[0]):
            texts = self._recogniser.opened_by(line.sure_of) or texts
        readings = [utterance(line, text, at) for text in texts]
        weigh = None if hurried else self._recogniser.could_be
        chosen = choose(readings, self._interpreter, weigh, line.text)
        if not hurried:
            likeliest = utterance(line, chosen, at)
            chosen = with_its_hour(likeliest, texts, self._interpreter, self._recogniser)
        line.text = self._interpreter.as_remembered(utterance(line, chosen, at))
        line.decoded_to = line.drafted_to = line.last_voiced
        line.hurried = hurried
        if hurried:
            line.lead = self._recogniser.lead(self._interpreter.split_wake(texts[0])[0])
        self.judge(line, at)
        if line.spotted:
            line.opening = line.opening or self._interpreter.split_wake(line.text)[0]

    def judge(self, line: SpokenLine, at: datetime) -> None:
        line.verdict = self._interpreter.preview(utterance(line, line.text, at))

    def first_request(self, line: SpokenLine, at: datetime) -> str:
        """If a line that went on too long opens with a request, the rest is noise."""
        for end in sentence_ends(line.text):
            opening = utterance(line, line.text[:end], at)
            if self._interpreter.preview(opening) in _WHOLE:
                return opening.text
        return line.text

    def _names(self, line: SpokenLine, at: datetime) -> list[str]:
        """None for a forgetting, which must not be steered to another name."""
        first = self._interpreter.read(utterance(line, line.text, at)).request
        if first and first.forgets:
            return []
        _, request = self._interpreter.split_wake(line.text)
        known = self._interpreter.words
        quoted = likely_speakers(request, lambda: known("speaker"))
        return quoted or likely_names(
            request, lambda: known("contact"), lambda: names_in(known("kept"))
        )


def utterance(line: SpokenLine, text: str, at: datetime) -> Utterance:
    return Utterance(at, text, acoustics=Acoustics(line.seconds, line.spotted), via=line.via)
