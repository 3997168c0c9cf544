"""Requests to forget."""

from oracle.common.text.words import is_only_a_label, stems
from oracle.day.forgetting import forget_cancelled, forget_plan
from oracle.forgetting import forget_mentions, forget_name, forget_statement, forget_whereabouts
from oracle.language.parser import parse
from oracle.language.requests import Forget, ForgetScope, Locate, Muse, Name, Remind, Teach
from oracle.language.teaching import MY_VOICE
from oracle.persona import Line
from oracle.persona.feed import FeedLine
from oracle.persona.memory import MemoryLine, went_too
from oracle.privacy import PrivacyGate
from oracle.recall.erasing import forget_talk
from oracle.recall.people import speakers_called
from oracle.recall.places import placed_with
from oracle.recall.talk import last_aside, read_talk
from oracle.skills.base import Context, Outcome
from oracle.skills.cancelling import Cancelled
from oracle.skills.feed import forget_thread


def forget(request: Forget, context: Context) -> Outcome:
    gate, value = context.gate, request.value
    match request.scope:
        case ForgetScope.EVERYTHING:
            return Outcome(Line.ASK_FORGET_EVERYTHING, awaits=request)
        case ForgetScope.CONVERSATION:
            return _forget_conversation(value or "", context)
        case ForgetScope.VOICE if value:
            return Outcome(_forget_voice(value, gate))
        case ForgetScope.NAME:
            return _forget_name(value, gate)
        case ForgetScope.LAST if outcome := _forget_last(context):
            return outcome
        case ForgetScope.STATEMENT if value:
            return _forget_statement(value, context)
        case ForgetScope.MENTIONS if value:
            return _report(forget_mentions(value, gate), gate, may_have_left=True)
    return Outcome(Line.ASK_FORGET, awaits=Forget(None))


def _forget_conversation(what: str, context: Context) -> Outcome:
    gate = context.gate
    if (talk := read_talk(what, context.local, gate)) is None:
        return Outcome(MemoryLine.NOT_A_TIME)
    found = forget_talk(talk, gate)
    match context.taught:
        case Muse(thread=str(thread)) if talk.includes_wearer and talk.covers(context.now, ""):
            found = forget_thread(thread, gate)
    if talk.guessed and not found:
        return Outcome(MemoryLine.WHICH_TALK)
    caveat = MemoryLine.ONLY_THIS_TALK if talk.narrowed else None
    return _report(found, gate, caveat, may_have_left=talk.includes_wearer)


def _forget_name(value: str | None, gate: PrivacyGate) -> Outcome:
    if not value or value == "my name":
        return _report(forget_name(gate), gate)
    if stems(value) <= stems(gate.user.name or ""):  # "don't call me Sam"
        forget_name(gate)
    return Outcome(Line.NOT_YOUR_NAME)


def _forget_last(context: Context) -> Outcome | None:
    """None if there is nothing that "that" could be."""
    gate = context.gate
    match context.taught:
        case Name():
            return _report(forget_name(gate), gate)
        case Muse(thread=str(thread)):
            return _report(forget_thread(thread, gate), gate)
        case Remind(plan=str(plan)):
            return _report(forget_plan(gate, plan, context.now), gate)
        case Cancelled(plans=plans):
            return _report(forget_cancelled(gate, plans, context.now), gate)
        case Teach(value=str(text)):
            return _report(forget_statement(text, gate), gate)
    if (aside := last_aside(gate, context.now)) is None:
        return None
    by_cloud = any(each.exchange.tier == "cloud" for each in gate.journal.latest(1))
    return _report(forget_talk(aside, gate), gate, may_have_left=by_cloud)


def _forget_statement(value: str, context: Context) -> Outcome:
    gate = context.gate
    if thing := _thing_placed(value, context):
        others = placed_with(gate, thing, context.now)
        return _report(forget_whereabouts(thing, gate), gate, went_too(others) if others else None)
    if is_only_a_label(value):
        return Outcome(Line.NAME_ONE)
    return _report(forget_statement(value, gate), gate)


def _report(
    found: bool, gate: PrivacyGate, caveat: str | None = None, *, may_have_left: bool = False
) -> Outcome:
    """With whatever forgetting did not reach. It `may_have_left` as a question to the cloud."""
    lines: list[str] = [Line.FORGOTTEN if found else Line.NOTHING_TO_FORGET]
    if not found and (notes := gate.journal.notes).has_feed and notes.erasures:
        lines.append(FeedLine.FORGETS_TOO)
    if caveat:
        lines.append(caveat)
    if found and gate.post.brain and not gate.keeps:
        lines.append(Line.MIRROR_HELD)
    if may_have_left and gate.post.brain:
        lines.append(Line.EGRESS_STAYS)
    if gate.has_damaged_files:
        lines.append(Line.DAMAGED_COPY)
    return Outcome(" ".join(lines))


def _forget_voice(owner: str, gate: PrivacyGate) -> str:
    known = list(gate.voices.prints.people)
    owners = (None,) if owner == MY_VOICE else speakers_called(owner, known)
    forgotten = [gate.voices.forget(each) for each in owners]
    return Line.FORGOTTEN if any(forgotten) else MemoryLine.NO_SUCH_VOICE


def _thing_placed(value: str, context: Context) -> str | None:
    """The bike of "forget where I left my bike"."""
    question = parse(f"tell me {value}", context.now)
    return question.subject if isinstance(question, Locate) else None
