"""Orders that no skill took. No tier can carry one out, and a model might say that it had."""

from oracle.common.text.line import Line
from oracle.core.outcomes import Outcome
from oracle.skills.answers import grammar
from oracle.skills.answers.replies import AnswerLine


def beyond_me(said: str) -> Outcome | None:
    """For the sorts of thing that it knows it cannot do."""
    line = Line(said)
    reached = grammar.rule("beyond_me").advance(line, grammar.starts(line))
    if not reached or grammar.opens_with("no_errand", line, polite=True):
        return None
    best = max(reached.values(), key=lambda path: path.score)
    limit = next(each.value for each in best.captures if each.slot == "limit")
    return Outcome(AnswerLine[str(limit)], missed=True, served=False)
