"""The voiceprints, which never leave the hub."""

from collections.abc import Iterator, Mapping

from oracle.common.errors import OracleError
from oracle.common.sources import new_source
from oracle.core.voiceprints import MODEL, STALE, Voiceprint, Voiceprints
from oracle.privacy.guard import Guard
from oracle.privacy.items import Item, Role, Selection, Target
from oracle.privacy.store import Store

VOICE = "voiceprint"

_MOST_PEOPLE = 50


class Voices(Store):
    name = "voices"

    def __init__(self, guard: Guard) -> None:
        self._guard, self._stored = guard, guard.known_document("voices.json", Voiceprints())

    @property
    def prints(self) -> Voiceprints:
        return self._stored.read()

    def learn(self, name: str | None, voiceprint: Voiceprint) -> None:
        """None is the wearer. It replaces any voiceprint of that name."""
        with self._guard.exclusive():
            self._guard.require_keeping()
            rest = self.prints.without(name).keyed(name, self.prints.key_of(name) or new_source())
            if rest.anyone and rest.model != MODEL:
                raise OracleError(STALE)
            if name is None:
                self._stored.write(rest.changed(model=MODEL, wearer=voiceprint, offered=True))
            elif len(rest.people) < _MOST_PEOPLE:
                people = rest.people | {name: voiceprint}
                self._stored.write(rest.changed(model=MODEL, people=people))
            else:
                raise OracleError(f"{_MOST_PEOPLE} people are enrolled; forget one of them first")

    def note_offer(self) -> None:
        with self._guard.exclusive():
            self._stored.write(self.prints.changed(offered=True))

    def items(self, target: Target) -> Iterator[Item]:
        """A voiceprint is no one's words, so only a person's name finds it."""
        for name in self.prints.by_name if target.speakers is None else ():
            key = f"voice.{self.prints.key_of(name)}"
            yield Item(self.name, key, Role.THING, VOICE, name or "", None)

    def remove(self, selection: Selection) -> None:
        left = self.prints
        for item in selection.of(self.name):
            left = left.without(item.text or None)
        if left != self.prints:
            self._stored.write(left)

    def erase(self) -> None:
        with self._guard.housekeeping():
            self._stored.write(Voiceprints(offered=self.prints.offered))

    def export(self) -> Mapping[str, object]:
        prints = self.prints
        return {"voices": {"wearer": prints.wearer is not None, "people": list(prints.people)}}
