"""What a hub and a Brain say to each other.

Unknown keys are dropped, so an optional one can be added freely. Any other change needs a new
version in `versions`.
"""

from enum import StrEnum, auto
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from oracle.common.protocol.switches import Switch
from oracle.common.text.words import MAX_LINE_CHARS

SERVICE_TYPE = "_dreamlayer._tcp.local."  # its TXT record holds `id`, the Brain's identity
TOKEN_HEADER = "X-DreamLayer-Token"
SEQUENCE_HEADER = "X-DreamLayer-Sequence"  # a push no newer than the device's last is ignored
REVOKED_HEADER = "X-DreamLayer-Revoked"  # on a 401: the token is not merely unknown
NDJSON = "application/x-ndjson"
MAX_SPOKEN_CHARS = 10 * MAX_LINE_CHARS

Role = Literal["hub", "phone"]
Tier = Literal["device", "brain", "cloud"]
Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]{1,100}$")]
_Clipped = Annotated[str, Field(max_length=200)]


class Message(BaseModel):
    model_config = ConfigDict(frozen=True)


SECRET_KEPT = "(Holds something secret. Its words stay on the hub.)"


class Sealable(Message):
    """If its words hold a secret, the Brain has a fixed line for them, and a sealed copy."""

    worded_in: ClassVar[str] = "text"
    # The id of a recovery key's lock, a dot, and what that sealed, in Base64.
    sealed: str | None = Field(default=None, max_length=32_000, exclude_if=lambda held: not held)

    @property
    def wording(self) -> str:
        return str(getattr(self, self.worded_in))

    @property
    def is_sealed(self) -> bool:
        return bool(self.sealed) and self.wording == SECRET_KEPT

    def reworded(self, wording: str, sealed: str | None = None) -> Self:
        return self.model_copy(update={self.worded_in: wording, "sealed": sealed})


class PairingRequest(Message):
    code: str = Field(max_length=2_000)
    role: Role
    name: str = Field(default="", max_length=100)
    replace: bool = False  # a hub may take the place of the wearer's other one
    in_use: bool = False  # the hub is paired, and holds its wearer's words
    previous: str = Field(default="", max_length=64)  # the SHA-256 of this hub's last token


class Paired(Message):
    token: str
    device: str
    wearer: str
    replaced: bool = False  # another hub was revoked for this one


class SwitchState(Message):
    """As in effect: in incognito, `cloud` is false whatever the wearer chose."""

    switches: dict[str, bool]
    focus_until: AwareDatetime | None = None
    tightenings: dict[str, int] = {}  # how often each was moved toward privacy at the hub


class SetSwitch(Message):
    type: Literal["set_switch"] = "set_switch"
    switch: Switch
    on: bool
    # The switch's tightenings when this was asked, which the Brain fills in.
    seen: int = Field(default=0, exclude_if=lambda seen: not seen)


class ForgetItem(Message):
    """One entry of the profile. `observations` resets the count, and needs no value."""

    type: Literal["forget"] = "forget"
    field: Literal["name", "interests", "people", "preferences", "observations"]
    value: str = Field(default="", max_length=MAX_LINE_CHARS)


class EraseEverything(Message):
    type: Literal["erase"] = "erase"


class SendExport(Message):
    """Asks the hub for all that it holds. The receipt carries it, and the Brain stores none."""

    type: Literal["export"] = "export"


class SendMoments(Message):
    """Asks for a rewind. The receipt's `export` is `{"moments": [...]}`, which is not stored."""

    type: Literal["moments"] = "moments"
    start: AwareDatetime
    end: AwareDatetime


class ChangePlan(Message):
    type: Literal["plan"] = "plan"
    plan: str = Field(min_length=1, max_length=MAX_LINE_CHARS)  # its id, or a synced one's UID
    change: Literal["done", "cancel", "restore"]
    # Which time is done, of one that repeats.
    occurrence: AwareDatetime | None = Field(default=None, exclude_if=lambda at: at is None)


