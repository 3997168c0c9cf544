"""Whether two preferences say the same thing, or opposite things."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Stance:
    subject: str
    liked: bool


def stance(preference: str) -> Stance:
    words = preference.lower().split()
    return Stance(" ".join(words[2:]), "hate" not in words)


def repeats(new: str, old: str) -> bool:
    return stance(new) == stance(old)


def contradicts(new: str, old: str) -> bool:
    return stance(new).subject == stance(old).subject and not repeats(new, old)
