"""How the core meets this skill."""

from oracle.core.skill import Skill
from oracle.skills.status import grammar, handlers
from oracle.skills.status.replies import StatusLine
from oracle.skills.status.requests import About, Status


class StatusSkill(Skill):
    grammar = grammar
    builders = {"status": lambda match, now: Status(About(match.values("about")[0]))}
    handlers = {Status: handlers.status}
    lines, common_lines = list(StatusLine), 1
