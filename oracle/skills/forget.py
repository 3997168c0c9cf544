"""Requests to forget."""

from oracle.forgetting import forget_mentions, forget_name, forget_statement
from oracle.language.requests import Forget, ForgetScope, Name, Remind, Teach
from oracle.language.words import is_only_a_label, stems
from oracle.persona import Line
from oracle.skills.base import Context, Outcome


def forget(request: Forget, context: Context) -> Outcome:
    gate, value = context.gate, request.value
    match request.scope, context.taught:
        case ForgetScope.EVERYTHING, _:
            return Outcome(Line.ASK_FORGET_EVERYTHING, awaits=request)
        case ForgetScope.CONVERSATION, _:
            return Outcome(Line.NO_FORGETTING_BY_TIME_YET)
        case ForgetScope.NAME, _ if value and value != "my name":
            if stems(value) <= stems(gate.user.name or ""):
                forget_name(gate)
            return Outcome(Line.NOT_YOUR_NAME)
        case (ForgetScope.NAME, _) | (ForgetScope.LAST, Name()):
            found = forget_name(gate)
        case ForgetScope.LAST, Teach(value=str(text)) | Remind(title=str(text)):
            found = forget_statement(text, gate)
        case ForgetScope.STATEMENT, _ if value and is_only_a_label(value):
            return Outcome(Line.NAME_ONE)
        case ForgetScope.STATEMENT, _ if value:
            found = forget_statement(value, gate)
        case ForgetScope.MENTIONS, _ if value:
            found = forget_mentions(value, gate)
        case _:
            return Outcome(Line.ASK_FORGET, awaits=Forget(None))
    lines = [Line.FORGOTTEN if found else Line.NOTHING_TO_FORGET]
    if found and gate.post.brain and not gate.keeps:
        lines.append(Line.MIRROR_HELD)
    if request.scope is ForgetScope.MENTIONS and gate.post.brain:
        lines.append(Line.EGRESS_STAYS)
    if gate.has_damaged_files:
        lines.append(Line.DAMAGED_COPY)
    return Outcome(" ".join(lines))
