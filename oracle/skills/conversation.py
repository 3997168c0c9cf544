"""Yes, no and stop."""

from oracle.language.requests import Ask, Cancel, Confirm, Forget, ForgetScope, Stop
from oracle.persona import Line
from oracle.skills.base import Context, Outcome


def stop(request: Stop, context: Context) -> Outcome:
    return Outcome(Line.WELCOME if request.thanked else Line.OKAY, closes=True)


def confirm(request: Confirm, context: Context) -> Outcome:
    match context.awaited:
        case Forget(scope=ForgetScope.EVERYTHING):
            context.gate.forget_everything()
            return Outcome(Line.FORGOT_EVERYTHING)
        case Ask():
            return Outcome(Line.NO_BRAIN_TO_ASK)
        case _:
            return Outcome(Line.NOTHING_TO_CONFIRM)


def cancel(request: Cancel, context: Context) -> Outcome:
    match context.awaited:
        case Forget(scope=ForgetScope.EVERYTHING):
            return Outcome(Line.KEPT_EVERYTHING)
        case awaited:
            return Outcome(Line.OKAY, closes=awaited is None)
