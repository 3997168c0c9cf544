"""Requests to forget. One thing goes at once, and anything wider waits for a yes."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from functools import partial

from oracle.common.day.times import Span
from oracle.common.text.phrases import sentence
from oracle.common.text.words import stems, words
from oracle.core.outcomes import Confirmation, Context, Outcome
from oracle.privacy.forgetting import Forgetting, erase_everything
from oracle.privacy.items import LINE, Item, Role, Target, tally
from oracle.rapport.journal import Journal
from oracle.recall.people import speakers_called
from oracle.skills.agenda.cancelling import Cancelled
from oracle.skills.feed.requests import Muse
from oracle.skills.forget import choosing
from oracle.skills.forget import replies as say
from oracle.skills.forget.at_length import reading
from oracle.skills.forget.by_name import forget_mentions, forget_named
from oracle.skills.forget.reading import MY_VOICE
from oracle.skills.forget.replies import ForgetLine
from oracle.skills.forget.reporting import ask_first, asking, carry_out
from oracle.skills.forget.requests import Forget, ForgetScope
from oracle.skills.forget.taking_back import take_back
from oracle.skills.forget.talk import (
    TalkMeant,
    last_aside,
    last_exchange,
    last_overheard,
    read_talk,
)
from oracle.skills.profile.store import Profile
from oracle.skills.voices.store import Voices

_AT_ONCE = timedelta(hours=1, seconds=1)
_AS_GOOD_AS_ALL = timedelta(days=32)
_SET_BACK = timedelta(days=1)
_STILL_ON_IT = timedelta(seconds=30)
_EXCEPTING = re.compile(
    r"\b(?:except|apart from|other than)\b|^(?:everything|all) but\b", re.IGNORECASE
)


def forget(request: Forget, context: Context) -> Outcome:
    value = request.value
    if value and _EXCEPTING.search(value):
        return Outcome(ForgetLine.NO_EXCEPTIONS, unrecorded=True)
    match request.scope:
        case ForgetScope.EVERYTHING:
            return _ask_to_erase(context)
        case ForgetScope.CONVERSATION:
            return _forget_talk(value or "", context)
        case ForgetScope.VOICE if value:
            return _forget_voice(value, context)
        case ForgetScope.NAME:
            return _forget_name(value, context)
        case ForgetScope.LAST if outcome := _forget_last(context):
            return outcome
        case ForgetScope.STATEMENT if value:
            return forget_named(request, value, context)
        case ForgetScope.MENTIONS if value:
            return forget_mentions(value, context)
    return Outcome(ForgetLine.ASK_FORGET, awaits=Forget(None))


def _ask_to_erase(context: Context) -> Outcome:
    def erase(context: Context) -> Outcome:
        erase_everything(context.gate)
        also = f" {ForgetLine.BRAIN_ERASES}" if context.gate.brain else ""
        return Outcome(ForgetLine.FORGOT_EVERYTHING + also)

    pending = Confirmation(
        on_yes=erase,
        on_no=ForgetLine.KEPT_EVERYTHING,
        to_forget=True,
        needs_wearer=not context.after_tap,
    )
    return reading(
        context.gate,
        Target(),
        lambda gate: tally(gate.select(Target())),
        lambda counts: Outcome(say.everything(counts), awaits=pending),
    )


def _forget_talk(what: str, context: Context) -> Outcome:
    gate, now = context.gate, context.now
    if (talk := read_talk(what, context.local, gate)) is None:
        return Outcome(ForgetLine.NOT_A_TIME)
    ahead = Span(now + timedelta(seconds=1), now + _SET_BACK)
    up_to_now = talk.span is not None and talk.span.start <= now == talk.span.end
    then: Callable[[Forgetting], Outcome] = partial(_forget_or_ask, talk, context)
    if talk.span and up_to_now and any(gate.select(Target(span=ahead))):  # the clock was set back
        talk, then = replace(talk, span=Span(talk.span.start, ahead.end)), ask_first
    return reading(gate, talk.target, partial(choosing.of_talk, target=talk.target, now=now), then)


def _forget_or_ask(talk: TalkMeant, context: Context, forgetting: Forgetting) -> Outcome:
    gate, now = context.gate, context.now
    match context.taught:
        case Muse(thread=str(thread)) if _takes_this_moment(talk, context):
            forgetting = replace(forgetting, more=(thread,))
    counts = tally(forgetting.selection.items)
    if talk.guessed and not counts:
        return Outcome(ForgetLine.WHICH_TALK)
    recent = talk.is_current or (talk.span is not None and now - talk.span.start <= _AT_ONCE)
    if counts and not (recent and context.follows_wake):
        long = talk.span is not None and talk.span.end - talk.span.start >= _AS_GOOD_AS_ALL
        total = long and talk.includes_wearer and not (talk.about or context.after_tap)
        return ask_first(forgetting, total=total)
    if (
        not (counts or recent or forgetting.more)
        and gate[Journal].notes.has_feed
        and talk.includes_wearer
    ):
        return asking(ForgetLine.ONLY_IN_FEED, forgetting, ForgetLine.FORGETS_TOO)
    reply = say.forgotten(forgetting.selection) if counts or forgetting.more else ""
    caveat = ForgetLine.ONLY_THIS_TALK if talk.narrowed else ""
    return carry_out(forgetting, reply, gate, caveat, may_have_left=talk.includes_wearer)


def _takes_this_moment(talk: TalkMeant, context: Context) -> bool:
    return talk.target.covers(Item("", "", Role.TALK, LINE, "", context.now))


def _forget_name(value: str | None, context: Context) -> Outcome:
    gate = context.gate
    refused = bool(value) and value != "my name"  # "don't call me Sam"
    if refused and not stems(value or "") <= stems(gate[Profile].user.name or ""):
        return Outcome(ForgetLine.NOT_YOUR_NAME)
    forgetting = choosing.of_name(gate)
    named = say.one_forgotten(things) if (things := forgetting.selection.things) else ""
    outcome = carry_out(forgetting, named, gate)
    return Outcome(ForgetLine.NOT_YOUR_NAME) if refused else outcome


def _forget_last(context: Context) -> Outcome | None:
    """None if there is nothing that "that" could be."""
    gate, last = context.gate, context.last
    match last and last.outcome.kept:
        case Muse(thread=str(thread)):
            reply = sentence(ForgetLine.FORGOTTEN_OPENING, "that thread")
            return carry_out(choosing.of_conversation(gate, thread), reply, gate)
        case Cancelled(plans=plans) if "scratch" not in words(context.said):
            ended = list(gate.select(Target((Role.THING,), ids=frozenset(p.id for p in plans))))
            forgetting = choosing.of_things(gate, ended)
            return carry_out(forgetting, say.forgotten(forgetting.selection) if ended else "", gate)
    stale = last is None or context.now - last.at > _STILL_ON_IT
    if stale and (theirs := last_overheard(gate, context.now)):
        forgetting = choosing.of_talk(gate, theirs.target, context.now)
        return asking(ForgetLine.THEIR_LINE, forgetting, say.forgotten(forgetting.selection))
    aside = last_aside(gate, context.now)
    if not aside and (taken := take_back(context, even_a_question=True)):
        return taken
    if (talk := aside or last_exchange(gate, context.now)) is None:
        return None
    forgetting = choosing.of_talk(gate, talk.target, context.now)
    by_cloud = any(each.exchange.tier == "cloud" for each in gate[Journal].latest(1))
    reply = sentence(ForgetLine.FORGOTTEN_OPENING, "what you just said")
    return carry_out(forgetting, reply, gate, may_have_left=by_cloud and not aside)


def _forget_voice(owner: str, context: Context) -> Outcome:
    gate = context.gate
    owners = (
        (None,) if owner == MY_VOICE else speakers_called(owner, list(gate[Voices].prints.people))
    )
    prints = [item for item in gate[Voices].select(Target()) if (item.text or None) in owners]
    if not prints:
        return Outcome(ForgetLine.NO_SUCH_VOICE)
    forgetting = choosing.of_things(gate, prints)
    if len(prints) > 1:
        return ask_first(forgetting)
    forgetting.carry_out(gate)
    return Outcome(say.one_forgotten(prints))
