"""Finds a forgetting or a switch between leave to do it and the reason for it."""

from oracle.common.text.line import Line
from oracle.core import grammar
from oracle.core.requests import Command, Request
from oracle.core.skill import Read

_LONGEST = 40  # words
_MOST_CUTS = 2


def unwrapped(line: Line, read: Read) -> Request | None:
    """None for a line that has neither, or whose reason may be a condition or a second request."""
    if len(line) > _LONGEST:
        return None
    start = max(grammar.rule("permission").advance(line, grammar.starts(line)), default=0)
    if again := grammar.rule("permission").advance(line[start:], grammar.starts(line[start:])):
        start += max(again)  # "all right, you can"
    cuts = [cut for cut in range(start + 2, len(line) - 1) if _starts_a_reason(line, cut)]
    for end in cuts[:_MOST_CUTS] or [len(line)] * bool(start):
        request, reason = read(line[start:end]), line[end:]
        if request and _may_be_wrapped(request) and _only_explains(reason, request, read):
            return request
    return None


def _starts_a_reason(line: Line, cut: int) -> bool:
    return grammar.opens_with("reason" if line.pauses(cut) else "because", line[cut:])


def _may_be_wrapped(request: Request) -> bool:
    is_a_switch = (
        isinstance(request, Command) and request.interjects and request.may_follow_a_reason
    )
    return is_a_switch or (request.forgets and request.interjects)


def _only_explains(reason: Line, request: Request, read: Read) -> bool:
    if not reason:
        return True
    if grammar.contains("proviso", reason) or (request.lessens_privacy and "not" in reason.keys):
        return False
    other = read(reason)
    return other is None or other.may_be_a_reason
