"""What the wearer can ask of this skill."""

from dataclasses import dataclass, field

from oracle.common.text.line import Line
from oracle.core.requests import INTERNAL, Ending, Intent
from oracle.skills.sums.replies import plural, said
from oracle.skills.sums.terms import LAST, Term, within


@dataclass(frozen=True)
class Calculate(Intent):
    """`way` names its answer in handlers.py. With no terms, the Oracle asks for the sum."""

    is_revocable = is_indivisible = is_for_guests = True
    way: str = field(metadata=INTERNAL)
    terms: tuple[Term, ...] = field(default=(), metadata=INTERNAL)
    into: tuple[str, ...] = field(default=(), metadata=INTERNAL)  # units, or a form

    @property
    def args(self) -> dict[str, object]:
        into = " and ".join(map(plural, self.into) if self.way == "convert" else self.into)
        return {"sum": ", ".join(map(said, self.terms)) + f" in {into}" * bool(into) or None}

    @property
    def follows(self) -> bool:
        """Whether it works on the last answer."""
        return any(each == LAST for term in self.terms for each in within(term))

    def ending(self, line: Line) -> Ending:
        return Ending.OPEN  # "2 plus 2" may go on
