"""Requests that are understood and cannot be carried out. Each reply says so."""

from oracle.language.requests import Brief, Missed, Reply, Request, Rewind, Saga, Sync
from oracle.persona import Line
from oracle.skills.base import Context, Outcome

REPLIES: dict[type[Request], str] = {
    Rewind: Line.NO_REWIND_YET,
    Saga: f"{Line.SAGA} {Line.NO_RANK_YET}",
    Sync: Line.NO_SYNC_YET,
    Brief: Line.NO_BRIEF_YET,
    Missed: Line.NO_MISSED_YET,
    Reply: Line.NO_SENDING_YET,
}


def decline(request: Request, context: Context) -> Outcome:
    match request:
        case Reply(to=None):
            return Outcome(Line.ASK_RECIPIENT, awaits=request)
        case Reply(text=None):
            return Outcome(Line.ASK_MESSAGE, awaits=request)
        case Saga() | Sync() if context.gate.post.brain is None:
            return Outcome(f"{REPLIES[type(request)]} {Line.NO_BRAIN}")
        case _:
            return Outcome(REPLIES[type(request)])
