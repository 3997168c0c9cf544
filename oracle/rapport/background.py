"""What a model is told besides the question. However long the history, each part has its cap."""

from collections.abc import Iterable, Sequence

from oracle.link.talk import WITHHELD, CommunicationBrief
from oracle.link.wire import Background
from oracle.memory.user_model import UserModel
from oracle.rapport.record import Record

LOOKS_BACK = 12  # exchanges
_TURNS = 3


def background(
    user: UserModel, facts: Sequence[str], brief: CommunicationBrief, latest: Sequence[Record]
) -> Background:
    """What was taught comes before what was distilled, and the newest of each first."""
    name = [f"My name is {user.name}"] if user.name else []
    style = brief.style
    manner = [
        f"Likes {style['length'].value}, {style['tone'].value} answers",
        *(belief.value for belief in brief.observations[:2]),
        *_listing("Lately on", [topic.value for topic in (*brief.rising, *brief.topics)]),
    ]
    talk = [record for record in latest if not record.order and record.exchange.reply != WITHHELD]
    earlier = [topic for record in talk[:-_TURNS] for topic in record.observed.topics]
    return Background(
        profile=_fitted([*name, *user.preferences[::-1], *facts[::-1]], 300),
        brief=_fitted(manner, 200),
        summary=_fitted(_listing("Earlier we spoke of", earlier[::-1]), 120),
        turns=[(r.exchange.said[:120], r.exchange.reply[:160]) for r in talk[-_TURNS:]],
    )


def _listing(opening: str, topics: list[str]) -> list[str]:
    return [f"{opening} {', '.join(list(dict.fromkeys(topics))[:6])}"] if topics else []


def _fitted(sentences: Iterable[str], most: int) -> str:
    """Whole sentences only: half of one could say the opposite."""
    text = ""
    for sentence in sentences:
        longer = f"{text} {sentence.rstrip('.')}.".strip()
        text = longer if len(longer) <= most else text
    return text
