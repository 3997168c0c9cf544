"""The day's side of the privacy gate."""

from collections.abc import Callable
from datetime import datetime

Doomed = Callable[[datetime, str], bool]  # when it was said, and its words


class DayFiles:
    pass


class DayBook:
    def __init__(self, *_: object) -> None:
        pass

    def check(self) -> None:
        pass

    @property
    def contact_names(self) -> list[str]:
        return []

    def forget(self, doomed: Doomed) -> int:
        return 0

    def texts(self) -> list[str]:
        return []

    def erase(self) -> None:
        pass
