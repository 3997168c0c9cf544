"""One small handler for each kind of request."""

from collections.abc import Callable
from typing import Any

from oracle.language import requests
from oracle.skills import (
    agenda,
    answers,
    cancelling,
    conversation,
    drafts,
    feed,
    forget,
    introductions,
    messages,
    moving,
    outlook,
    plans,
    rapport,
    review,
    status,
    switches,
    teach,
    voice,
)
from oracle.skills.base import Context, Outcome


def _ask(request: requests.Ask, context: Context) -> Outcome:
    about_a_plan = None if request.guarded else outlook.when(context)
    return introductions.introduce(context) or about_a_plan or answers.ask(request, context)


SKILLS: dict[type[requests.Request], Callable[[Any, Context], Outcome]] = {
    requests.Name: teach.name,
    requests.Preference: teach.preference,
    requests.Note: teach.note,
    requests.Forget: forget.forget,
    requests.Focus: switches.focus,
    requests.Toggle: switches.toggle,
    requests.Remind: plans.undoable(agenda.remind),
    requests.Timer: agenda.timer,
    requests.Stop: conversation.stop,
    requests.Confirm: conversation.confirm,
    requests.Cancel: conversation.cancel,
    requests.Status: status.status,
    requests.Locate: answers.ask,
    requests.Recall: answers.ask,
    requests.Ask: _ask,
    requests.Snooze: plans.undoable(plans.snooze),
    requests.Done: plans.undoable(plans.done),
    requests.Drop: plans.undoable(cancelling.drop),
    requests.Move: plans.undoable(moving.move),
    requests.Redraft: drafts.redraft,
    requests.Agenda: outlook.agenda,
    requests.Brief: outlook.brief,
    requests.Sync: outlook.sync,
    requests.Missed: review.missed,
    requests.Rewind: review.rewind,
    requests.Saga: review.saga,
    requests.Feedback: rapport.feedback,
    requests.Share: rapport.share,
    requests.Muse: feed.muse,
    requests.Enroll: voice.enroll,
    requests.Reply: messages.reply,
}


def resolve(request: requests.Request, context: Context) -> requests.Request:
    """A line that no sentence matched may still be an order about something on the agenda."""
    named = moving.by_its_title(context) if isinstance(request, requests.Ask) else None
    return named or request


def perform(request: requests.Request, context: Context) -> Outcome:
    return SKILLS[type(request)](request, context)
