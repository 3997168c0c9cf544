"""Seeded sums and conversions, from their words to the words that the voice is given."""

import random
import re
from fractions import Fraction
from itertools import permutations

import pytest

from oracle.audio.tts.pronunciation import pronounceable
from oracle.core.outcomes import Context
from oracle.skills.sums.handlers import calculate
from oracle.skills.sums.requests import Calculate
from oracle.skills.sums.vocabulary import entries
from tests.language.parsing import parse
from tests.support import MORNING

ONES = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen""".split()  # noqa: SIM905
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
SIGNS = {
    "+": ["plus", "+"],
    "-": ["minus", "-", "take away"],
    "*": ["times", "x", "×", "*", "multiplied by"],
    "/": ["divided by", "over", "÷", "/"],
}
# From their legal definitions, and not from Pint.
INCH, POUND, GALLON = Fraction("0.0254"), Fraction("453.59237"), Fraction("3785.411784")
SIZES = [
    {
        "inches": INCH,
        "feet": 12 * INCH,
        "yards": 36 * INCH,
        "miles": 63360 * INCH,
        "cm": Fraction(1, 100),
        "km": 1000,
    },
    {"pounds": POUND, "ounces": POUND / 16, "stone": 14 * POUND, "grams": 1, "kg": 1000},
    {
        "gallons": GALLON,
        "pints": GALLON / 8,
        "cups": GALLON / 16,
        "tbsp": GALLON / 256,
        "teaspoons": GALLON / 768,
        "ml": 1,
    },
    {"seconds": 1, "minutes": 60, "hours": 3600, "weeks": 604800},
]
ANSWER = re.compile(
    r" is (about )?(minus )?(?:([\d,]+) and )?([\d,./]*\d)"
    r"(?: times 10 to the power of (minus )?(\d+))?"
)


def in_words(n):
    if n < 20:
        return ONES[n]
    if n < 100:
        return TENS[n // 10 - 2] + f"-{ONES[n % 10]}" * bool(n % 10)
    size, name = (100, "hundred") if n < 1000 else (1000, "thousand")
    rest = n % size
    return f"{in_words(n // size)} {name}" + f"{' and' * (rest < 100)} {in_words(rest)}" * bool(
        rest
    )


def a_number(chance):
    whole, tenths = chance.randrange(1, chance.choice([12, 200, 30_000])), chance.randrange(1, 10)
    part = Fraction(tenths, 10)
    return chance.choice(
        [
            (Fraction(whole), str(whole)),
            (Fraction(whole), f"{whole:,}"),
            (Fraction(whole), in_words(whole)),
            (whole + part, f"{whole}.{tenths}"),
            (whole + part, f"{in_words(whole)} point {ONES[tenths]}"),
            (whole + Fraction(1, 2), f"{in_words(whole)} and a half"),
        ]
    )


def reply_to(text):
    request = parse(text, MORNING)
    assert isinstance(request, Calculate), text
    reply = calculate(request, Context(None, MORNING, text, True, None, None)).reply
    assert not re.search(r"[$€£/*^+=]|\d-\d|\de\d", pronounceable(reply)), reply
    return reply


def check(text, truth, *, within):
    """It is exact unless it says "about", and then it is near."""
    found = ANSWER.search(reply := reply_to(text).replace(" is half a", " is 1/2 a"))
    about, minus, whole, number, shrinks, power = found.groups()
    value = sum(Fraction(each.replace(",", "")) for each in (whole or "0", number))
    value *= (-1 if minus else 1) * Fraction(10) ** (int(power or 0) * (-1 if shrinks else 1))
    assert (value != truth) == bool(about), (text, reply)
    assert abs(value - truth) <= within, (text, reply)


def test_arithmetic_keeps_its_precedence():
    chance = random.Random(3)
    for _ in range(100):
        first, words = a_number(chance)
        addends = [first]
        for _ in range(chance.randint(1, 3)):
            sign, (value, said) = chance.choice(list(SIGNS)), a_number(chance)
            words += f" {chance.choice(SIGNS[sign])} {said}"
            if sign in "+-":
                addends.append(value if sign == "+" else -value)
            else:
                addends[-1] *= value if sign == "*" else 1 / value
        truth = sum(addends)
        lead = chance.choice(["what's", "what is", "calculate", "how much is"])
        check(f"{lead} {words}", truth, within=abs(truth) / 2000)


def test_a_share_of_a_bill_is_right_to_the_cent():
    chance = random.Random(4)
    for _ in range(60):
        cents, rate, people = (
            chance.randrange(500, 90_000),
            chance.randrange(5, 30),
            chance.randrange(2, 9),
        )
        text = f"split ${cents / 100:.2f} {in_words(people)} ways with a {rate}% tip"
        each = re.search(
            r"(\d+) dollars?(?: and (\d+) cents?)? each|is (?:about )?(\d+) cents each",
            pronounceable(reply_to(text)),
        )
        told = int(each[1] or 0) * 100 + int(each[2] or each[3] or 0)
        assert abs(told - Fraction(cents * (100 + rate), 100 * people)) <= Fraction(1, 2), text


@pytest.mark.parametrize("sizes", SIZES, ids=["length", "weight", "volume", "time"])
def test_conversions_are_right_to_three_figures(new_york, sizes):
    chance = random.Random(5)
    for old, new in permutations(sizes, 2):
        value, said = a_number(chance)
        forms = ["convert {} {} to {}", "what's {} {} in {}", "how many {2} are in {0} {1}"]
        truth = value * sizes[old] / sizes[new]
        check(chance.choice(forms).format(said, old, new), truth, within=truth / 200)


def test_temperatures():
    for degrees in random.Random(6).sample(range(-60, 500), 40):
        check(f"what's {degrees}°C in Fahrenheit", Fraction(9, 5) * degrees + 32, within=0.5)
        check(
            f"convert {degrees} degrees Fahrenheit to C",
            Fraction(5, 9) * (degrees - 32),
            within=0.5,
        )


@pytest.mark.slow
def test_every_unit_is_known_to_pint_and_meets_any_other():
    chance, names = random.Random(7), [each[1] for each in entries("units").values()]
    for name in names:
        other = chance.choice([each for each in names if each != name])
        for text in (f"convert 3 {name} to {other}", f"what's 3 {name} over 2 {other}"):
            assert reply_to(text).endswith(".")


@pytest.mark.slow
def test_no_run_of_its_words_breaks_it():
    chance = random.Random(8)
    words = """0 1 2 0.5 -3 99999999 1/3 pi % $5 ( ) + - * / ^ ! of off half squared root factorial
    log tan mod miles cups °C degrees mpg in to and a tip split ways round percent""".split()  # noqa: SIM905
    answered = 0
    for _ in range(1000):
        parts = [
            chance.choice(words[: 7 if n % 2 == 0 else None])
            + f" {chance.choice(words)}" * (chance.random() < 0.2)
            for n in range(chance.choice([3, 3, 5]))
        ]
        text = "what is " + " ".join(parts)
        if isinstance(request := parse(text, MORNING), Calculate):
            answered += calculate(request, Context(None, MORNING, text, True, None, None)).served
    assert answered > 30
