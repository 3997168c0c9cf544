"""How the core meets this skill."""

from collections.abc import Sequence
from functools import partial

from oracle.common.text.line import Line
from oracle.core.events import Utterance
from oracle.core.own_requests import Ask
from oracle.core.requests import Request
from oracle.core.skill import HelpTopic, Skill
from oracle.core.window import Window
from oracle.skills.sums import grammar, handlers, reading
from oracle.skills.sums.replies import SumLine
from oracle.skills.sums.requests import Calculate
from oracle.skills.sums.units import measures


class SumsSkill(Skill):
    grammar = grammar
    builders = {"sum": reading.calculation}
    restatements = {"calculate": reading.restate}
    handlers = {Calculate: handlers.calculate}
    # A sum is read back, so its answer opens with a number.
    lines = [*SumLine, *map(str, range(101)), *(f"{percent}%" for percent in range(5, 55, 5))]
    loaders = (partial(measures, "gram"),)

    def help_topics(self) -> Sequence[HelpTopic]:
        text = "Ask “what's 15 percent of 80” or “how many grams in a cup of flour”."
        return [HelpTopic("sums and units", text, "math maths tips conversions", for_guests=True)]

    def read_unmatched(self, line: Line, ask: Ask) -> Request | None:
        return reading.rates(line, ask)

    def is_aside(self, request: Request, line: Utterance, window: Window) -> bool:
        """With no answer just given, "double that" is for someone else."""
        last = window.last
        answered = last is not None and last.is_direct and last.request.is_a_question
        follows = isinstance(request, Calculate) and request.follows
        return follows and not (answered or window.just_woke(line.began))
