"""Ids that name where a thing came from. They say nothing of its words, so they may outlive it."""

import itertools
import secrets
import zlib
from datetime import datetime

SOMEONE = "someone"  # the speaker of a line in a voice that is not known

_RUN = 256  # ids in a row that start alike, and so dirty few pages of an index
_given, _salt = itertools.count(), secrets.token_bytes(8)


def new_id(digits: int) -> str:
    """In hex. It is unique, and is no secret."""
    start = zlib.crc32(b"%b%d" % (_salt, next(_given) // _RUN)) & 0xFFFF
    return f"{start:04x}{secrets.token_hex(digits // 2 - 2)}"


def new_source() -> str:
    """For one request, with the lines that complete it, or for one line that was overheard."""
    return new_id(16)


def source_at(at: datetime | float) -> str:
    """For what was stored with no source. All that came of one line was given that line's time."""
    seconds = at.timestamp() if isinstance(at, datetime) else at
    return f"t{round(seconds * 1_000)}"
