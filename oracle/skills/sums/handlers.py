"""Answers a sum, and keeps the answer at hand for "double that"."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from fractions import Fraction

from oracle.common.text.line import Line
from oracle.common.text.phrases import capital
from oracle.core.outcomes import Context, Outcome, declined
from oracle.skills.sums import numerals
from oracle.skills.sums.converting import conversion, or_in_two
from oracle.skills.sums.numerals import answer, given, rounded
from oracle.skills.sums.replies import SumLine, said
from oracle.skills.sums.requests import Calculate
from oracle.skills.sums.symbols import spelt_out
from oracle.skills.sums.terms import LAST, PERCENT, Amount, Operation, Term, expression
from oracle.skills.sums.working import UnworkableError, in_unit, worked

_AT_HAND = timedelta(minutes=10)
_TENTHS = re.compile(r"\d\.\d(?= split| each|\. That)")  # with no unit, so taken for money
_USUAL_TIPS = (15, 20)
_MOST_PLACES = 12
_LONGEST_REPLY = 80  # words in which a number is looked for

Answer = tuple[str, Amount | None]


@dataclass(frozen=True)
class Worked(Outcome):
    result: Amount | None = None
    began_with: Amount | None = None  # what "that" was, or what was converted


def calculate(request: Calculate, context: Context) -> Outcome:
    if request.way == "rates":
        return declined(SumLine.NO_RATES)
    if not request.terms:
        return Outcome(SumLine.ASK_SUM)
    last = _last_answer(request, context) if request.follows else None
    if request.follows and last is None:
        return declined(SumLine.NO_NUMBER)
    filled = replace(request, terms=tuple(_with(last, term) for term in request.terms))
    try:
        reply, result = _WAYS[request.way](filled)
    except UnworkableError as error:
        return Worked(str(error), served=False, result=last, began_with=last)
    except ZeroDivisionError:
        return Worked(SumLine.BY_ZERO, served=False, result=last, began_with=last)
    source = worked(filled.terms[0]) if request.way == "convert" else last
    return Worked(capital(reply), result=result, began_with=source)


def _last_answer(request: Calculate, context: Context) -> Amount | None:
    last = context.last
    if last is None or not timedelta(0) <= context.now - last.at <= _AT_HAND:
        return None
    if not isinstance(last.outcome, Worked):
        return _sole_amount(last.outcome.reply) if last.request.is_a_question else None
    corrects = context.reworded and last.at < context.now and _is_alike(request, last.request)
    again = isinstance(last.request, Calculate) and last.request.way == request.way == "convert"
    as_first_given = corrects or (again and request.terms == (LAST,))
    return last.outcome.began_with if as_first_given else last.outcome.result


def _is_alike(new: Calculate, old: object) -> bool:
    """As "times 4" is to "times 3", when it is said in its place."""

    def shape(request: Calculate) -> list[str]:
        return [request.way, *(t.name for t in request.terms if isinstance(t, Operation))]

    return isinstance(old, Calculate) and old.follows and shape(new) == shape(old)


def _sole_amount(reply: str) -> Amount | None:
    """Of another skill's answer: its one measure or, failing that, its one number."""
    line, at = Line(spelt_out(reply))[:_LONGEST_REPLY], 0
    found: list[Amount] = []
    while at < len(line):
        term = expression(line, at) if line.key(at)[0].isdigit() else None
        found += [term[1]] if term and isinstance(term[1], Amount) else []
        at = term[0] if term else at + 1
    found = [each for each in found if each.unit] or found
    return found[0] if len(found) == 1 else None


def _with(last: Amount | None, term: Term) -> Term:
    if isinstance(term, Amount):
        return term
    if term == LAST and last:
        return last
    return replace(term, parts=tuple(_with(last, part) for part in term.parts))


def _value(request: Calculate) -> Answer:
    result = worked(term := request.terms[0])
    if isinstance(term, Amount):
        result = replace(result, fractional=False)
    spoons = result.value * 16
    in_spoons = result.unit == "cup" and spoons < 16 and result.value.denominator in (8, 16)
    also = f", or {numerals.with_unit(spoons, 'tablespoon')}" * in_spoons
    also = also or or_in_two(result)
    if isinstance(term, Operation) and term.name == "modulo":
        return f"{said(replace(term, name='over'))} leaves {answer(result)}.", result
    return f"{said(term)} is {answer(result)}{also}.", result


def _area(request: Calculate) -> Answer:
    sides = [worked(term) for term in request.terms]
    unit = sides[0].unit or sides[1].unit or "".join(request.into[:1]).removesuffix(" ** 2")
    sides = [replace(side, unit=side.unit or unit) for side in sides]
    result = worked(Operation("times", tuple(sides)))
    result = in_unit(result, request.into[0]) if request.into else result
    return f"{given(sides[0])} by {given(sides[1])} is {answer(result)}.", result


