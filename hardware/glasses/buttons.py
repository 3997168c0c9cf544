"""The button and knocks on the frame. The frame also feels a click of the button."""

from typing import Literal

from hardware.gestures import Motion
from hardware.glasses.wire import Press

Meaning = Motion | Literal["turn_page"]

_SAME_TOUCH_S = 0.8
_MEANINGS: dict[int, Meaning] = {
    Press.SINGLE: Motion.TAP,
    Press.DOUBLE: "turn_page",
    Press.LONG: Motion.LONG_PRESS,
    Press.FRAME_SINGLE: Motion.TAP,
    Press.FRAME_DOUBLE: "turn_page",
}


class Buttons:
    def __init__(self) -> None:
        self._last: tuple[bool, float] | None = None

    def read(self, press: int, now: float) -> Meaning | None:
        """One touch that both sensors report counts once. A long press always counts."""
        on_frame, last = press in (Press.FRAME_SINGLE, Press.FRAME_DOUBLE), self._last
        if last and last[0] != on_frame and now - last[1] < _SAME_TOUCH_S and press != Press.LONG:
            return None
        self._last = on_frame, now
        return _MEANINGS.get(press)
