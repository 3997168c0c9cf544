"""A total in which each addition halves in every half-life: exact, in constant time and space."""

from typing import NamedTuple

DAY_S = 86_400


class Fading(NamedTuple):
    """Times are in seconds since the epoch, and half-lives in days."""

    total: float = 0
    at: float = 0

    def value(self, now: float, half_life: float) -> float:
        return float(self.total * 2 ** (-max(now - self.at, 0) / (half_life * DAY_S)))

    def plus(self, amount: float, at: float, half_life: float) -> "Fading":
        """Additions may come in any order."""
        latest = max(at, self.at)
        added = Fading(amount, at).value(latest, half_life)
        return Fading(self.value(latest, half_life) + added, latest)
