"""One line of `oracle doctor`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Finding:
    check: str
    status: Literal["ok", "note", "problem"]
    detail: str
    fix: str | None = None
    data: Mapping[str, object] = field(default_factory=dict)
