"""The voiceprints, as `voices.json` holds them, behind the privacy gate."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from oracle.memory.document import Document, Versioned


class Voiceprints(Versioned):
    wearer: tuple[float, ...] | None = None
    people: dict[str, tuple[float, ...]] = {}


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

    def forget(self, name: str | None) -> bool:
        """None is the wearer. Says whether there was such a voiceprint."""
        with self._exclusive():
            held = self.prints
            others = {
                k: v for k, v in held.people.items() if k.casefold() != (name or "").casefold()
            }
            left = held.model_copy(update={"people": others} if name else {"wearer": None})
            if left != held:
                self._stored.write(left)
            return left != held

    def erase(self) -> None:
        self._stored.write(Voiceprints())
