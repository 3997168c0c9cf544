"""The report on the discovery experiment. The unit is the day, since days are what is assigned."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, variance

from oracle.rapport.discovery import ARMS
from oracle.rapport.standing import Outcomes

_Z = NormalDist().inv_cdf(0.975)
_FEWEST_DAYS = 5  # in each arm, for a verdict


def report(days: Sequence[Outcomes]) -> dict[str, object]:
    """Intervals are 95%. Engagement is the share of a day's answers that were taken up."""
    by_arm = {arm: [day for day in days if day.arm == arm] for arm in ARMS}
    light, active = ([day.engaged / day.answers for day in by_arm[arm]] for arm in ARMS)
    difference, verdict = None, "too few days to tell"
    if min(len(light), len(active)) >= _FEWEST_DAYS:
        middle = fmean(active) - fmean(light)
        margin = _t(min(len(light), len(active)) - 1) * sqrt(_error(light) + _error(active))
        difference = {"estimate": middle, "interval": [middle - margin, middle + margin]}
        better = "active" if middle > 0 else "light"
        verdict = f"{better} is better" if abs(middle) > margin else "no clear difference"
    arms = {arm: _arm(its_days) for arm, its_days in by_arm.items()}
    return {"arms": arms, "active_less_light": difference, "verdict": verdict}


def _arm(days: Sequence[Outcomes]) -> dict[str, object]:
    asked, answered = sum(day.asked for day in days), sum(day.answered for day in days)
    return {
        "days": len(days),
        "answers": sum(day.answers for day in days),
        "engagement": fmean(day.engaged / day.answers for day in days) if days else None,
        "asked": asked,
        "answered": answered,
        "answered_interval": _wilson(min(answered, asked), asked),
    }


def _error(rates: Sequence[float]) -> float:
    """Squared, of their mean."""
    return variance(rates) / len(rates)


def _t(freedom: int) -> float:
    """Student's quantile, by the first two terms of its expansion about the normal one."""
    first, second = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    return _Z + first / freedom + second / freedom**2


def _wilson(hits: int, tries: int) -> list[float]:
    if not tries:
        return [0, 1]
    middle = (hits + _Z**2 / 2) / (tries + _Z**2)
    margin = _Z * sqrt(hits * (tries - hits) / tries + _Z**2 / 4) / (tries + _Z**2)
    return [max(middle - margin, 0), min(middle + margin, 1)]
