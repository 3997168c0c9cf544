"""Wearers' names. Wherever one is written, `sam` and `Sam` are one person."""

import unicodedata

DEFAULT_WEARER = "default"


def same_wearer(one: str, other: str) -> bool:
    return normalised(one).casefold() == normalised(other).casefold()


def is_open_to(wearer: str, owner: str | None) -> bool:
    """What the settings give no owner is everyone's."""
    return owner is None or same_wearer(owner, wearer)


def normalised(wearer: str) -> str:
    return unicodedata.normalize("NFC", wearer.strip())
