"""The voiceprints, as `voices.json` holds them."""

import hashlib
import unicodedata

from pydantic import FiniteFloat

from oracle.common.errors import OracleError
from oracle.common.storage.document import Versioned

MODEL = "resemblyzer"  # its name in the manifest
STALE = "the voiceprints are another model's; run `oracle voice forget --all`, and enrol again"

_LONGEST_NAME = 60
_NOT_NAMES = frozenset(["someone", "me", "i", "you", "wearer"])

Voiceprint = tuple[FiniteFloat, ...]


class Voiceprints(Versioned):
    version: int = 3
    model: str = MODEL
    offered: bool = False  # the Oracle has said once that it can learn the wearer's voice
    wearer: Voiceprint | None = None
    people: dict[str, Voiceprint] = {}
    keys: dict[str, str] = {}  # by folded name, and "" for the wearer

    @property
    def anyone(self) -> bool:
        return bool(self.by_name)

    @property
    def by_name(self) -> dict[str | None, Voiceprint]:
        """None is the wearer."""
        everyone = [(None, self.wearer), *self.people.items()]
        return {name: held for name, held in everyone if held is not None}

    def without(self, name: str | None) -> "Voiceprints":
        keys = {k: v for k, v in self.keys.items() if k != _folded(name)}
        if name is None:
            return self.changed(wearer=None, keys=keys)
        others = {k: v for k, v in self.people.items() if _folded(k) != _folded(name)}
        return self.changed(people=others, keys=keys)

    def keyed(self, name: str | None, key: str) -> "Voiceprints":
        return self.changed(keys=self.keys | {_folded(name): key})

    def key_of(self, name: str | None) -> str | None:
        """It holds no name, and outlasts enrolling again, so it finds any print in a backup."""
        prints = (held for each, held in self.by_name.items() if _folded(each) == _folded(name))
        digests = (hashlib.sha256(repr(held).encode()).hexdigest()[:16] for held in prints)
        return self.keys.get(_folded(name)) or next(digests, None)


def _folded(name: str | None) -> str:
    return (name or "").casefold()


def checked_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not (name.isprintable() and any(map(str.isalpha, name)) and len(name) <= _LONGEST_NAME):
        raise OracleError(
            f"a name needs a letter, and at most {_LONGEST_NAME} printable characters"
        )
    if name.casefold() in _NOT_NAMES:
        raise OracleError(f'"{name}" cannot be a name; for the wearer, give none')
    return name
