"""Focus and the spoken switches."""

from datetime import timedelta

from oracle.language.requests import FOCUS_MINUTES, Focus, Toggle
from oracle.persona import Line
from oracle.persona.rapport import RapportLine
from oracle.skills.base import Context, Outcome
from oracle.switches import Switch

_CONFIRMATIONS = {
    Switch.INCOGNITO: (Line.INCOGNITO_ON, Line.INCOGNITO_OFF),
    Switch.CAPTIONS: (Line.CAPTIONS_ON, Line.CAPTIONS_OFF),
    Switch.PROACTIVE: (Line.PROACTIVE_ON, Line.PROACTIVE_OFF),
    Switch.CLOUD: (Line.CLOUD_ON, Line.CLOUD_OFF),
    Switch.LEARNING: (RapportLine.LEARNING_ON, RapportLine.LEARNING_OFF),
    Switch.LEDGER: (Line.LEDGER_ON, Line.LEDGER_OFF),
}


def focus(request: Focus, context: Context) -> Outcome:
    length = timedelta(minutes=request.minutes or FOCUS_MINUTES)
    context.gate.set_focus(context.now + length if request.on else None)
    return Outcome(Line.FOCUS_ON if request.on else Line.FOCUS_OFF)


def toggle(request: Toggle, context: Context) -> Outcome:
    switch, before = Switch(request.switch), context.gate.switches
    on_line, off_line = _CONFIRMATIONS[switch]
    if request.on and switch is Switch.CLOUD and before[Switch.INCOGNITO]:
        return Outcome(Line.CLOUD_HELD)
    context.gate.set_switch(switch, request.on)
    if not request.on:
        return Outcome(off_line)
    if switch is Switch.CLOUD and context.gate.post.brain is None:
        return Outcome(f"{on_line} {Line.NO_BRAIN_FOR_CLOUD}")
    if switch is Switch.LEDGER and before[Switch.INCOGNITO]:
        return Outcome(Line.LEDGER_HELD)
    if switch is Switch.CAPTIONS and before.focus_left(context.now):
        return Outcome(f"{on_line} {Line.CAPTIONS_HELD}")
    return Outcome(on_line)
