"""A question that the core cannot answer by itself."""

from dataclasses import dataclass

from oracle.link.wire import Question


@dataclass(frozen=True, eq=False)
class Consult:
    """Look this up, and give the core each part of the answer as an event."""

    question: Question
    brain: bool  # whether it may leave the device
    again: bool = False
