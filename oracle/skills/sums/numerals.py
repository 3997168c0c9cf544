"""Amounts as a person would say them. Whatever is rounded is said with "about"."""

import math
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from oracle.skills.sums.terms import PERCENT, PI, Amount
from oracle.skills.sums.vocabulary import entries, section

_DECIMALS = Context(prec=400, rounding=ROUND_HALF_UP)
_LONGEST, _SHORTEST = 10**15, Fraction(1, 10**6)  # beyond these it takes a power of ten
_LARGEST_DENOMINATOR = 100
KITCHEN = ("cup", "tablespoon", "teaspoon", "cup / 2")


def rounded(value: Fraction, places: int) -> Fraction:
    """Halves go up, as they do at school."""
    step = Fraction(10) ** -places
    return math.floor(abs(value) / step + Fraction(1, 2)) * step * (-1 if value < 0 else 1)


def as_a_sum(amount: Amount) -> Fraction:
    """Whole if it ends within six places, and otherwise to two places or four figures."""
    value = amount.value
    if amount.unit in section("money") and abs(value) < _LONGEST:
        return rounded(value, 2)
    if not _SHORTEST <= abs(value) < _LONGEST:
        return _to_figures(value, 4)
    if amount.exact and rounded(value, 6) == value:
        return value
    return rounded(value, max(2, 3 - _magnitude(value)))


def as_a_measure(amount: Amount) -> Fraction:
    """To three figures or a whole number, unless one more figure makes it exact."""
    value = amount.value
    if not _SHORTEST <= abs(value) < _LONGEST:
        return _to_figures(value, 3)
    if amount.exact and _to_figures(value, 4) == value:
        return value
    places = max(0, 2 - _magnitude(value))
    return rounded(value, min(places, 1) if amount.unit.startswith("deg") else places)


def _decimal(value: Fraction) -> Decimal:
    return _DECIMALS.divide(value.numerator, value.denominator)


def _magnitude(value: Fraction) -> int:
    return _decimal(value).adjusted()


def _to_figures(value: Fraction, figures: int) -> Fraction:
    return rounded(value, figures - 1 - _magnitude(value))


def digits(value: Fraction, places: int = 0) -> str:
    """For a value that ends."""
    size = abs(value)
    if size and not _SHORTEST <= size < _LONGEST and _to_figures(size, 4) == size:
        power = _magnitude(value)
        lead = digits(value / Fraction(10) ** power)
        return f"{lead} times 10 to the power of {digits(Fraction(power))}"
    form = f"{',' * (size >= 10_000)}{f'.{places}' * bool(places)}f"
    return "minus " * (value < 0) + format(_decimal(size), form)


def fraction(value: Fraction) -> str:
    whole, part = divmod(abs(value), 1)
    said = [digits(Fraction(whole))] * bool(whole or not part) + [str(part)] * bool(part)
    return "minus " * (value < 0) + " and ".join(said)


def is_simple(amount: Amount) -> bool:
    """Whether it is worth saying as a fraction."""
    small = 1 < amount.value.denominator <= _LARGEST_DENOMINATOR and abs(amount.value) < 1000
    return small and amount.exact and amount.unit not in (PERCENT, *section("money"))


def with_unit(value: Fraction, unit: str, *, as_fraction: bool = False) -> str:
    if unit in section("money"):
        cents = 2 * (value.denominator > 1 and rounded(value, 2) == value)
        return f"{'minus ' * (value < 0)}{unit}{digits(abs(value), cents)}"
    number = fraction(value) if as_fraction else digits(value)
    if unit in ("", PERCENT):
        return number + unit
    one, several = entries("units")[unit][:2]
    if as_fraction and 0 < value < 1:
        article = "an" if one.startswith(("a", "i", "o", "hour")) else "a"
        return f"{'half' if value == Fraction(1, 2) else f'{number} of'} {article} {one}"
    return f"{number} {one if abs(value) == 1 else several}"


def given(amount: Amount) -> str:
    """One that the wearer gave, or an earlier answer."""
    if amount == PI:
        return "pi"
    value, stuff = amount.value, f" of {amount.stuff}" * bool(amount.stuff)
    ends = amount.exact and rounded(value, 40) == value
    if is_simple(amount) and amount.fractional:
        return with_unit(value, amount.unit, as_fraction=True) + stuff
    return with_unit(value if ends else as_a_sum(amount), amount.unit) + stuff


def about(amount: Amount, shown: Fraction) -> str:
    exact = amount.exact and shown == amount.value
    return "about " * (not exact) + with_unit(shown, amount.unit)


def answer(amount: Amount) -> str:
    decimal = about(amount, as_a_sum(amount))
    plain_half = amount.value.denominator == 2 and amount.value > 1 and amount.unit not in KITCHEN
    if plain_half or not (amount.fractional and is_simple(amount)):
        return decimal
    said = with_unit(amount.value, amount.unit, as_fraction=True)
    return said if amount.unit in KITCHEN else f"{said}, or {decimal}"
