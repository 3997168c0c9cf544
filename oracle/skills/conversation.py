"""Yes, no and stop."""

from oracle.common.text.words import words
from oracle.language.requests import (
    Cancel,
    Confirm,
    Forget,
    ForgetScope,
    Redraft,
    Remind,
    Reply,
    Share,
    Snooze,
    Stop,
)
from oracle.persona import Line
from oracle.persona.day import DayLine
from oracle.persona.rapport import RapportLine
from oracle.skills import cancelling, drafts, moving, plans
from oracle.skills.answers import Unanswered, look_further
from oracle.skills.base import Context, Outcome, declined

_TAKING_BACK = frozenset(["stop", "wait", "never", "forget", "no"])
_UNDOING = frozenset(["cancel", "undo"])


def stop(request: Stop, context: Context) -> Outcome:
    plans.acknowledge(context)
    match context.awaited, context.taught:
        case Reply(draft=str()), _ if request.heard:
            return Outcome(DayLine.ASK_SEND, awaits=context.awaited)
        case Reply(draft=str()), _ if request.thanked:
            return Outcome(DayLine.DRAFT_WAITS, closes=True)
        case Reply(draft=str(draft)) | Reply(replaces=str(draft)), _:
            return Outcome(drafts.discard(draft, context).reply, closes=True)
        case None, Reply(draft=str(draft)) if _TAKING_BACK.intersection(words(context.said)):
            return drafts.discard(draft, context)
    return Outcome(Line.WELCOME if request.thanked else Line.OKAY, closes=True)


def confirm(request: Confirm, context: Context) -> Outcome:
    match context.awaited:
        case Forget(scope=ForgetScope.EVERYTHING):
            context.gate.forget_everything()
            also = f" {Line.BRAIN_ERASES}" if context.gate.post.brain else ""
            return Outcome(Line.FORGOT_EVERYTHING + also)
        case Reply(draft=str(draft)):
            return drafts.approve(draft, context)
        case Share() as question:
            return Outcome(RapportLine.GO_ON, awaits=question)
        case Unanswered() as miss:
            return look_further(miss, context)
    said = words(context.said)
    plans.acknowledge(context)
    if again := drafts.ask_again(context, any_age="send" in said):
        return again
    if said[:1] in (["ok"], ["okay"]) and plans.has_just_rung(context):
        return Outcome(Line.OKAY, closes=True)
    return Outcome(Line.NOTHING_TO_CONFIRM)


def cancel(request: Cancel, context: Context) -> Outcome:
    match context.awaited, context.taught:
        case Forget(scope=ForgetScope.EVERYTHING), _:
            return Outcome(Line.KEPT_EVERYTHING)
        case Reply(draft=str()), _ if request.later:
            return Outcome(DayLine.DRAFT_WAITS)
        case Reply(draft=str(draft)) | Reply(replaces=str(draft)), _:
            return drafts.discard(draft, context)
        case Share(), _:
            return Outcome(RapportLine.DECLINED)
        case None, _ if taken_back := _take_back(request, context):
            return taken_back
    plans.acknowledge(context)
    return Outcome(Line.OKAY, closes=context.awaited is None)


def _take_back(request: Cancel, context: Context) -> Outcome | None:
    """A no that answers no question is about what was just done, or else about what rang."""
    said = set(words(context.said))
    match context.taught:
        case Reply(draft=str(draft)):
            return drafts.discard(draft, context)
        case _ if "send" in said:
            return drafts.redraft(Redraft("discard"), context)
        case Remind() if said & _UNDOING and (just_set := plans.at_hand(context)):
            return cancelling.cancel(just_set, context)
        case moving.Moved() as moved if said & _UNDOING:
            return moving.undo(moved, context)
    rung = plans.just_rung(context)
    if request.later and rung:
        return plans.snooze(Snooze(None), context)
    if "undo" in said:
        return declined(DayLine.NO_UNDOING)
    return cancelling.call_off(rung, context) if "cancel" in said and rung else None
