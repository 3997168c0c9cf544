"""“What's on your mind?”: the top opener of the Brain's feed, and replies in its thread."""

from oracle.common.protocol.feed import Mused, Musing
from oracle.core.actions import Consult, Consulted
from oracle.core.outcomes import Context, Outcome, declined
from oracle.core.replies import CoreLine
from oracle.rapport.journal import Journal
from oracle.skills.feed.replies import FeedLine
from oracle.skills.feed.requests import Muse


def muse(request: Muse, context: Context) -> Outcome:
    gate = context.gate
    if not gate.learns:
        return declined(FeedLine.NOT_LEARNING if gate.keeps else FeedLine.PRIVATE)
    if gate.brain is None:
        return declined(FeedLine.NO_BRAIN)
    if context.gives_a_secret:
        return declined(CoreLine.SECRET_STAYS)
    gate[Journal].change_notes(lambda notes: notes.changed(has_feed=True))
    question = Musing(
        query=context.said, personal=True, thread=request.thread, dismiss=request.declined
    )
    return Outcome(action=Consult(question, brain=True), then=_conclude)


def _conclude(found: Consulted) -> Outcome:
    """It listens for more only after a question, so that talk with others stays out of a thread."""
    question, answer, said = found.consult.question, found.answer, found.said
    if not isinstance(answer, Mused) or not answer.text:
        in_a_thread = isinstance(question, Musing) and question.thread
        lost = FeedLine.MAYBE_UNKEPT if in_a_thread else FeedLine.BRAIN_AWAY
        return declined(f"{said} {CoreLine.BROKE_OFF}" if said else lost)
    thread = Muse(answer.thread) if answer.thread else None
    return Outcome(answer.text, awaits=thread if answer.text.endswith("?") else None, kept=thread)
