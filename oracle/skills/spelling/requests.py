"""What the wearer can ask of this skill. A slot that is None was left out."""

from dataclasses import dataclass, field

from oracle.core.requests import INTERNAL, Intent

MY_NAME, EVERY_LETTER = "my name", "letters"


@dataclass(frozen=True)
class Spell(Intent):
    is_revocable = True
    word: str | None
    counts: str = field(default="", metadata=INTERNAL)  # a letter, or EVERY_LETTER

    @property
    def topic(self) -> str:
        return self.word or ""
