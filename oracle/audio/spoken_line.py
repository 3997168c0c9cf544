"""A line of speech: under way, and once it has been heard."""

from concurrent.futures import Future
from dataclasses import dataclass

from oracle.audio.background_level import STANDS_OUT_DB
from oracle.audio.hush import Hush
from oracle.audio.segment import Segment
from oracle.audio.sound import FRAME_S, Samples
from oracle.audio.speakers.matching import Voiced
from oracle.core.events import Remote, Utterance
from oracle.core.listening import NoRequest
from oracle.core.requests import Ending

FADE = round(0.2 / FRAME_S)  # a word's quiet end is still the wearer's, though the room is louder
_ROOM_FRAMES = 6  # at the start of a line's sound, before its voice


@dataclass(frozen=True)
class Heard:
    utterance: Utterance
    start: float  # seconds into the stream
    end: float


@dataclass
class SpokenLine:
    """Positions count frames from the start of the stream."""

    first: int
    last_voiced: int
    sound: Segment
    room_db: float | None  # the talk that was going on when it began
    may_wake: bool
    in_window: bool = False
    last_near: int | None = None  # its last frame above the room, once it has stood out
    fed: int = 0  # how much of `sound` the recogniser has
    spotted: bool = False
    sure_of: tuple[str, ...] = ()  # wake phrases, of which a model is all but sure it heard one
    cued: bool = False
    opening: str = ""  # the wake phrase, once a decoding has confirmed it
    text: str = ""
    drafted_to: int = -1
    decoded_to: int = -1
    hurried: bool = False
    lead: float = 0  # of its least sure word over another, if it was hurried
    verdict: Ending | NoRequest = NoRequest.NOT_OURS
    match: Future[Voiced] | None = None
    matched_to: int = -1
    one_voice_to: int = 0  # how much of `sound` is known to have no change of speaker
    via: Remote | None = None
    hushed: int = 0  # of the frames up to `last_voiced`, the last few that were all but silent
    faded: bool = False  # the frame before those was so for its second half
    # While its words are from a mere hush, which may lie within a word: what they were before.
    settled: tuple[str, str, Ending | NoRequest] | None = None
    answered: str = ""  # its words when it was answered early
    answered_to: int = -1  # where its sound had stopped then

    def __post_init__(self) -> None:
        self._hush = Hush(self.sound.frames[:_ROOM_FRAMES])

    @property
    def last_sounded(self) -> int:
        return self.last_voiced - self.hushed

    @property
    def stands_answered(self) -> bool:
        return self.answered_to == self.last_sounded

    @property
    def may_be_ours(self) -> bool:
        confirmed = self.verdict is not NoRequest.NOT_OURS
        return self.in_window or confirmed or (self.spotted and self.may_wake)

    @property
    def seconds(self) -> float:
        """Since it began."""
        return (self.sound.first + len(self.sound) - self.first) * FRAME_S

    @property
    def voiced_s(self) -> float:
        return (self.last_voiced - self.first + 1) * FRAME_S

    def quiet(self, position: int) -> float:
        """For how many frames it has made no sound."""
        return position - self.last_sounded + self.faded / 2

    def cut(self, at: int) -> Segment:
        """Ends it at that frame of its sound, to be decoded afresh. Gives what came after."""
        self.sound, rest = self.sound.part(0, at), self.sound.part(at)
        self.last_voiced = self.matched_to = self.sound.first + self.sound.span[1]
        self.fed, self.decoded_to, self.opening, self.text = 0, -1, "", ""
        self.verdict, self.hushed, self.settled = NoRequest.NOT_OURS, 0, None
        return rest

    def extend(self, frame: Samples, level: float, voiced: bool) -> None:
        position = self.sound.first + len(self.sound) + 1
        if self.room_db is not None:
            margin = STANDS_OUT_DB if self.last_near is None else 0
            if level > self.room_db + margin:
                self.last_near = position
        if voiced and (self.last_near is None or position - self.last_near <= FADE):
            self._go_on(position, frame, level)
        self.sound.add(frame, self.last_voiced == position)

    def _go_on(self, position: int, frame: Samples, level: float) -> None:
        lasted = position - self.last_sounded
        hushed = 0 if self._hush.is_broken_by(frame, level, lasted) else lasted
        self.faded = self.faded if hushed else self._hush.begins_in(frame)
        if self.settled and not hushed:
            (self.opening, self.text, self.verdict), self.settled = self.settled, None
        elif self.settled and self.decoded_to == self.last_voiced:
            self.decoded_to = position
        self.last_voiced, self.hushed = position, hushed