class ChangeList(Message):
    """The phone names the change and any item that it adds, so it may send either again."""

    type: Literal["list"] = "list"
    id: Id
    list: str = Field(min_length=1, max_length=80)
    change: Literal["add", "tick", "untick", "remove"]
    item: Id
    text: str = Field(default="", max_length=300)  # of an item that the hub has yet to confirm


class ClearMissed(Message):
    type: Literal["clear_missed"] = "clear_missed"
    notices: list[Id] = Field(min_length=1, max_length=2_000)


class Sighting(Message):
    """Where another program saw a thing."""

    type: Literal["sighting"] = "sighting"
    thing: str = Field(pattern=r"\w", max_length=200)
    place: str = Field(pattern=r"\w", max_length=500)
    at: AwareDatetime


class ForgetLearned(Message):
    """`rapport` is all the signals, observations and facts, and needs no id. History stays."""

    type: Literal["unlearn"] = "unlearn"
    what: Literal["conversation", "fact", "observation", "rapport"]
    id: Id | None = None


class ForgetNote(Message):
    """A note or a place, with its earlier values. It holds no word, so it may wait on the Brain."""

    type: Literal["forget_note"] = "forget_note"
    id: Id


Forgettable = Annotated[
    ForgetItem | ForgetLearned | ForgetNote | EraseEverything, Field(discriminator="type")
]


class SendCount(Message):
    """Asks what a forgetting would remove. The receipt's `export` is `{"counts", "summary"}`."""

    type: Literal["count"] = "count"
    of: Forgettable


class SendWords(Message):
    """Asks how notes were taught. The receipt's `export` is `{"words": {...}}`, by exchange."""

    type: Literal["words"] = "words"
    exchanges: list[Id] = Field(max_length=200)


class SendNotes(Message):
    """Asks for notes and places, newest first. The receipt's `export` is a `NotePage`."""

    type: Literal["notes"] = "notes"
    q: _Clipped = ""
    only: Literal["note", "place"] | None = None
    limit: int = Field(default=50, ge=1, le=10_000)


class EditNote(Message):
    """Refused unless the note reads `was`, or `text` already. The `export` is a `ShownNote`."""

    type: Literal["edit_note"] = "edit_note"
    id: Id
    was: str = Field(max_length=4 * MAX_LINE_CHARS)
    text: str = Field(max_length=MAX_LINE_CHARS)


class Talk(Message):
    """A line for the Oracle. The receipt's `export` is a `Talked`."""

    type: Literal["talk"] = "talk"
    text: str = Field(default="", max_length=MAX_LINE_CHARS)
    recorded: bool = False  # the hub fetches the sound from `recordings/ID`, once
    aloud: bool = False  # the start of the reply is wanted as sound


class SendSpeech(Message):
    """Asks for words in the Oracle's voice. The receipt's `export` is a `Speech`."""

    type: Literal["speech"] = "speech"
    text: str = Field(min_length=1, max_length=MAX_SPOKEN_CHARS)
    goes_on: bool = False  # it is the `rest` of an earlier one


class GetReady(Message):
    """The wearer is about to talk, so a hub with no sound card loads its models."""

    type: Literal["ready"] = "ready"


class Observed(Message):
    """What an observer makes of one line of the wearer's, be it a rule or a model."""

    sentiment: Literal["negative", "neutral", "positive"] = "neutral"
    substantive: bool = False
    formality: Literal["low", "medium", "high"] = "medium"
    topics: list[Annotated[str, Field(max_length=40)]] = Field(default=[], max_length=5)
    observation: str = Field(default="", max_length=160)  # on how they talk, in plain words


class Studied(Message):
    """What a model made of an exchange. The hub keeps only what the wearer's words support."""

    type: Literal["studied"] = "studied"
    exchange: Id
    observed: Observed | None = None
    facts: list[Annotated[str, Field(max_length=300)]] = Field(default=[], max_length=10)


Thumb = Literal["up", "down"]
Ending = Literal["finished", "idle", "dismissed", "ignored"]
_Said = Annotated[str, Field(max_length=MAX_LINE_CHARS)]
_Subject = Annotated[str, Field(max_length=100)]


