"""Yes, no and stop."""

from oracle.language.requests import Cancel, Confirm, Forget, ForgetScope, Stop
from oracle.persona import Line
from oracle.skills.answers import Unanswered, look_further
from oracle.skills.base import Context, Outcome


def stop(request: Stop, context: Context) -> Outcome:
    return Outcome(Line.WELCOME if request.thanked else Line.OKAY, closes=True)


def confirm(request: Confirm, context: Context) -> Outcome:
    match context.awaited:
        case Forget(scope=ForgetScope.EVERYTHING):
            context.gate.forget_everything()
            also = f" {Line.BRAIN_ERASES}" if context.gate.post.brain else ""
            return Outcome(Line.FORGOT_EVERYTHING + also)
        case Unanswered() as miss:
            return look_further(miss, context)
        case _:
            return Outcome(Line.NOTHING_TO_CONFIRM)


def cancel(request: Cancel, context: Context) -> Outcome:
    match context.awaited:
        case Forget(scope=ForgetScope.EVERYTHING):
            return Outcome(Line.KEPT_EVERYTHING)
        case awaited:
            return Outcome(Line.OKAY, closes=awaited is None)
