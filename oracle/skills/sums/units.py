"""Conversions, by Pint. It takes half a second to load, which a start does not wait for."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Any

from oracle.skills.sums.terms import Amount
from oracle.skills.sums.vocabulary import entries, section

TEMPERATURES = ("degC", "degF", "kelvin")
_ROUGH = ("common_year / 12", "radian")  # months differ, and pi is no fraction


@cache
def _registry() -> Any:
    from pint import UnitRegistry

    return UnitRegistry(non_int_type=Fraction)


@cache
def _one(unit: str) -> Any:
    return _registry().Quantity(Fraction(1)) * _registry().parse_expression(unit)


def is_physical(unit: str) -> bool:
    return unit in entries("units") and unit not in section("money")


@cache
def measures(unit: str) -> object:
    """Its dimension, as its base units, which tell a bit from a degree."""
    if unit in TEMPERATURES:
        return "temperature"
    return frozenset(_one(unit).to_base_units().unit_items()) if is_physical(unit) else unit


def is_a_weight_and_a_volume(one: str, other: str) -> bool:
    return {measures(one), measures(other)} == {measures("gram"), measures("cup")}


def converted(amount: Amount, unit: str) -> Amount | None:
    """None if the two measure different things."""
    old, value = amount.unit, amount.value
    if old == unit:
        return amount
    if not (is_physical(old) and is_physical(unit)):
        return None
    if measures(old) == measures(unit):
        if unit in TEMPERATURES:
            value = _registry().Quantity(value, old).to(unit).magnitude
        else:
            value *= _ratio(_one(old), unit)
        rough = (old in _ROUGH or unit in _ROUGH) and not ("year" in old and "year" in unit)
        return replace(amount, value=Fraction(value), unit=unit, exact=amount.exact and not rough)
    if is_a_weight_and_a_volume(old, unit) and (stuff := _stuff(amount, unit)):
        density = Fraction(entries("stuffs")[stuff][0]) * _one("gram") / _one("cup")
        one = _one(old) * density ** (1 if measures(unit) == measures("gram") else -1)
        return Amount(value * _ratio(one, unit), unit, exact=False, stuff=amount.stuff)
    if {measures(old), measures(unit)} == {measures("mile / gallon"), measures("meter ** 2")}:
        is_economy = "/" in old and "/" in unit
        return Amount(_ratio(1 / _one(old), unit) / value, unit) if is_economy else None
    return None


def combined(one: str, other: str, power: int) -> tuple[Fraction, str] | None:
    """Their product, or with a power of -1 their quotient, in a unit that has a name."""
    if not all(is_physical(each) and each not in TEMPERATURES for each in (one, other)):
        return None
    product = _one(one) * _one(other) ** power
    base = one.split()[0]
    names = (f"{one} / {other}", base, other.split()[0], f"{base} ** 2", f"{base} ** 3", "hour")
    for name in filter(is_physical, (*names, f"{base} / hour", "kilowatt_hour")):
        if _one(name).dimensionality == product.dimensionality:
            return _ratio(product, name), name
    return None


def _ratio(quantity: Any, unit: str) -> Fraction:
    return Fraction((quantity / _one(unit)).to_base_units().magnitude)


def _stuff(amount: Amount, unit: str) -> str:
    return amount.stuff or ("butter" if "cup / 2" in (amount.unit, unit) else "")
