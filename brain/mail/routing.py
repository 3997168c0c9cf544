"""Where a draft would go. The hub names a contact by id, and the Brain chooses the address."""

from collections.abc import Iterable

from brain.mail.addresses import plain_address, plain_number
from brain.mail.sender import NO_ACCOUNT
from brain.sync.records import Person
from oracle.common.protocol.day import Channel, Contact, Delivery, Detail, Draft, Fate

_CHANNELS: tuple[Channel, ...] = ("text", "mail")
_UNDIALLABLE = "there is no number that a phone can dial as it stands"
_SEALED = "only your hub has its words, so say “send the draft” there"


class AddressBook:
    def __init__(self, people: Iterable[Person], *, sends_mail: bool) -> None:
        self._people = {person.id: person for person in people}
        self._sends_mail = sends_mail

    def contacts(self) -> list[Contact]:
        return [
            Contact(
                id=person.id,
                name=person.name,
                nicknames=person.nicknames,
                channels=tuple(channel for channel in _CHANNELS if self._best(person, channel)),
                details=_details(person),
                birthday=person.birthday,
            )
            for person in self._people.values()
        ]

    def route(self, draft: Draft) -> str | Delivery | None:
        """Its address or number, or why it cannot go. None leaves the number to the phone."""
        if draft.is_sealed:
            return Delivery(fate=Fate.FAILED, detail=_SEALED)
        if draft.channel == "call":
            return self._to_dial(draft) or Delivery(fate=Fate.FAILED, detail=_UNDIALLABLE)
        if draft.channel == "text" and draft.contact is None:
            return None
        if draft.channel == "mail" and not self._sends_mail:
            return NO_ACCOUNT
        person = self._people.get(draft.contact or "")
        lack = "mail address" if draft.channel == "mail" else "number"
        return (person and self._best(person, draft.channel)) or Delivery(
            fate=Fate.FAILED, detail=f"there is no {lack} for them in your contacts"
        )

    def _to_dial(self, call: Draft) -> str | None:
        if call.contact is None:
            return plain_number(call.to)
        if (person := self._people.get(call.contact)) is None:
            return None
        numbers = [each for each in person.phones if call.label in (None, person.labels.get(each))]
        return next(filter(None, map(plain_number, numbers)), None)

    def _best(self, person: Person, channel: Channel) -> str | None:
        if channel == "text":
            return next(filter(None, map(plain_number, person.phones)), None)
        usable = filter(None, map(plain_address, person.emails))
        return next(usable, None) if self._sends_mail else None


def _details(person: Person) -> tuple[Detail, ...]:
    ways = {"number": person.phones, "email": person.emails, "address": person.addresses}
    return tuple(
        Detail.model_validate({"kind": kind, "value": value, "label": person.labels.get(value)})
        for kind, values in ways.items()
        for value in values
    )
