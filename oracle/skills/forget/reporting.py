"""Asks before a forgetting, carries it out, and says truly what it did not reach."""

from oracle.core.outcomes import Confirmation, Outcome
from oracle.privacy.forgetting import Forgetting, finish_removing, is_removing
from oracle.privacy.gate import PrivacyGate
from oracle.rapport.journal import Journal
from oracle.skills.forget import replies as say
from oracle.skills.forget.at_length import aside
from oracle.skills.forget.naming import Versions
from oracle.skills.forget.replies import ForgetLine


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
    return _reported(reply, gate, caveat, may_have_left)


def _carry_out_gradually(forgetting: Forgetting, reply: str, gate: PrivacyGate) -> Outcome:
    """It is done to the end even if the wearer moves on, and the reply waits for that."""

    def report(_: None) -> Outcome:
        return _reported(reply, gate, "", may_have_left=True)

    forgetting.carry_out(gate, gradually=True)
    return aside(gate, finish_removing, report) if is_removing(gate) else report(None)


def _reported(reply: str, gate: PrivacyGate, caveat: str, may_have_left: bool) -> Outcome:
    state, lines = gate.outbox.state, [reply or ForgetLine.NOTHING_TO_FORGET]
    if not reply and state.erasures and gate[Journal].notes.has_feed:
        lines.append(ForgetLine.FORGETS_TOO)
    lines.append(caveat)
    if gate.brain:
        lines += [ForgetLine.MIRROR_HELD] * (bool(reply) and not gate.keeps)
        lines += [ForgetLine.NOT_FILLED] * bool(gate.unfilled())
        lines += [ForgetLine.SEALED_COPY] * state.sealed_away
        lines += [ForgetLine.EGRESS_STAYS] * may_have_left
    lines += [ForgetLine.DAMAGED_COPY] * gate.has_damaged_files
    return Outcome(" ".join(filter(None, lines)), unrecorded=True)


def asking(question: str, forgetting: Forgetting, reply: str, *, total: bool = False) -> Outcome:
    """`reply` is for a yes."""
    pending = Confirmation(
        on_yes=lambda context: _carry_out_gradually(forgetting, reply, context.gate),
        on_no=ForgetLine.KEPT_EVERYTHING,
        to_forget=True,
        needs_wearer=total,
    )
    return Outcome(question, awaits=pending)


def ask_first(forgetting: Forgetting, *, total: bool = False) -> Outcome:
    selection = forgetting.selection
    return asking(say.would_go(selection), forgetting, say.forgotten(selection), total=total)


def ask_about(thing: Versions, forgetting: Forgetting, opening: str = "") -> Outcome:
    series = f", and every time that {thing[0].noun} repeats" if thing[0].repeats else ""
    question = f"{opening} Shall I forget {say.label(thing[0])}{series}?".strip()
    return asking(question, forgetting, say.one_forgotten(thing))
