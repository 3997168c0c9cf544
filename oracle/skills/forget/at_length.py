"""Moves the long parts of a wide forgetting off the core, which then hears and rings meanwhile."""

from collections.abc import Callable
from typing import TypeVar

from oracle.core.actions import Toil
from oracle.core.outcomes import Outcome
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.items import Target
from oracle.recall.store import Vault

T = TypeVar("T")

_READ_AT_ONCE = 3_000  # lines


def aside(
    gate: PrivacyGate, work: Callable[[PrivacyGate], T], then: Callable[[T], Outcome]
) -> Outcome:
    """Work that fails there is done again here, where its error becomes the reply."""
    if gate.is_ephemeral:  # no other gate has its stores
        return then(work(gate))
    return Outcome(
        action=Toil(lambda other: [work(other)]),
        then=lambda done: then(done[0] if done else work(gate)),
    )


def reading(
    gate: PrivacyGate,
    target: Target,
    work: Callable[[PrivacyGate], T],
    then: Callable[[T], Outcome],
) -> Outcome:
    """For `work` that reads all that the target covers."""
    if gate[Vault].has_more_lines(target, than=_READ_AT_ONCE):
        return aside(gate, work, then)
    return then(work(gate))
