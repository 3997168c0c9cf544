"""How the core meets this skill."""

from collections.abc import Sequence

from oracle.common.day.briefing import NOTHING_DUE
from oracle.core.outcomes import Context
from oracle.core.own_requests import Ask
from oracle.core.requests import Request
from oracle.core.skill import HelpTopic, Skill
from oracle.skills.outlook import grammar, handlers, reading
from oracle.skills.outlook.replies import OutlookLine
from oracle.skills.outlook.requests import Brief, Listing, Sync


class OutlookSkill(Skill):
    grammar = grammar
    builders = {"agenda": reading.listing, "brief": reading.brief, "sync": reading.sync}
    restatements = {"agenda": reading.restate}
    handlers = {Listing: handlers.listing, Brief: handlers.brief, Sync: handlers.sync}
    lines, common_lines = (*OutlookLine, NOTHING_DUE), 5

    def claim(self, ask: Ask, context: Context) -> Request | None:
        request = None if ask.guarded else reading.of_a_named_timer(context.said)
        return request if request and handlers.listed_by(request, context) else None

    def help_topics(self) -> Sequence[HelpTopic]:
        synced = "" if self.gate.brain else " With a Brain, I can read your calendars too."
        text = f"Try “brief me”, “am I free at three” or “what did I miss”.{synced}"
        return [HelpTopic("your day", text, "calendar schedule agenda brief")]
