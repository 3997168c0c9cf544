"""Which of a recogniser's readings to believe, given the sentences that the Oracle knows."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from oracle.events import Utterance
from oracle.interpreter import Interpreter
from oracle.language.builders import exposes
from oracle.language.lookalikes import lookalikes
from oracle.language.requests import Ask, Confirm, Teach, Toggle


def choose(
    readings: Sequence[Utterance],
    interpreter: Interpreter,
    weigh: Callable[[Sequence[str]], list[str]] | None,
) -> str:
    """The likeliest, unless it follows a wake, matches nothing, and a known request fits as well.

    `weigh` keeps those of some sentences that fit the sound. No second reading wakes the Oracle,
    lessens privacy, says yes, teaches or forgets. Between a switch on and off, privacy wins.
    """
    best = readings[0]
    opening, rest = interpreter.split_wake(best.text)
    reading = interpreter.read(best)
    if isinstance(toggle := reading.request, Toggle) and exposes(toggle):
        opposite = replace(toggle, on=not toggle.on)
        return next((r for r in readings if interpreter.read(r).request == opposite), best).text
    spotted = best.acoustics is not None and best.acoustics.wake_spotted
    unmatched = isinstance(reading.request, Ask) or reading.body is None
    if not (spotted and opening and unmatched):
        return best.text

    def is_known(other: Utterance) -> bool:
        request = interpreter.read(other).request
        guessable = request is not None and not isinstance(request, Ask | Teach | Confirm)
        return request is not None and guessable and not exposes(request)

    known = next(filter(is_known, readings[1:]), None)
    if known is None and weigh:
        fitting = weigh([f"{opening}, {command}" for command in lookalikes(rest)])
        known = next(filter(is_known, (replace(best, text=text) for text in fitting)), None)
    return (known or best).text
