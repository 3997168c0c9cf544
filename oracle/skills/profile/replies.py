"""What this skill says."""

from enum import StrEnum

from oracle.common.text.phrases import sentence


class ProfileLine(StrEnum):
    NAMED_OPENING = "Good to know you,"
    REMEMBERED = "Got it — I'll remember that."
    ASK_NAME = "What should I call you?"
    ASK_VALUE = "What is it?"
    ASK_REMEMBER = "What should I remember?"
    KEPT_ALREADY = "I knew that before you said it, so it stays."


def named(name: str) -> str:
    return sentence(ProfileLine.NAMED_OPENING, name)


def your_name(name: str) -> str:
    return sentence("You're", name)


def back_to(preference: str) -> str:
    return f"It's back to “{preference}”."
