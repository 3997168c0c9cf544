"""What the wearer can ask of this skill."""

from dataclasses import dataclass, field, replace

from oracle.common.text.line import Line
from oracle.core.requests import INTERNAL, Ending, Intent, Request
from oracle.skills.sums.replies import plural, said
from oracle.skills.sums.symbols import spelt_out
from oracle.skills.sums.terms import LAST, Amount, Term, expression, within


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

    def following(self, remark: Line) -> Request:
        """The "that" of "the joint is 2 kilos, what's that in pounds"."""
        if self.way != "convert" or self.terms != (LAST,):
            return self
        line, start = Line(spelt_out(remark.text())), 0
        measures: list[Term] = []
        while start < len(line):
            start, term = expression(line, start) or (start + 1, LAST)
            measures += [term] * any(isinstance(e, Amount) and bool(e.unit) for e in within(term))
        return replace(self, terms=(measures[0],)) if len(measures) == 1 else self

    def ending(self, line: Line) -> Ending:
        return Ending.OPEN  # "2 plus 2" may go on
