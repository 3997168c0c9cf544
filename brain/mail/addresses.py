"""Addresses and numbers in the one form that is safe in an envelope, a header or a link."""

import re

MAX_ADDRESS_CHARS = 254

_ATOM = r"[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+"
_ADDRESS = re.compile(rf"{_ATOM}(?:\.{_ATOM})*@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*")
_NUMBER = re.compile(r"\+?[0-9]{3,20}")


def plain_address(written: str) -> str | None:
    """None unless it is exactly one mailbox."""
    address = written.strip()
    fits = len(address) <= MAX_ADDRESS_CHARS and "=?" not in address  # that opens an encoded word
    return address if fits and _ADDRESS.fullmatch(address) else None


def plain_number(written: str) -> str | None:
    """Without punctuation. None for one with an extension or letters, which takes no texts."""
    number = written.strip().removeprefix("tel:")
    if "+" in number:
        number = number.replace("(0)", "")  # dialled only from inside the country
    number = re.sub(r"[\s()./\u2010-\u2015\u202a-\u202e-]", "", number)
    return number if _NUMBER.fullmatch(number) else None
