"""The voiceprints, as `voices.json` holds them, behind the privacy gate."""

import unicodedata
from collections.abc import Callable
from contextlib import AbstractContextManager

from pydantic import FiniteFloat

from oracle.errors import OracleError
from oracle.memory.document import Document, Versioned

MODEL = "resemblyzer"  # its name in the manifest
STALE = "the voiceprints are another model's; run `oracle voice forget --all`, and enrol again"

_MOST_PEOPLE = 50
_LONGEST_NAME = 60
_NOT_NAMES = frozenset(["someone", "me", "i", "you", "wearer"])

Voiceprint = tuple[FiniteFloat, ...]


class Voiceprints(Versioned):
    model: str = MODEL
    wearer: Voiceprint | None = None
    people: dict[str, Voiceprint] = {}

    @property
    def anyone(self) -> bool:
        return bool(self.by_name)

    @property
    def by_name(self) -> dict[str | None, Voiceprint]:
        """None is the wearer."""
        everyone = [(None, self.wearer), *self.people.items()]
        return {name: held for name, held in everyone if held is not None}

    def without(self, name: str | None) -> "Voiceprints":
        if name is None:
            return self.model_copy(update={"wearer": None})
        others = {k: v for k, v in self.people.items() if k.casefold() != name.casefold()}
        return self.model_copy(update={"people": others})


class Voices:
    def __init__(
        self,
        stored: Document[Voiceprints],
        exclusive: Callable[[], AbstractContextManager[None]],
        require_keeping: Callable[[], None],
    ) -> None:
        self._stored, self._exclusive, self._require_keeping = stored, exclusive, require_keeping

    @property
    def prints(self) -> Voiceprints:
        return self._stored.read()

    def learn(self, name: str | None, voiceprint: Voiceprint) -> None:
        """None is the wearer. It replaces any voiceprint of that name."""
        with self._exclusive():
            self._require_keeping()
            rest = self.prints.without(name)
            if rest.anyone and rest.model != MODEL:
                raise OracleError(STALE)
            if name is None:
                self._stored.write(Voiceprints(wearer=voiceprint, people=rest.people))
            elif len(rest.people) < _MOST_PEOPLE:
                people = rest.people | {name: voiceprint}
                self._stored.write(Voiceprints(wearer=rest.wearer, people=people))
            else:
                raise OracleError(f"{_MOST_PEOPLE} people are enrolled; forget one of them first")

    def forget(self, name: str | None) -> bool:
        """None is the wearer. Says whether there was such a voiceprint."""
        with self._exclusive():
            held = self.prints
            left = held.without(name)
            if left != held:
                self._stored.write(left)
            return left != held

    def erase(self) -> None:
        self._stored.write(Voiceprints())


def checked_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not (name.isprintable() and any(map(str.isalpha, name)) and len(name) <= _LONGEST_NAME):
        raise OracleError(
            f"a name needs a letter, and at most {_LONGEST_NAME} printable characters"
        )
    if name.casefold() in _NOT_NAMES:
        raise OracleError(f'"{name}" cannot be a name; for the wearer, give none')
    return name
