"""What the phone asks of the hub. It passes the same gate as the wearer's voice."""

from dataclasses import asdict
from typing import assert_never

from oracle import forgetting
from oracle.errors import StorageError
from oracle.link.wire import EraseEverything, ForgetItem, Receipt, SetSwitch
from oracle.memory.vault import Kind
from oracle.privacy import PrivacyGate


def carry_out(action: SetSwitch | ForgetItem | EraseEverything, gate: PrivacyGate) -> Receipt:
    try:
        match action:
            case SetSwitch():
                gate.set_switch(action.switch, action.on)
            case ForgetItem():
                _forget(action, gate)
            case EraseEverything():
                gate.forget_everything()
            case _:
                assert_never(action)
    except StorageError:
        return Receipt(ok=False, detail="The hub's storage is full or cannot be written.")
    return Receipt(ok=True)


def export(gate: PrivacyGate) -> Receipt:
    with gate.exclusive():
        if not gate.keeps:
            return Receipt(ok=False, detail="The hub sends nothing under the Veil or in incognito.")
        held = {
            "user_model": gate.user,
            "switches": gate.switches.snapshot(),
            "memories": [asdict(memory) for memory in gate.memories(tuple(Kind))],
        }
    return Receipt(ok=True, export=held)


def _forget(item: ForgetItem, gate: PrivacyGate) -> None:
    match item.field:
        case "name":
            forgetting.forget_name(gate)
        case "preferences":
            forgetting.forget_statement(item.value, gate)
        case "interests" | "people":
            forgetting.forget_observed(item.value, gate)
        case "observations":
            gate.forget_observation_count()
