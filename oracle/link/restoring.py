"""What a hub's home knows that its backup may not, and a restore must not undo."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from oracle.privacy import switch_files
from oracle.privacy.forgetting import forget_again
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.outbox import OutboxState
from oracle.recall.store import Vault
from oracle.upgrade import upgrade

if TYPE_CHECKING:
    from oracle.common.sealing import RecoveryKey

# Old switches could lift the Veil, and an old token may have been replaced.
STAYING_FILES = (switch_files.MAIN, switch_files.SPARE, "brain.json")


@dataclass(frozen=True)
class Carried:
    forgotten: set[str]
    outbox: OutboxState
    key: "RecoveryKey | None"
    is_paired: bool

    @classmethod
    def out_of(cls, gate: PrivacyGate) -> Self:
        gate.repair_switches()
        key = gate[Vault].recovery_key if gate[Vault].has_key else None
        return cls(gate.deletions.keys(), gate.outbox.state, key, gate.brain is not None)

    def into(self, gate: PrivacyGate) -> int:
        """Says how many things of the backup's had been forgotten since."""
        with gate.one_event():
            upgrade(gate)
            if self.key and (self.is_paired or not gate[Vault].has_key):
                gate[Vault].adopt(self.key)  # it is the one that the Brain's copy is sealed with
                gate.outbox.update(lock=self.key.lock.id)
            if self.outbox.erase:
                gate.outbox.update(erase=self.outbox.erase, erase_owed=self.outbox.erase_owed)
            for erasure in self.outbox.erasures:
                gate.outbox.add_erasure(erasure)
            return forget_again(gate, self.forgotten) if self.forgotten else 0
