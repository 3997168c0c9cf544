"""The observer's rules: what a line of the wearer's shows, with no model."""

from typing import Literal

from oracle.language import grammar
from oracle.language import requests as r
from oracle.language.line import Line
from oracle.language.words import topics, words
from oracle.link.wire import Observed

_SUBSTANTIVE = 8  # words
_MOST_TOPICS = 5
_NOT_TOPICS = frozenset(words("thanks great perfect helpful interesting wrong useless explain"))


def observe(said: str, request: r.Request) -> Observed:
    line = Line(said)
    about = said if isinstance(request, r.Ask | r.Recall | r.Share | r.Preference) else ""
    if isinstance(request, r.Locate):
        about = request.subject
    return Observed(
        sentiment=_sentiment(line, request),
        substantive=len(line) >= _SUBSTANTIVE and not isinstance(request, r.Command),
        formality=_formality(line),
        topics=[topic for topic in topics(about) if topic not in _NOT_TOPICS][:_MOST_TOPICS],
    )


def is_pondering(said: str) -> bool:
    return grammar.contains("pondering", Line(said))


def _sentiment(line: Line, request: r.Request) -> Literal["negative", "neutral", "positive"]:
    """Toward the Oracle. The words of a note, a reminder or a message are not that."""
    if isinstance(request, r.Feedback) and request.about in ("answer", "length"):
        return "positive" if request.value == "good" else "negative"
    if isinstance(request, r.Teach | r.Remind | r.Reply | r.Share):
        return "neutral"
    opening = line[:8] if isinstance(request, r.Ask) and request.directed else line
    if grammar.contains("displeased", opening):
        return "negative"
    if isinstance(request, r.Ask | r.Recall) and grammar.opens_with("question", line):
        return "neutral"  # "what is the Great Wall"
    return "positive" if grammar.contains("pleased", opening) else "neutral"


def _formality(line: Line) -> Literal["low", "medium", "high"]:
    if grammar.contains("informal", line):
        return "low"
    return "high" if grammar.contains("formal", line) else "medium"
