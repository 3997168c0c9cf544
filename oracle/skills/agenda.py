"""Reminders, events and timers. They are stored, and the reply says that they do not ring."""

from datetime import timedelta

from oracle import persona
from oracle.language.requests import Remind, Timer
from oracle.memory.vault import Kind, Memory
from oracle.persona import Line
from oracle.skills.base import Context, Outcome


def remind(request: Remind, context: Context) -> Outcome:
    if request.title is None:
        return Outcome(Line.ASK_EVENT if request.event else Line.ASK_REMINDER, awaits=request)
    kind = Kind.EVENT if request.event else Kind.REMINDER
    memory = Memory(kind, context.now, request.title, due=request.due, repeat=request.repeat)
    return _keep(memory, context)


def timer(request: Timer, context: Context) -> Outcome:
    if not request.seconds:
        return Outcome(Line.ASK_DURATION, awaits=Timer(None, request.label))
    title = persona.timer_title(request.seconds, request.label)
    due = context.now + timedelta(seconds=request.seconds)
    return _keep(Memory(Kind.TIMER, context.now, title, due=due), context)


def _keep(memory: Memory, context: Context) -> Outcome:
    context.gate.keep(memory)
    reply = f"{persona.noted(memory.text)} {Line.NO_RINGING_YET}"
    return Outcome(reply, kept=Remind(memory.text, memory.due))
