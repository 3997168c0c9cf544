"""What the wearer can ask of this skill. A slot that is None was left out."""

from dataclasses import dataclass, field

from oracle.core.requests import INTERNAL, Teach


@dataclass(frozen=True)
class Note(Teach):
    """A fact to keep: "my locker is 42"."""

    is_revocable = True
    # It was simply stated, with no "remember".
    unbidden: bool = field(default=False, compare=False, metadata=INTERNAL)
    # The wearer asked for "a note", so what they go on to say is no preference.
    by_name: bool = field(default=False, compare=False, metadata=INTERNAL)
    # With no value yet: the PIN, password or code that was named, and is still to be given.
    of: str = field(default="", compare=False, metadata=INTERNAL)
