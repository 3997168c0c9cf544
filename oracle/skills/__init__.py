"""One small handler for each kind of request."""

from collections.abc import Callable
from typing import Any

from oracle.language import requests
from oracle.skills import agenda, answers, conversation, forget, status, switches, teach, unfinished
from oracle.skills.base import Context, Outcome

SKILLS: dict[type[requests.Request], Callable[[Any, Context], Outcome]] = {
    requests.Name: teach.name,
    requests.Preference: teach.preference,
    requests.Note: teach.note,
    requests.Forget: forget.forget,
    requests.Focus: switches.focus,
    requests.Toggle: switches.toggle,
    requests.Remind: agenda.remind,
    requests.Timer: agenda.timer,
    requests.Stop: conversation.stop,
    requests.Confirm: conversation.confirm,
    requests.Cancel: conversation.cancel,
    requests.Status: status.status,
    requests.Locate: answers.ask,
    requests.Recall: answers.ask,
    requests.Ask: answers.ask,
    **dict.fromkeys(unfinished.REPLIES, unfinished.decline),
}


def perform(request: requests.Request, context: Context) -> Outcome:
    return SKILLS[type(request)](request, context)
