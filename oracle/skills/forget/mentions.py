"""The parts of a note, and the secret in one."""

import re

from oracle.common.text.line import Line
from oracle.skills.forget import grammar


def secret_in(note: str) -> tuple[str, str] | None:
    """What a PIN, password or code is for, and the secret itself."""
    line = Line(note)
    verb = next((index for index, key in enumerate(line.keys) if key in ("is", "are")), 0)
    if verb and grammar.contains("secret", line[:verb]):
        named = line[: verb - (line.key(verb - 1) == "it")]  # "…changed the code, it's 4417 now"
        return named.text(), line[verb + 1 :].text()
    return None


def clauses(note: str) -> list[str]:
    """Its parts, each of which may be a fact of its own."""
    return re.split(r",? (?:and|but) |; ", note)