def _money(amount: Amount) -> str:
    """To the cent, even if no currency was named."""
    return numerals.about(amount, rounded(amount.value, 2))


def _tip(request: Calculate) -> Answer:
    bill, *named = map(worked, request.terms)
    rates = named or [Amount(Fraction(each), PERCENT) for each in _USUAL_TIPS]
    tips = [worked(Operation("of", (rate, bill))) for rate in rates]
    first = f"A tip of {given(rates[0])} on {given(bill)} is {_money(tips[0])}"
    if not named:
        return f"{first}, and {given(rates[1])} is {_money(tips[1])}.", bill
    total = worked(Operation("plus", (bill, tips[0])))
    return f"{first}, which makes {_money(total)}.", total


def _split(request: Calculate) -> Answer:
    bill, people, *tip = map(worked, request.terms)
    if people.value < 1 or people.value.denominator != 1:
        raise UnworkableError(SumLine.NOBODY)
    total = worked(Operation("plus", (bill, *tip)))
    each = worked(Operation("over", (total, people)))
    tipped = f" with a tip of {given(tip[0])} is {_money(total)}. That" if tip else ""
    told = f"{given(bill)}{tipped} split {given(people)} ways is {_money(each)} each."
    return _TENTHS.sub(r"\g<0>0", told), each


def _as_percent(ratio: Amount) -> Amount:
    if ratio.unit not in ("", PERCENT):
        raise UnworkableError(SumLine.MIXED_UNITS)
    return ratio if ratio.unit else Amount(ratio.value * 100, PERCENT, exact=ratio.exact)


def _ratio(part: Amount, whole: Amount) -> Amount:
    unit = part.unit or whole.unit
    return worked(Operation("over", tuple(replace(p, unit=p.unit or unit) for p in (part, whole))))


def _share(request: Calculate) -> Answer:
    part, whole = map(worked, request.terms)
    result = _as_percent(_ratio(part, whole))
    return f"{given(part)} is {answer(result)} of {given(whole)}.", result


def _change(request: Calculate) -> Answer:
    old, new = map(worked, request.terms)
    step = worked(Operation("minus", (new, old))) if new.unit != PERCENT else None
    step = step or replace(new, value=new.value - old.value)
    change = _as_percent(_ratio(step, replace(old, value=abs(old.value))))
    size, way = replace(change, value=abs(change.value)), "a fall" if change.value < 0 else "a rise"
    return f"From {given(old)} to {given(new)} is {way} of {answer(size)}.", size


def _form(request: Calculate) -> Answer:
    amount, (form,) = worked(request.terms[0]), request.into
    if amount.unit == PERCENT:
        amount = Amount(amount.value / 100, exact=amount.exact)
    result = _as_percent(amount) if form == "percentage" else replace(amount, fractional=False)
    if form != "fraction":
        return f"{said(request.terms[0])} is {answer(result)}.", result
    near = result.value.limit_denominator(1000)
    about = "about " * (near != result.value or not result.exact)
    told = numerals.with_unit(near, result.unit, as_fraction=True)
    return f"{said(request.terms[0])} is {about}{told}.", replace(result, fractional=True)


def _round(request: Calculate) -> Answer:
    amount, *places = map(worked, request.terms)
    kept = min(int(places[0].value), _MOST_PLACES) if places else 0
    result = Amount(rounded(amount.value, kept), amount.unit)
    if given(result) == said(request.terms[0]):
        return f"That's {given(result)}.", result
    return f"{said(request.terms[0])} rounds to {given(result)}.", result


def _divisible(request: Calculate) -> Answer:
    rest = worked(Operation("modulo", request.terms))
    reply, result = _value(replace(request, terms=(Operation("over", request.terms),)))
    return f"{'No' if rest.value else 'Yes'}. {capital(reply)}", result


def _check(request: Calculate) -> Answer:
    reply, result = _value(request)
    truth, claim = map(worked, request.terms)
    claim = in_unit(claim, truth.unit) if claim.unit and truth.unit else claim
    agrees = claim.value in (truth.value, numerals.as_a_sum(truth))
    return f"{'Yes' if agrees else 'No'}. {capital(reply)}", result


_WAYS: dict[str, Callable[[Calculate], Answer]] = {
    "value": _value,
    "convert": conversion,
    "area": _area,
    "tip": _tip,
    "split": _split,
    "share": _share,
    "change": _change,
    "form": _form,
    "round": _round,
    "divisible": _divisible,
    "check": _check,
}
