"""What the wearer can ask of this skill."""

from dataclasses import dataclass

from oracle.core.requests import Command


@dataclass(frozen=True)
class Saga(Command):
    is_revocable = True
