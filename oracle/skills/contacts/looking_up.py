"""Answers from a contact's card. What no card has is asked of the notes, like any question."""

from dataclasses import replace

from hardware.cards import ListCard
from oracle.common.protocol.day import Contact
from oracle.common.protocol.wire import Source
from oracle.common.text.phrases import capital, counted, listed, sentence
from oracle.core.guessing import Guessing
from oracle.core.outcomes import Context, Outcome, declined
from oracle.core.own_requests import Ask
from oracle.core.skill_set import SkillSet
from oracle.skills.agenda.book import DayBook
from oracle.skills.answers.fitting import answering
from oracle.skills.contacts import finding
from oracle.skills.contacts import replies as say
from oracle.skills.contacts.reading import gives_a_detail
from oracle.skills.contacts.replies import ContactLine
from oracle.skills.contacts.requests import CountContacts, LookUp, Wanted

_MOST_TOLD = 3  # people, in answer to "both" or "all"
_MOST_LINES = 40  # on a card
_ON_A_CARD = (Wanted.NUMBER, Wanted.EMAIL, Wanted.ADDRESS, Wanted.BIRTHDAY)


def look_up(request: LookUp, context: Context) -> Outcome:
    reaches = not (request.guessed or {Wanted.NUMBER, Wanted.EMAIL}.isdisjoint(request.wanted))
    lacks_a_book = reaches and not context.gate[DayBook].contact_names
    if request.guessed and not context.awaited:
        request = replace(request, asked=context.said, guessed=False)
    if request.person is None:
        return Outcome(ContactLine.ASK_WHOSE, awaits=request)
    if not (found := finding.meant(request, context, by_ear=False)):
        alike = finding.meant(request, context)
        missed = _from_cards(request, alike, context) if alike else None
        return _from_memory(request, context, missed, known=bool(alike), lacks_a_book=lacks_a_book)
    outcome = _from_cards(request, found, context)
    if not outcome.served:
        return _from_memory(request, context, outcome, known=True)
    return _with_any_note(outcome, request, context) if outcome.sources else outcome


def _with_any_note(outcome: Outcome, request: LookUp, context: Context) -> Outcome:
    """A number or an address that the wearer gave may be newer than the card's."""
    if not set(request.wanted) <= {Wanted.NUMBER, Wanted.EMAIL, Wanted.ADDRESS}:
        return outcome
    for told in answering(request.asked, context):
        if gives_a_detail(told.note):
            reply = f"{outcome.reply} You told me “{told.note}”."
            sources = (*outcome.sources, Source(at=told.at, text=told.note))
            return replace(outcome, reply=reply, sources=sources)
    return outcome


def _from_cards(request: LookUp, found: list[Contact], context: Context) -> Outcome:
    told = [_told(request, contact, context) for contact in found]
    if not any(told):
        names = listed([contact.name for contact in found[:_MOST_TOLD]])
        lacking = " or ".join(say.noun(wanted) for wanted in request.wanted)
        return declined(f"Your contacts have no {lacking} for {names}.")
    if len(found) > 1 and not (request.every and len(found) <= _MOST_TOLD):
        return finding.ask_which(request, found)
    lines = [
        line or f"Your contacts have none for {contact.name}."
        for contact, line in zip(found, told, strict=True)
    ]
    # As a quotation, it stays out of the history that the Brain and its models can read.
    sources = tuple(Source(text=line) for line in lines)
    return Outcome(" ".join(lines), sources=sources, cards=tuple(map(_card, found)))


def _told(request: LookUp, contact: Contact, context: Context) -> str:
    """Empty if the card has none of what is wanted."""
    if Wanted.DETAILS in request.wanted:
        lines = [_one(wanted, None, contact, context) or "" for wanted in _ON_A_CARD]
        return _named_once(lines, contact) or f"{contact.name} is a contact, with no details."
    found = {wanted: _one(wanted, request.label, contact, context) for wanted in request.wanted}
    lines = [line or f"I have no {say.noun(wanted)}." for wanted, line in found.items()]
    return _named_once(lines, contact) if any(found.values()) else ""


def _named_once(lines: list[str], contact: Contact) -> str:
    whose = f"{contact.name}'s"
    before, first, rest = " ".join(filter(None, lines)).partition(whose)
    return before + first + rest.replace(whose, "The")


def _one(wanted: Wanted, label: str | None, contact: Contact, context: Context) -> str | None:
    name, birthday = contact.name, contact.birthday
    if wanted is Wanted.BIRTHDAY:
        return say.birthday_of(name, birthday, context.local) if birthday else None
    if wanted is Wanted.AGE:
        return say.age_of(name, birthday, context.local.date()) if birthday else None
    if not (details := [each for each in contact.details if each.kind == wanted.value]):
        return None
    preferred = label or ("home" if wanted is Wanted.ADDRESS else None)
    best = next((each for each in details if each.label == preferred), details[0])
    sort = best.label if label or len(details) > 1 or best.label == "work" else None
    line = sentence(f"{name}'s {say.noun(wanted, sort)} is", say.shown(best))
    lacks = label and best.label != label
    return f"None is marked as {label}. {line}" if lacks else line


def _card(contact: Contact) -> ListCard:
    lines = [f"{capital(each.label or each.kind)}: {say.shown(each)}" for each in contact.details]
    lines += [f"Birthday: {say.born(contact.birthday)}"] if contact.birthday else []
    return ListCard(contact.name, tuple(lines[:_MOST_LINES]))


def _from_memory(
    request: LookUp,
    context: Context,
    if_missed: Outcome | None,
    *,
    known: bool,
    lacks_a_book: bool = False,
) -> Outcome:
    """A question about one of the contacts stays at home."""
    gate, asked = context.gate, request.asked
    # No guess fits, so the reader only judges whether it is personal.
    ask = gate[Guessing].read(
        Ask(asked, sounds_personal=known), context.local, fits=lambda _: False
    )

    def settled(outcome: Outcome) -> Outcome:
        if then := outcome.then:
            return replace(outcome, then=lambda result: settled(then(result)))
        if outcome.missed and lacks_a_book:
            return replace(outcome, reply=f"{ContactLine.NONE_SYNCED} {outcome.reply}", terse="")
        return if_missed if outcome.missed and if_missed else outcome

    return settled(gate[SkillSet].perform(ask, replace(context, said=asked)))


def count(request: CountContacts, context: Context) -> Outcome:
    if not (names := context.gate[DayBook].contact_names):
        return declined(ContactLine.NONE_SYNCED)
    card = ListCard("Contacts", tuple(names[:_MOST_LINES]))
    return Outcome(f"You have {counted(len(names), 'contact')}.", cards=(card,))
