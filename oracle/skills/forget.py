"""Requests to forget."""

from oracle.day.forgetting import forget_plan
from oracle.forgetting import forget_mentions, forget_name, forget_statement, forget_whereabouts
from oracle.language.parser import parse
from oracle.language.requests import Forget, ForgetScope, Locate, Muse, Name, Remind, Teach
from oracle.language.teaching import MY_VOICE
from oracle.language.words import is_only_a_label, stems
from oracle.persona import Line
from oracle.persona.feed import FeedLine
from oracle.persona.memory import MemoryLine, went_too
from oracle.privacy import PrivacyGate
from oracle.recall.erasing import forget_talk
from oracle.recall.people import speakers_called
from oracle.recall.places import placed_with
from oracle.recall.talk import last_aside, read_talk
from oracle.skills.base import Context, Outcome
from oracle.skills.feed import forget_thread


def forget(request: Forget, context: Context) -> Outcome:
    gate, value = context.gate, request.value
    may_have_left = request.scope is ForgetScope.MENTIONS  # as a question to the cloud
    caveat: str | None = None
    thread = context.taught.thread if isinstance(context.taught, Muse) else None
    match request.scope, context.taught:
        case ForgetScope.EVERYTHING, _:
            return Outcome(Line.ASK_FORGET_EVERYTHING, awaits=request)
        case ForgetScope.CONVERSATION, _:
            if (talk := read_talk(value or "", context.local, gate)) is None:
                return Outcome(MemoryLine.NOT_A_TIME)
            found, may_have_left = forget_talk(talk, gate), talk.includes_wearer
            if thread and talk.includes_wearer and talk.covers(context.now, ""):
                found = forget_thread(thread, gate)
            if talk.guessed and not found:
                return Outcome(MemoryLine.WHICH_TALK)
            caveat = MemoryLine.ONLY_THIS_TALK if talk.narrowed else None
        case ForgetScope.VOICE, _ if value:
            return Outcome(_forget_voice(value, gate))
        case ForgetScope.NAME, _ if value and value != "my name":
            if stems(value) <= stems(gate.user.name or ""):
                forget_name(gate)
            return Outcome(Line.NOT_YOUR_NAME)
        case (ForgetScope.NAME, _) | (ForgetScope.LAST, Name()):
            found = forget_name(gate)
        case ForgetScope.LAST, _ if thread:
            found = forget_thread(thread, gate)
        case ForgetScope.LAST, Remind(plan=str(plan)):
            found = forget_plan(gate, plan, context.now)
        case ForgetScope.LAST, Teach(value=str(text)):
            found = forget_statement(text, gate)
        case ForgetScope.LAST, _ if aside := last_aside(gate, context.now):
            may_have_left = any(each.exchange.tier == "cloud" for each in gate.journal.latest(1))
            found = forget_talk(aside, gate)
        case ForgetScope.STATEMENT, _ if thing := _thing_placed(value, context):
            others = placed_with(gate, thing, context.now)
            found, caveat = forget_whereabouts(thing, gate), went_too(others) if others else None
        case ForgetScope.STATEMENT, _ if value and is_only_a_label(value):
            return Outcome(Line.NAME_ONE)
        case ForgetScope.STATEMENT, _ if value:
            found = forget_statement(value, gate)
        case ForgetScope.MENTIONS, _ if value:
            found = forget_mentions(value, gate)
        case _:
            return Outcome(Line.ASK_FORGET, awaits=Forget(None))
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


def _thing_placed(value: str | None, context: Context) -> str | None:
    """The bike of "forget where I left my bike"."""
    question = parse(f"tell me {value}", context.now) if value else None
    return question.subject if isinstance(question, Locate) else None
