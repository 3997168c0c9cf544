"""Carries out a forgetting, and says truly what it did not reach."""

from oracle.persona import Line
from oracle.persona.feed import FeedLine
from oracle.privacy.forgetting import Forgetting
from oracle.privacy.gate import PrivacyGate
from oracle.skills.base import Outcome


def carry_out(
    forgetting: Forgetting,
    reply: str,
    gate: PrivacyGate,
    caveat: str = "",
    *,
    may_have_left: bool = False,
) -> Outcome:
    """`reply` is empty if nothing was found. It `may_have_left` as a question to the cloud."""
    forgetting.carry_out(gate)
    state, lines = gate.outbox.state, [reply or Line.NOTHING_TO_FORGET]
    if not reply and state.erasures and gate.journal.notes.has_feed:
        lines.append(FeedLine.FORGETS_TOO)
    lines.append(caveat)
    if gate.brain:
        lines += [Line.MIRROR_HELD] * (bool(reply) and not gate.keeps)
        lines += [Line.NOT_FILLED] * bool(gate.unfilled())
        lines += [Line.SEALED_COPY] * state.sealed_away
        lines += [Line.EGRESS_STAYS] * may_have_left
    lines += [Line.DAMAGED_COPY] * gate.has_damaged_files
    return Outcome(" ".join(filter(None, lines)), unrecorded=True)
