"""What the core says by itself: calm, plain, short, and never more than is true."""

from enum import StrEnum

from oracle.common.text.phrases import sentence


class CoreLine(StrEnum):
    HERE = "I'm here."
    HERE_OPENING = "I'm here,"
    OKAY = "Okay."
    TAP_TO_VOUCH = "I'm not sure that was you. Tap if it was."
    TAP_TO_ERASE = (
        "I can't tell your voice from another. Tap to erase everything, or use the phone app."
    )
    ONLY_SILENCE = (
        "I hear only silence from the microphone. Check that it's on, and that I may use it."
    )
    TAP_TO_AGREE = "I can't tell your voice from another. Tap to go ahead, or use the phone app."
    NOT_KEPT = "I'm incognito, so I haven't kept that."
    NOT_KEPT_YET = f"{NOT_KEPT} To leave, say “incognito off”."
    NOT_SAVED = "I couldn't save that. My storage is full or can't be written."
    NOT_FORGOTTEN = "I couldn't forget all of that. My storage is full or can't be written."
    NO_BRAIN = "No Brain is paired."
    BROKE_OFF = "The answer broke off there."
    SKILL_FAILED = "The skill for that went wrong, so it may not have been done."
    NOT_SENT = "You're incognito, so I haven't sent that."
    SECRET_STAYS = "That may hold a PIN, password or code, so I haven't sent it to the Brain."
    NEEDS_CLOUD = "That needs the internet, and the cloud is off, so I haven't sent it."
    ERASED_MEANWHILE = "Everything was erased meanwhile, so I've dropped the answer."
    WITHDRAWN = "Okay, I've dropped that. I've changed nothing and kept nothing."
    BY_ITSELF = "I forget things, or lower your privacy, only when you ask for that by itself."
    PART_NOT_FOLLOWED = "I didn't follow part of that, and have left that part undone."
    NOT_CORRECTED = "I didn't follow that correction, so I've changed nothing."
    NO_ANSWER = "I didn't follow that answer, so I've done nothing."
    NOT_FOR_GUESTS = "I can't help a guest with that."
    UNDONE = "It's back as it was."
    TOO_LARGE = "The answer from the other end was too large to read."
    NO_RESPONSE = "I got no answer from the other end, so I can't say whether it was done."


def greeting(name: str | None) -> str:
    return sentence(CoreLine.HERE_OPENING, name) if name else CoreLine.HERE
