"""What the Oracle says after it has been filled from the Brain."""

from oracle.common.protocol.switches import Switch
from oracle.common.text.phrases import counted, listed
from oracle.privacy.store import Recovered

KEY_LOST = (
    "I've lost my copy of your recovery key, so the one that you wrote down won't open new notes. "
    "Give it to “oracle restore” to go back to it."
)
KEY_TAKEN = "That key is now this hub's own. Any other that it has shown opens nothing."
KEY_UNFIT = "The key that you gave opens nothing of this wearer's, so it was not used."

_CALLED = {"sighting": "place"}
_SWITCHES = {
    Switch.VEIL: "lifted the Veil",
    Switch.INCOGNITO: "turned incognito off",
    Switch.CLOUD: "turned the cloud on",
    Switch.WEATHER: "turned the weather on",
    Switch.LEDGER: "turned the ledger on",
}


def recovered(found: Recovered) -> str:
    """Empty if there was nothing to recover, as on a first pairing."""
    parts = [
        "your name" if noun == "name" else counted(number, _CALLED.get(noun, noun))
        for noun, number in found.counts.items()
    ]
    lines = [f"I've recovered {listed(parts)} from your Brain."] if parts else []
    if found.forgot:
        lines.append(f"I dropped {counted(found.forgot, 'thing')} that you had me forget.")
    if found.sealed:
        sealed = "1 note or place" if found.sealed == 1 else f"{found.sealed} notes and places"
        lines.append(
            f"I couldn't recover {sealed} without your recovery key. Give it to “oracle restore”."
        )
    if found.unread:
        lines.append(
            f"I can't read the secret words of {counted(found.unread, 'thing')} in your plans, "
            "lists and drafts until you give “oracle restore” your recovery key."
        )
    if found.ledger_lost:
        lines.append(
            "The Brain has no copy of the ledger or of voiceprints, so I couldn't recover any."
        )
    return " ".join(lines)


def paired(url: str, wearer: str) -> str:
    return f"Paired with the Brain at {url}, as the hub of the wearer “{wearer}”."


def key_advice(key: str) -> str:
    return (
        f"Your recovery key:\n\n  {key}\n\n"
        "Write it down, away from this hub. If the hub is lost, only this key opens the Brain's\n"
        "copy of your notes and places. `oracle recovery-key` shows it again."
    )


def lessened_by_phone(switch: Switch) -> str:
    return f"Your phone {_SWITCHES.get(switch, f'turned {switch} on')}."