class ThreadTurn(Message):
    id: Id
    at: AwareDatetime
    said: _Said
    reply: _Said
    tier: Tier = "brain"


class ThreadReport(Message):
    """A thread of the feed was given a thumb, or has closed. Only then does it carry its turns.

    The facts, interests and dislikes are proposals. The hub keeps those that the turns support.
    """

    type: Literal["thread"] = "thread"
    thread: Id
    number: int  # rises with each report on one thread
    at: AwareDatetime
    topic: _Subject
    opener: _Said
    thumb: Thumb | None = None
    ending: Ending | None = None
    summary: _Said = ""
    turns: list[ThreadTurn] = Field(default=[], max_length=200)
    facts: list[Annotated[str, Field(max_length=300)]] = Field(default=[], max_length=10)
    interests: list[_Subject] = Field(default=[], max_length=5)
    dislikes: list[_Subject] = Field(default=[], max_length=5)
    ongoing: bool = False


Change = (
    SetSwitch
    | ForgetItem
    | EraseEverything
    | ChangePlan
    | ChangeList
    | ClearMissed
    | Sighting
    | ForgetLearned
    | ForgetNote
    | Studied
    | ThreadReport
)
# These go to a running hub or not at all. The Brain stores neither them nor their answers.
Showing = SendExport | SendMoments | SendCount | SendWords | SendNotes | EditNote
Talking = Talk | SendSpeech | GetReady
Live = Showing | Talking
Action = Annotated[Change | Live, Field(discriminator="type")]


class HubRequest(Message):
    """Something that a phone asks of the hub. It is pending until the hub's receipt arrives."""

    id: str
    action: Action


class HubRequests(Message):
    """All that are pending, oldest first. The WebSocket sends this whenever it changes."""

    items: list[HubRequest]
    news: str = ""  # the revision of the news, which changes whenever they may have
    replica: str = ""  # changes with the devices that are paired, and with the Brain's deletions


class Receipt(Message):
    ok: bool
    detail: str = ""  # why not, for the phone to show
    export: dict[str, object] | None = None


class Background(Message):
    """What a model is told besides the question. Each part is capped, so its size stays flat."""

    profile: str = Field(default="", max_length=600)
    brief: str = Field(default="", max_length=400)
    summary: str = Field(default="", max_length=300)
    turns: list[tuple[_Clipped, _Clipped]] = Field(default=[], max_length=8)  # said, and reply


class Question(Message):
    query: str = Field(min_length=1, max_length=MAX_LINE_CHARS)
    cloud: bool | None = None  # a hub's own switch, fresher than the mirror; ignored from a phone
    consented: bool = True  # it followed a wake directly, or the wearer said yes to sending it
    personal: bool = False  # the hub knows that it is about the wearer's life or people
    casual: bool = False  # a remark and not a question, for the small model
    sentences: int = Field(default=2, ge=1, le=4)  # at most, in the answer
    background: Background | None = None  # reaches the cloud only with `share_profile`


class Source(Message):
    """A quotation. One from a file has `file`; `at` is then when the file last changed."""

    at: AwareDatetime | None = None
    speaker: str | None = None
    text: str
    file: str | None = None


class Held(StrEnum):
    """Why the cloud did not answer. Where several hold, the first of these."""

    INCOGNITO = auto()
    PERSONAL = auto()
    WEARER_SWITCH = auto()
    BRAIN_SWITCH = auto()
    NOT_CONFIGURED = auto()
    BUDGET = auto()
    NEEDS_CONSENT = auto()
    FAILED = auto()


class Sentence(Message):
    """Streamed ahead of the answer to a client that accepts NDJSON."""

    sentence: str
    tier: Tier


class Answer(Message):
    """A miss has empty `text`. Otherwise it is the streamed sentences, joined by spaces."""

    text: str = ""
    tier: Tier | None = None
    sources: list[Source] = []
    confidence: float = 0
    complete: bool = True  # false if the model broke off or ran out of time part of the way
    held: Held | None = None
    needs_model: bool = False  # on a miss: it was for a language model, and the Brain has none
    closest: list[Source] = []  # on a miss: near matches, which are not answers
