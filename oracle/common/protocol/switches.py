"""The wearer's switches, as `switches.json` holds them."""

from datetime import datetime
from enum import StrEnum
from typing import Self

from pydantic import AwareDatetime, Field

from oracle.common.storage.document import Versioned


class Switch(StrEnum):
    WAKE_VOICE = "wake.voice"
    WAKE_TAP = "wake.tap"
    WAKE_GAZE = "wake.gaze"
    WAKE_RAISE = "wake.raise"
    FEEDBACK_VISUAL = "feedback.visual"
    FEEDBACK_AUDIO = "feedback.audio"
    FEEDBACK_HAPTIC = "feedback.haptic"
    CAPTIONS = "captions"
    LEDGER = "ledger"
    PROACTIVE = "proactive"
    LEARNING = "learning"
    COHORTS = "cohorts"
    WEATHER = "weather"
    CLOUD = "cloud"
    INCOGNITO = "incognito"
    VEIL = "veil"


_OFF_BY_DEFAULT = {
    Switch.COHORTS,
    Switch.CAPTIONS,
    Switch.LEDGER,
    Switch.WEATHER,
    Switch.CLOUD,
    Switch.INCOGNITO,
    Switch.VEIL,
}


PRIVATE_POSITION = {
    Switch.VEIL: True,
    Switch.INCOGNITO: True,
    Switch.CLOUD: False,
    Switch.LEDGER: False,
    Switch.CAPTIONS: False,
    Switch.LEARNING: False,
    Switch.COHORTS: False,
    Switch.WEATHER: False,
}


class Switches(Versioned):
    version: int = 2
    chosen: dict[Switch, bool] = {}
    # How often each was moved toward privacy at the hub. A request from a phone carries the count
    # that the Brain knew, which tells an older one from a newer whatever the clocks say.
    tightenings: dict[Switch, int] = {}
    focus_until: AwareDatetime | None = None
    # The Veil is down because the file was lost, and has not been lifted since.
    lost: bool = Field(default=False, exclude_if=lambda lost: not lost)

    def __getitem__(self, switch: Switch) -> bool:
        """Whether it is in effect. Incognito holds the cloud off without changing the choice."""
        if switch is Switch.CLOUD and self[Switch.INCOGNITO]:
            return False
        return self.chosen.get(switch, switch not in _OFF_BY_DEFAULT)

    def setting(self, changes: dict[Switch, bool]) -> Self:
        lost = self.lost and changes.get(Switch.VEIL, True)
        return self.changed(chosen=self.chosen | changes, lost=lost)

    def after_a_loss(self) -> Self:
        """These may be out of date, so no choice that lessens privacy is taken from them."""
        safe = {
            each: on for each, on in self.chosen.items() if PRIVATE_POSITION.get(each, on) is on
        }
        return self.changed(chosen=safe | {Switch.VEIL: True}, lost=True).tightening(Switch.VEIL)

    def tightening(self, switch: Switch) -> Self:
        return self.changed(
            tightenings=self.tightenings | {switch: self.tightenings.get(switch, 0) + 1}
        )

    def focus_left(self, now: datetime) -> float:
        """Seconds, or 0 when focus is off."""
        return max((self.focus_until - now).total_seconds(), 0) if self.focus_until else 0

    def shows_captions(self, now: datetime) -> bool:
        return self[Switch.CAPTIONS] and not self.focus_left(now)

    def snapshot(self) -> dict[str, bool]:
        return {switch.value: self[switch] for switch in Switch}
