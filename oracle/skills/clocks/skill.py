"""How the core meets this skill."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from importlib import import_module

from oracle.common.text.line import Line
from oracle.core.outcomes import Context, Outcome, declined
from oracle.core.own_requests import Ask
from oracle.core.requests import Request
from oracle.core.skill import HelpTopic, Skill
from oracle.language.gazetteer import locality
from oracle.skills.clocks import dates, days, grammar, reading, restating, world
from oracle.skills.clocks.replies import ClockLine
from oracle.skills.clocks.requests import HERE, ClockQuestion
from oracle.skills.status.requests import About, Status

_AT_HAND = timedelta(minutes=2)
_ANSWERS: dict[str, Callable[[ClockQuestion, datetime], str]] = {
    "time": world.time,
    "conversion": world.conversion,
    "difference": world.difference,
    "zone": world.zone,
    "later": world.later,
    "shift": world.shift,
    "wait": world.wait,
    "date": days.which_day,
    "check": days.check,
    "count": days.count,
    "length": days.length,
    "holiday": days.holiday,
    "now": days.present,
}


def _answer(request: ClockQuestion, context: Context) -> Outcome:
    if request.about == "setting":
        return declined(ClockLine.FOLLOWS_SYSTEM)
    if lost := [place.name for place in request.places if not place.zone and place != HERE]:
        return declined(f"I don't know where {lost[0]} is. Try the nearest city.")
    if any(day.date is None for day in request.days):
        return declined(ClockLine.NO_SUCH_DAY)
    return Outcome(_ANSWERS[request.about](request, context.local))


class ClocksSkill(Skill):
    grammar = grammar
    builders = {"clock": reading.question}
    restatements = {"clock": restating.restate}
    handlers = {ClockQuestion: _answer}
    lines = list(ClockLine)
    loaders = (partial(locality, "Leeds"), partial(import_module, "holidays"))

    def help_topics(self) -> Sequence[HelpTopic]:
        text = "Ask “what time is it in Lisbon” or “how many days until Christmas”."
        return [HelpTopic("clocks and dates", text, "time zones holidays", for_guests=True)]

    def claim(self, ask: Ask, context: Context) -> Request | None:
        """After the time or a date: "and in Tokyo?", "what about Easter?"."""
        last = context.last
        if last is None or context.now - last.at > _AT_HAND:
            return None
        asked = last.request
        if isinstance(asked, Status) and asked.about in (About.TIME, About.DATE):
            asked = ClockQuestion(asked.about.value, (HERE,))
        line = grammar.trim(Line(context.said))
        counts = grammar.whole("how_far_off", line, polite=True)
        if counts and isinstance(asked, ClockQuestion) and len(asked.days) == 1:
            return replace(asked, about="count")
        match = grammar.whole("and_of", line)
        if not (match and isinstance(asked, ClockQuestion)):
            return None
        words = match.words("it")
        if asked.about in ("date", "count") and grammar.whole("any_day", words):
            return replace(asked, places=(), days=(dates.named(words, context.local.date()),))
        place = reading.place_in(words) if asked.places else None
        return replace(asked, places=(*asked.places[:-1], place)) if place else None
