"""Messages: resolved, read back, and passed to the Brain only after a yes."""

from dataclasses import replace

from oracle.day import contacts
from oracle.day.agenda import MAX_DRAFTS, Agenda
from oracle.day.changes import new_id
from oracle.language.requests import Channel, Option, Reply
from oracle.link.day import Contact, Draft
from oracle.persona import Line
from oracle.persona import day as say
from oracle.persona.day import DayLine
from oracle.skills.base import Context, Outcome, declined

_PREFERRED: tuple[Channel, ...] = ("text", "mail")


def reply(request: Reply, context: Context) -> Outcome:
    gate, day = context.gate, context.gate.day
    if request.to is None:
        return Outcome(Line.ASK_RECIPIENT, awaits=request)
    if request.text is None:
        return Outcome(Line.ASK_MESSAGE, awaits=request)
    if gate.post.brain is None:
        return declined(DayLine.NO_SENDING)
    if not gate.keeps:
        return declined(DayLine.NO_SENDING_INCOGNITO)
    if len(day.agenda.drafts) >= MAX_DRAFTS:
        return declined(DayLine.TOO_MANY_DRAFTS)
    if request.among:
        found = [contact for contact in day.news.contacts if contact.id in dict(request.among)]
    else:
        found = contacts.called(request.to, day.news.contacts)
    if len(found) > 1:
        among = tuple(Option(contact.id, contact.name) for contact in found)
        return Outcome(say.which([c.name for c in found]), awaits=replace(request, among=among))
    contact = found[0] if found else None
    to = contact.name if contact else request.to
    if (channel := _channel(request.channel, contact)) is None:
        return declined(say.unreachable(to, request.channel))
    draft = Draft(
        id=new_id(),
        at=context.now,
        to=to,
        contact=contact.id if contact else None,
        channel=channel,
        text=request.text,
    )
    day.keep(lambda agenda: _without_repeats(agenda, draft).with_draft(draft))
    return Outcome(say.draft(draft), awaits=replace(request, among=(), draft=draft.id))


def _channel(asked: Channel | None, contact: Contact | None) -> Channel | None:
    """The phone can text someone whom the contacts lack."""
    possible = contact.channels if contact else ("text",)
    return next((way for way in _PREFERRED if way in possible and asked in (None, way)), None)


def _without_repeats(agenda: Agenda, new: Draft) -> Agenda:
    """Saying it again must not leave a second copy for the phone to approve."""
    for old in agenda.drafts:
        if not old.approved and (old.to, old.text) == (new.to, new.text):
            agenda = agenda.without_draft(old.id)
    return agenda


def approve(draft_id: str, context: Context) -> Outcome:
    if (draft := _waiting(draft_id, context)) is None:
        return declined(DayLine.DRAFT_GONE)
    approved = draft.model_copy(update={"approved": True})
    context.gate.day.keep(lambda agenda: agenda.with_draft(approved))
    return Outcome(DayLine.APPROVED if draft.channel == "mail" else DayLine.APPROVED_TEXT)


def discard(draft_id: str, context: Context) -> Outcome:
    if _waiting(draft_id, context) is None:
        return declined(DayLine.DRAFT_GONE)
    context.gate.day.update(lambda agenda: agenda.without_draft(draft_id))
    return Outcome(DayLine.DISCARDED)


def _waiting(draft_id: str, context: Context) -> Draft | None:
    """None if the phone has dealt with it meanwhile."""
    day = context.gate.day
    found = (draft for draft in day.agenda.drafts if draft.id == draft_id)
    return None if draft_id in day.news.deliveries else next(found, None)
