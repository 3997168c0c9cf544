"""Yes, no and stop."""

from oracle.language.requests import (
    Cancel,
    Confirm,
    Forget,
    ForgetScope,
    Remind,
    Reply,
    Share,
    Stop,
)
from oracle.language.words import words
from oracle.persona import Line
from oracle.persona.rapport import RapportLine
from oracle.skills import messages, plans
from oracle.skills.answers import Unanswered, look_further
from oracle.skills.base import Context, Outcome


def stop(request: Stop, context: Context) -> Outcome:
    plans.acknowledge(context)
    if isinstance(context.awaited, Reply) and context.awaited.draft and not request.thanked:
        return Outcome(messages.discard(context.awaited.draft, context).reply, closes=True)
    return Outcome(Line.WELCOME if request.thanked else Line.OKAY, closes=True)


def confirm(request: Confirm, context: Context) -> Outcome:
    match context.awaited:
        case Forget(scope=ForgetScope.EVERYTHING):
            context.gate.forget_everything()
            also = f" {Line.BRAIN_ERASES}" if context.gate.post.brain else ""
            return Outcome(Line.FORGOT_EVERYTHING + also)
        case Reply(draft=str(draft)):
            return messages.approve(draft, context)
        case Share() as question:
            return Outcome(RapportLine.GO_ON, awaits=question)
        case Unanswered() as miss:
            return look_further(miss, context)
        case _:
            return Outcome(Line.NOTHING_TO_CONFIRM)


def cancel(request: Cancel, context: Context) -> Outcome:
    match context.awaited, context.taught:
        case Forget(scope=ForgetScope.EVERYTHING), _:
            return Outcome(Line.KEPT_EVERYTHING)
        case Reply(draft=str(draft)), _:
            return messages.discard(draft, context)
        case Share(), _:
            return Outcome(RapportLine.DECLINED)
        case None, Remind(plan=str(plan)) if "cancel" in words(context.said):
            return plans.undo(plan, context)
        case awaited, _:
            plans.acknowledge(context)
            return Outcome(Line.OKAY, closes=awaited is None)
