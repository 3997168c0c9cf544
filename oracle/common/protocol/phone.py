"""Talk through the phone, and the alerts that ring on it. None of this is ever stored."""

from typing import Literal, Self

from pydantic import Field

from oracle.common.grammar.secrets import holds_a_secret
from oracle.common.protocol.wire import MAX_SPOKEN_CHARS, SECRET_KEPT, Id, Message

MAX_RECORDING_BYTES = 32 << 20  # two minutes of stereo WAV, with room to spare


class Speech(Message):
    """The start of some words in the Oracle's voice. Ask again with `rest` until it is empty."""

    wav: str  # in Base64
    rest: str


class Talked(Message):
    turn: dict[str, object] = {}  # as `oracle hear --json` prints it
    note: str | None = None  # why nothing was answered
    speech: Speech | None = None
    unusable: str = ""  # what is wrong with the recording


class PhoneAlert(Message):
    """What the hub has just told unasked. In private it sends only the kind."""

    id: Id
    kind: Literal["reminder", "timer", "event", "nudge", "notice"]
    primary: str = Field(default="", max_length=MAX_SPOKEN_CHARS)
    detail: str = Field(default="", max_length=MAX_SPOKEN_CHARS)
    spoken: str = Field(default="", max_length=MAX_SPOKEN_CHARS)
    private: bool = False

    def for_the_brain(self) -> Self:
        """One that holds a secret still rings on the phone."""
        if not any(map(holds_a_secret, (self.primary, self.detail, self.spoken))):
            return self
        return self.model_copy(update={"primary": SECRET_KEPT, "detail": "", "spoken": ""})

    @property
    def rings(self) -> bool:
        """Whether the wearer asked to be told, and so would want it with the app closed."""
        return self.kind in ("reminder", "timer", "event")
