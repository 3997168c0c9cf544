"""What a model is told besides the question. Its parts share one budget, so its size is flat.

The summary and the turns take the room that the others leave: as the profile grows, the oldest go.
"""

from collections.abc import Sequence
from textwrap import shorten

from oracle.common.grammar.secrets import holds_a_secret
from oracle.common.llm.background import compact_brief, compact_profile, interests, listing, size
from oracle.common.protocol.talk import WITHHELD, CommunicationBrief
from oracle.common.protocol.wire import Background
from oracle.rapport.record import Record
from oracle.skills.profile.user_model import UserModel

LOOKS_BACK = 40  # exchanges
_BUDGET = 210  # in pieces, which are about as many as tokens
_LEAST_SUMMARY = 12
_TURNS, _MOST_TURNS = 3, 8  # more than three only where the summary would leave room unused
_TURN_FRAME, _PROFILE_FRAME, _SLACK = 14, 7, 6
_SUMMARY_CHARS, _SAID_CHARS, _REPLY_CHARS = 300, 120, 140


def background(
    user: UserModel, facts: Sequence[str], brief: CommunicationBrief, latest: Sequence[Record]
) -> Background:
    """What was taught comes before what was distilled, and the newest of each first."""
    profile = compact_profile(user.name, [*user.preferences[::-1], *facts[::-1]])
    style = f"Likes {brief.style['length'].value}, {brief.style['tone'].value} answers"
    lately = interests(topic.value for topic in (*brief.rising, *brief.topics))
    seen = (belief.value for belief in brief.observations[:2])
    manner = compact_brief([style, lately, *seen])

    room = _BUDGET - size(profile) - _PROFILE_FRAME * bool(profile) - size(manner)
    talk = [record for record in latest if _is_talk(record)]
    turns: list[tuple[str, str]] = []
    while talk and len(turns) < _MOST_TURNS:
        if len(turns) >= _TURNS and room - size(_summary(talk, room)) <= _SLACK:
            break
        turn = _turn(talk[-1])
        length = size(" ".join(turn)) + _TURN_FRAME
        if length > room - _LEAST_SUMMARY:
            break
        turns, room, talk = [turn, *turns], room - length, talk[:-1]
    return Background(profile=profile, brief=manner, summary=_summary(talk, room), turns=turns)


def _is_talk(record: Record) -> bool:
    """Not the day's business, a secret, a quotation, or a line whose fact was deleted."""
    talks = record.exchange.kind in ("ask", "share") and not holds_a_secret(record.exchange.said)
    return talks and not (record.order or record.muted) and record.exchange.reply != WITHHELD


def _summary(talk: Sequence[Record], room: int) -> str:
    earlier = (topic for record in talk[::-1] for topic in record.observed.topics)
    return listing("Earlier we spoke of", earlier, room, _SUMMARY_CHARS)


def _turn(record: Record) -> tuple[str, str]:
    """A fixed line would tell a model nothing, and a quotation from a file is not for it."""
    reply = record.exchange.reply if record.structure == "prose" else ""
    return (
        shorten(record.exchange.said, _SAID_CHARS, placeholder=" …"),
        shorten(reply, _REPLY_CHARS, placeholder=" …"),
    )
